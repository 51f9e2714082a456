import { wholeFileRange } from "../../document/frontmatter-edits.js";
import { nameOf, parentOf } from "../../project/paths.js";
import type { Definition } from "../claude-code/files.js";
import { command } from "../claude-code/index.js";
import { siblingCheck } from "../shared/common-checks.js";
import type { FileType, Host } from "../shared/host.js";
import { jsonSyntaxCheck } from "../shared/json-syntax.js";
import { checkBlock, checkBlockKeys, checkRepeatedKeys } from "./checks/block.js";
import { checkCommand } from "./checks/commands.js";
import { checkLegacyBlock } from "./checks/legacy.js";
import { checkMissingBlock } from "./checks/missing-block.js";
import { checkModelPolicy } from "./checks/model.js";
import { checkStages } from "./checks/stages.js";
import { CONFIG_FILE, CONFIG_NAME, configPathFor, readConfig, type PharnFile } from "./files.js";
import { PHARN_STATUS } from "./status.js";

const config: FileType<PharnFile> = {
  format: CONFIG_FILE,
  counts: { noun: "PHARN config", example: CONFIG_NAME },
  checks: [
    jsonSyntaxCheck(CONFIG_FILE),
    checkRepeatedKeys,
    checkBlock,
    checkBlockKeys,
    checkLegacyBlock,
    checkMissingBlock,
    checkStages,
    checkModelPolicy,
  ],
  status: PHARN_STATUS,
};

export const pharn: Host<"pharn"> = {
  id: "pharn",
  name: "PHARN",
  files: { pharn: config },
  mainKind: "pharn",
  visits: new Map([[command, [checkCommand, siblingCheck<Definition>(configPathFor, readConfig, wholeFileRange)]]]),
  extensions: ["json"],
  locate(path) {
    const root = parentOf(path);
    return nameOf(path) === CONFIG_NAME ? { kind: "pharn", path, folder: root, root } : undefined;
  },
  probes: [],
};
