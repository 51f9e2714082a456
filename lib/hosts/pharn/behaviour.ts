import { wholeFileRange } from "../../document/frontmatter-edits.js";
import type { Definition } from "../claude-code/files.js";
import { siblingCheck } from "../shared/common-checks.js";
import type { Behaviour, FileBehaviour } from "../shared/behaviour.js";
import { jsonSyntaxCheck } from "../shared/json-syntax.js";
import { checkBlock, checkBlockKeys, checkRepeatedKeys } from "./checks/block.js";
import { checkCommand } from "./checks/commands.js";
import { checkLegacyBlock } from "./checks/legacy.js";
import { checkMissingBlock } from "./checks/missing-block.js";
import { checkModelPolicy } from "./checks/model.js";
import { checkStages } from "./checks/stages.js";
import { COMMANDS, CONFIG_FILE, configPathFor, readConfig, type PharnFile } from "./files.js";
import { PHARN_STATUS } from "./status.js";

const config: FileBehaviour<PharnFile> = {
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

export default {
  files: { pharn: config },
  visits: { [COMMANDS]: [checkCommand, siblingCheck<Definition>(configPathFor, readConfig, wholeFileRange)] },
} satisfies Behaviour;
