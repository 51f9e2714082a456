import { wholeFileRange } from "../../document/frontmatter-edits.js";
import { shadowedEntries } from "../../document/values.js";
import { duplicateKeysCheck, siblingCheck } from "../shared/common-checks.js";
import type { FileType, Host } from "../shared/host.js";
import { checkEffort } from "./checks/effort.js";
import { checkHooks } from "./checks/hooks.js";
import { checkIdentity } from "./checks/identity.js";
import { checkKeys } from "./checks/keys.js";
import { checkLostText } from "./checks/lost-text.js";
import { checkDeprecation, checkModelSettings, checkRetirement } from "./checks/model-availability.js";
import { checkAgentModel, checkInheritance, checkSkillModel } from "./checks/model.js";
import { checkManifest, checkMisplaced } from "./checks/places.js";
import { checkFork, checkPreloads } from "./checks/references.js";
import { checkSyntax } from "./checks/syntax.js";
import { checkTools } from "./checks/tools.js";
import { checkValues } from "./checks/values.js";
import { CONFIG_TYPES, INLINE_CONFIG_CHECKS, locateConfig } from "./config/index.js";
import { locate } from "./discovery/locate.js";
import { manifestPath, pluginFoldersOf } from "./discovery/plugins.js";
import { FOLDERS, JSON_FILE, readJson, type Definition } from "./files.js";
import { FRONTMATTER } from "./frontmatter/format.js";
import { dependsOnSettings, settingsPath } from "./settings.js";
import { describeAgent } from "./status.js";

function inputOf(file: Definition): string | undefined {
  if (file.plugin) return manifestPath(file.root);
  return dependsOnSettings(file) ? settingsPath(file.root) : undefined;
}

const ON_EVERY_DEFINITION = [
  checkSyntax,
  checkLostText,
  duplicateKeysCheck(({ frontmatter }: Definition) => shadowedEntries(frontmatter.root)),
  checkKeys,
  checkValues,
  checkModelSettings,
  checkRetirement,
  checkDeprecation,
  checkEffort,
  checkTools,
  checkHooks,
  siblingCheck(inputOf, readJson, wholeFileRange),
];

const agent: FileType<Definition> = {
  format: FRONTMATTER,
  counts: { noun: "agent", example: ".claude/agents/*.md" },
  checks: [...ON_EVERY_DEFINITION, checkIdentity, checkAgentModel, checkInheritance, checkPreloads],
  agentsIn: (file) => [describeAgent(file)],
};

export const command: FileType<Definition> = {
  format: FRONTMATTER,
  counts: { noun: "command", example: ".claude/commands/*.md" },
  checks: [...ON_EVERY_DEFINITION, checkSkillModel, checkFork],
};

export const claudeCode: Host<"claude-code"> = {
  id: "claude-code",
  name: "Claude Code",
  files: {
    agent,
    command,
    skill: { ...command, counts: { noun: "skill", example: ".claude/skills/*/SKILL.md" } },
    misplaced: { format: FRONTMATTER, checks: [checkMisplaced] },
    manifest: { format: JSON_FILE, checks: [checkManifest, ...INLINE_CONFIG_CHECKS] },
    ...CONFIG_TYPES,
  },
  mainKind: "agent",
  // Only `.md` loads. The others are looked at so that a definition saved under one of them is reported.
  extensions: ["md", "mdx", "markdown", "txt", "json"],
  locate: (path, ownFolders) => locateConfig(path) ?? locate(path, ownFolders),
  folders: FOLDERS,
  moreFoldersOf: pluginFoldersOf,
  probes: ["*.md", "SKILL.md", "*/SKILL.md", "agents/*.md"],
  copies: [".claude/worktrees", ".claude/plugins/cache", ".claude/plugins/marketplaces", ".claude/plugins/repos"],
  installsInto: ".claude/plugins",
};
