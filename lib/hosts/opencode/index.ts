import { missingKeyRange } from "../../document/frontmatter-edits.js";
import { mappingOf, shadowedEntries, valueAt } from "../../document/values.js";
import { duplicateKeysCheck, siblingCheck } from "../shared/common-checks.js";
import type { FileType, Host } from "../shared/host.js";
import { jsonSyntaxCheck } from "../shared/json-syntax.js";
import { checkNeverRead } from "../shared/never-read.js";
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
import { FOLDERS, locate, OTHER_FOLDERS, type ConfigFile, type MarkdownFile } from "./files.js";
import { FRONTMATTER } from "./frontmatter.js";
import { CONFIG_FILE } from "./json.js";
import { availabilityOf } from "./models.js";
import { configPathsOf, readConfig } from "./project.js";
import { locateSkill, SKILL_FOLDERS, SKILL_TYPES } from "./skill.js";
import { describeAgents } from "./status.js";

const ON_MARKDOWN = [checkSyntax, checkDescription, checkIdentity];
const ON_DEFINITIONS = [checkValues, ...checkListedModels];
const ON_AGENTS = [checkKeys, checkModel, checkEffort, checkPermissions, checkOverrides, checkLegacy];

const checkConfigIsReadable = siblingCheck(
  ({ root }: MarkdownFile) => configPathsOf(root).find((path) => readConfig(path).state === "unreadable"),
  readConfig,
  missingKeyRange,
);

const mode: FileType<MarkdownFile> = {
  format: FRONTMATTER,
  counts: { noun: "mode", example: ".opencode/modes/*.md" },
  checks: [...ON_MARKDOWN, ...ON_DEFINITIONS, ...ON_AGENTS, checkConfigIsReadable],
  agentsIn: describeAgents,
  partsIn: partsOf,
};

const agent: FileType<MarkdownFile> = {
  ...mode,
  counts: { noun: "agent", example: ".opencode/agents/*.md" },
  checks: [...mode.checks, checkInheritance],
};

const command: FileType<MarkdownFile> = {
  format: FRONTMATTER,
  counts: { noun: "command", example: ".opencode/commands/*.md" },
  checks: [...ON_MARKDOWN, ...ON_DEFINITIONS, checkCommands],
  partsIn: partsOf,
};

const settings: FileType<ConfigFile> = {
  format: CONFIG_FILE,
  counts: { noun: "settings file", example: "opencode.json" },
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

export const opencode: Host<"opencode"> = {
  id: "opencode",
  name: "OpenCode",
  files: {
    agent,
    mode,
    command,
    settings,
    ...SKILL_TYPES,
    misplaced: { format: FRONTMATTER, checks: [checkNeverRead] },
  },
  availabilityOf,
  mainKind: "agent",
  // `.markdown` is looked at so that a definition saved under it is reported.
  extensions: ["md", "markdown", "json", "jsonc"],
  locate: (path, ownFolders) => locate(path, ownFolders) ?? locateSkill(path, ownFolders),
  folders: { ...FOLDERS, ...SKILL_FOLDERS },
  otherFolders: Object.values(OTHER_FOLDERS),
  probes: ["*.md", "SKILL.md", "agents/*.md"],
};
