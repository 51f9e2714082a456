import type { Behaviour, FileBehaviour } from "../shared/behaviour.js";
import { skillBehaviour } from "../shared/skills.js";
import { AGENT_CHECKS } from "./checks/agent.js";
import { checkDeclarations, DECLARED_FILE_CHECKS } from "./checks/declarations.js";
import { checkMisplaced } from "./checks/misplaced.js";
import { checkListedSettings } from "./checks/model.js";
import { checkDefaults, checkIgnored, checkOldNames, checkTypes } from "./checks/settings.js";
import { syntaxCheck } from "./checks/syntax.js";
import { partsOfConfig } from "./describe-parts.js";
import type { TomlFile } from "./files.js";
import { availabilityOf } from "./models.js";
import { CODEX } from "./skill.js";
import { describeAgentFile, describeConfig } from "./status.js";

const agent: FileBehaviour<TomlFile> = {
  checks: AGENT_CHECKS,
  agentsIn: describeAgentFile,
};

const settings: FileBehaviour<TomlFile> = {
  checks: [
    syntaxCheck("Codex does not start"),
    checkTypes,
    checkDefaults,
    checkOldNames,
    checkIgnored,
    checkDeclarations,
    ...checkListedSettings,
    ...DECLARED_FILE_CHECKS,
  ],
  agentsIn: describeConfig,
  partsIn: partsOfConfig,
};

export default {
  files: { agent, settings, skill: skillBehaviour([CODEX]), misplaced: { checks: [checkMisplaced] } },
  availabilityOf,
} satisfies Behaviour;
