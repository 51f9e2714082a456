import { wholeFileRange } from "../../document/frontmatter-edits.js";
import { shadowedEntries } from "../../document/values.js";
import { readText } from "../../project/disk.js";
import { duplicateKeysCheck, siblingCheck } from "../shared/common-checks.js";
import type { FileType, Host, JsonSource } from "../shared/host.js";
import { jsonSyntaxCheck } from "../shared/json-syntax.js";
import { BODY_CHECKS } from "./body/index.js";
import { checkEffort } from "./checks/effort.js";
import { checkHooks } from "./checks/hooks.js";
import { checkIdentity } from "./checks/identity.js";
import { checkKeys } from "./checks/keys.js";
import { checkLostText } from "./checks/lost-text.js";
import { checkDeprecation, checkModelSettings, checkRetirement } from "./checks/model-availability.js";
import { POLICY_CHECKS } from "./checks/model-policy.js";
import { checkAgentModel, checkInheritance, checkSkillModel } from "./checks/model.js";
import { checkMisplaced, checkUnreadJson } from "./checks/places.js";
import { checkFork, checkPreloads } from "./checks/references.js";
import { RUNNING_CHECKS } from "./checks/running.js";
import { checkSyntax } from "./checks/syntax.js";
import { checkTools } from "./checks/tools.js";
import { checkValues } from "./checks/values.js";
import { locateConfig } from "./config/files.js";
import { CONFIG_TYPES, INLINE_CONFIG_CHECKS } from "./config/index.js";
import {
  partsOfAgent,
  partsOfHooksFile,
  partsOfManifest,
  partsOfServersFile,
  partsOfSettings,
  partsOfSkill,
} from "./describe-parts.js";
import { EXTENSIONS, locate } from "./discovery/locate.js";
import { manifestPath, pluginFoldersOf } from "./discovery/plugins.js";
import {
  FOLDERS,
  INSTRUCTION_FOLDERS,
  JSON_FILE,
  readJson,
  type Definition,
  type Instruction,
  type Manifest,
  type ServersPlace,
} from "./files.js";
import { FRONTMATTER } from "./frontmatter/format.js";
import { checkOutputStyle } from "./instructions/output-style.js";
import { checkRule } from "./instructions/rule.js";
import { checkServersFile } from "./mcp/file.js";
import { availabilityOf, modelsBehind } from "./models.js";
import { checkMarketplace } from "./plugins/marketplace.js";
import { checkPlugin } from "./plugins/plugin.js";
import { dependsOnSettings, settingsPath } from "./settings.js";
import { describeAgent } from "./status.js";

/** A manifest that can be opened is linted, and has the finding about its own text. */
function ifUnopenable(path: string): string | undefined {
  return readJson(path).state === "unreadable" && readText(path).state === "unreadable" ? path : undefined;
}

function inputOf(file: Definition): string | undefined {
  if (file.plugin) return ifUnopenable(manifestPath(file.root));
  return dependsOnSettings(file) ? settingsPath(file.root) : undefined;
}

const checkFrontmatterDuplicates = duplicateKeysCheck(({ frontmatter }: Definition | Instruction) =>
  shadowedEntries(frontmatter.root),
);
const checkJsonDuplicates = duplicateKeysCheck(({ json }: JsonSource) => (json.root ? shadowedEntries(json.root) : []));

const ON_EVERY_DEFINITION = [
  checkSyntax,
  checkLostText,
  checkFrontmatterDuplicates,
  checkKeys,
  checkValues,
  checkModelSettings,
  checkRetirement,
  checkDeprecation,
  checkEffort,
  checkTools,
  checkHooks,
  ...RUNNING_CHECKS,
  ...BODY_CHECKS,
  ...POLICY_CHECKS,
  siblingCheck(inputOf, readJson, wholeFileRange),
];

const agent: FileType<Definition> = {
  format: FRONTMATTER,
  counts: { noun: "agent", example: ".claude/agents/*.md" },
  checks: [...ON_EVERY_DEFINITION, checkIdentity, checkAgentModel, checkInheritance, checkPreloads],
  agentsIn: (file, additions) => [describeAgent(file, additions)],
  partsIn: partsOfAgent,
};

export const command: FileType<Definition> = {
  format: FRONTMATTER,
  counts: { noun: "command", example: ".claude/commands/*.md" },
  checks: [...ON_EVERY_DEFINITION, checkSkillModel, checkFork],
  partsIn: partsOfSkill,
};

const mcp: FileType<ServersPlace & JsonSource> = {
  format: JSON_FILE,
  counts: { noun: "MCP file", example: ".mcp.json" },
  checks: [jsonSyntaxCheck(JSON_FILE, "none of these servers loads"), checkJsonDuplicates, checkServersFile],
  partsIn: partsOfServersFile,
};

const manifest: FileType<Manifest> = {
  format: JSON_FILE,
  counts: { noun: "manifest", example: ".claude-plugin/plugin.json" },
  checks: [
    jsonSyntaxCheck(JSON_FILE, "no plugin loads from this manifest"),
    checkJsonDuplicates,
    checkPlugin,
    checkMarketplace,
    ...INLINE_CONFIG_CHECKS,
  ],
  partsIn: partsOfManifest,
};

export const claudeCode: Host<"claude-code"> = {
  id: "claude-code",
  name: "Claude Code",
  files: {
    agent,
    command,
    skill: { ...command, counts: { noun: "skill", example: ".claude/skills/*/SKILL.md" } },
    misplaced: { format: FRONTMATTER, checks: [checkMisplaced] },
    rule: {
      format: FRONTMATTER,
      counts: { noun: "rule", example: ".claude/rules/*.md" },
      checks: [checkRule, checkFrontmatterDuplicates],
    },
    outputStyle: {
      format: FRONTMATTER,
      counts: { noun: "output style", example: ".claude/output-styles/*.md" },
      checks: [checkOutputStyle, checkFrontmatterDuplicates],
    },
    mcp,
    manifest,
    unreadJson: { format: JSON_FILE, checks: [checkUnreadJson] },
    ...CONFIG_TYPES,
    settings: { ...CONFIG_TYPES.settings, partsIn: partsOfSettings } as FileType,
    hooks: { ...CONFIG_TYPES.hooks, partsIn: partsOfHooksFile } as FileType,
  },
  availabilityOf,
  modelsBehind,
  mainKind: "agent",
  extensions: EXTENSIONS,
  locate: (path, ownFolders) => locateConfig(path) ?? locate(path, ownFolders),
  folders: FOLDERS,
  otherFolders: Object.values(INSTRUCTION_FOLDERS),
  listedFoldersOf: pluginFoldersOf,
  probes: ["*.md", "SKILL.md", "*/SKILL.md", "agents/*.md"],
  copies: [".claude/worktrees", ".claude/plugins/cache", ".claude/plugins/marketplaces", ".claude/plugins/repos"],
  installsInto: ".claude/plugins",
};
