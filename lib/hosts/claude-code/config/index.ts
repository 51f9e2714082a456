// The files that hold settings and hooks.
import { jsonFormat } from "../../../../parsers/json/index.js";
import type { Check } from "../../shared/check.js";
import type { FileType } from "../../shared/host.js";
import { jsonSyntaxCheck } from "../../shared/json-syntax.js";
import { JSON_FILE } from "../files.js";
import { checkPermissions } from "../permissions/check.js";
import type { ConfigFile } from "./files.js";
import { checkHooksFile, checkInlineHooks, checkSettingsHooks } from "./hooks.js";
import { MODEL_CHECKS } from "./model.js";
import { checkOutputStyle, checkSessionAgent } from "./references.js";
import { checkDuplicateKeys, checkPluginSettings, checkUnreadKeys } from "./unread-keys.js";
import { checkDroppedValues, checkEnvironment, checkFatalValues, FILE_IS_LOST } from "./values.js";

export { locateConfig } from "./files.js";

/** Unlike the other JSON files, it may not have a byte order mark. */
const HOOKS_FILE = jsonFormat();

const settings: FileType<ConfigFile> = {
  format: JSON_FILE,
  counts: { noun: "settings file", example: ".claude/settings.json" },
  checks: [
    jsonSyntaxCheck(JSON_FILE, FILE_IS_LOST),
    checkFatalValues,
    checkDuplicateKeys,
    checkUnreadKeys,
    checkDroppedValues,
    checkEnvironment,
    checkPermissions,
    checkSettingsHooks,
    checkSessionAgent,
    checkOutputStyle,
    ...MODEL_CHECKS,
  ],
};

const hooks: FileType<ConfigFile> = {
  format: HOOKS_FILE,
  counts: { noun: "hooks file", example: "hooks/hooks.json" },
  checks: [jsonSyntaxCheck(HOOKS_FILE, "none of its hooks loads"), checkDuplicateKeys, checkHooksFile],
};

export const CONFIG_TYPES: Readonly<Record<string, FileType>> = { settings, hooks };

/** For the hooks and settings that a plugin's manifest holds inline. */
export const INLINE_CONFIG_CHECKS: readonly Check<ConfigFile>[] = [checkInlineHooks, checkPluginSettings];
