// The checks on the files that hold settings and hooks.
import type { Check } from "../../shared/check.js";
import { jsonSyntaxCheck } from "../../shared/json-syntax.js";
import { HOOKS_FILE, JSON_FILE } from "../files.js";
import { checkPermissions } from "../permissions/check.js";
import type { ConfigFile } from "./files.js";
import { checkHooksFile, checkInlineHooks, checkSettingsHooks } from "./hooks.js";
import { MODEL_CHECKS } from "./model.js";
import { checkOutputStyle, checkSessionAgent } from "./references.js";
import { checkDuplicateKeys, checkPluginSettings, checkUnreadKeys } from "./unread-keys.js";
import { checkDroppedValues, checkEnvironment, checkFatalValues, FILE_IS_LOST } from "./values.js";

export const SETTINGS_CHECKS: readonly Check<ConfigFile>[] = [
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
];

export const HOOKS_FILE_CHECKS: readonly Check<ConfigFile>[] = [
  jsonSyntaxCheck(HOOKS_FILE, "none of its hooks loads"),
  checkDuplicateKeys,
  checkHooksFile,
];

/** For the hooks and settings that a plugin's manifest holds inline. */
export const INLINE_CONFIG_CHECKS: readonly Check<ConfigFile>[] = [checkInlineHooks, checkPluginSettings];
