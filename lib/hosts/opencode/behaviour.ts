import { missingKeyRange } from "../../document/frontmatter-edits.js";
import { mappingOf, shadowedEntries, valueAt } from "../../document/values.js";
import { duplicateKeysCheck, siblingCheck } from "../shared/common-checks.js";
import type { Behaviour, FileBehaviour } from "../shared/behaviour.js";
import { jsonSyntaxCheck } from "../shared/json-syntax.js";
import { checkNeverRead } from "../shared/never-read.js";
import { skillBehaviour } from "../shared/skills.js";
import { checkCommands } from "./checks/commands.js";
import { checkEffort } from "./checks/effort.js";
import { checkKeys } from "./checks/keys.js";
import { checkLegacy } from "./checks/legacy.js";
import { checkIdentity, checkOverrides, checkShadowed } from "./checks/merging.js";
import { checkInheritance, checkListedModels, checkModel } from "./checks/model.js";
import { checkPermissions } from "./checks/permissions.js";
import { checkConfig, checkValues } from "./checks/refusals.js";
import { checkDescription, checkSyntax } from "./checks/syntax.js";
import { SECTIONS } from "./definitions.js";
import { partsOf } from "./describe-parts.js";
import type { ConfigFile, MarkdownFile } from "./files.js";
import { CONFIG_FILE } from "./json.js";
import { availabilityOf } from "./models.js";
import { configPathsOf, readConfig } from "./project.js";
import { OPENCODE } from "./skill.js";
import { describeAgents } from "./status.js";

const ON_MARKDOWN = [checkSyntax, checkDescription, checkIdentity];
const ON_DEFINITIONS = [checkValues, ...checkListedModels];
const ON_AGENTS = [checkKeys, checkModel, checkEffort, checkPermissions, checkOverrides, checkLegacy];

const checkConfigIsReadable = siblingCheck(
  ({ root }: MarkdownFile) => configPathsOf(root).find((path) => readConfig(path).state === "unreadable"),
  readConfig,
  missingKeyRange,
);

const mode: FileBehaviour<MarkdownFile> = {
  checks: [...ON_MARKDOWN, ...ON_DEFINITIONS, ...ON_AGENTS, checkConfigIsReadable],
  agentsIn: describeAgents,
  partsIn: partsOf,
};

const agent: FileBehaviour<MarkdownFile> = {
  ...mode,
  checks: [...mode.checks, checkInheritance],
};

const command: FileBehaviour<MarkdownFile> = {
  checks: [...ON_MARKDOWN, ...ON_DEFINITIONS, checkCommands],
  partsIn: partsOf,
};

const settings: FileBehaviour<ConfigFile> = {
  checks: [
    jsonSyntaxCheck(CONFIG_FILE, "it does not start"),
    duplicateKeysCheck(({ json: { root } }: ConfigFile) =>
      SECTIONS.flatMap((key) => {
        const section = valueAt(root, key);
        const earlier = mappingOf(root)?.written.filter((entry) => entry.key === key && entry.value !== section) ?? [];
        return section ? [...earlier, ...shadowedEntries(section)] : [];
      }),
    ),
    checkConfig,
    checkShadowed,
    ...ON_DEFINITIONS,
    ...ON_AGENTS,
    checkCommands,
  ],
  agentsIn: describeAgents,
  partsIn: partsOf,
};

export default {
  files: { agent, mode, command, settings, skill: skillBehaviour([OPENCODE]), misplaced: { checks: [checkNeverRead] } },
  availabilityOf,
} satisfies Behaviour;
