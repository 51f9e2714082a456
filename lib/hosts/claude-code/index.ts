import { withInstructions } from "../../model/instructions/kinds.js";
import { JSON_KINDS } from "./config/kinds.js";
import { readDefinition } from "./definition/read.js";
import { locateConfig } from "./discovery/locate-config.js";
import { EXTENSIONS, locate } from "./discovery/locate.js";
import { pluginFoldersOf } from "./discovery/plugins.js";
import { FOLDERS, INSTRUCTION_FOLDERS, JSON_FILE } from "./files.js";
import { FRONTMATTER } from "./frontmatter/format.js";
import { CLAUDE_LOADER } from "./instructions/loader.js";
import { readOutputStyle } from "./instructions/output-style.js";
import { readRule } from "./instructions/rule.js";
import { readMisplaced, readUnreadJson } from "./misplaced.js";
import { modelsUnder } from "./models.js";

export { claudeArguments } from "./body/arguments.js";
export { claudeInjections } from "./body/injections.js";
export { claudeVariables } from "./body/variables.js";
export { claudeEnvironment } from "./config/environment.js";
export { claudeForks } from "./definition/forks.js";
export { claudeInvocation } from "./definition/invocation.js";
export { claudePreloads } from "./definition/preloads.js";
export { claudeValues } from "./definition/values.js";
export { claudeSyntax } from "./frontmatter/faults.js";
export { claudeConditions } from "./hooks/conditions.js";
export { claudeHookPlaces } from "./hooks/places.js";
export { claudeScopes } from "./instructions/scopes.js";
export { claudeServers } from "./mcp/faults.js";
export { claudePermissions } from "./permissions/check.js";
export { claudePlugins } from "./plugins/faults.js";
export { claudeTools } from "./tool-lists.js";
export { claudeVetoes } from "./vetoes.js";

export const claudeCode = withInstructions(CLAUDE_LOADER, {
  id: "claude-code",
  name: "Claude Code",
  files: {
    agent: { format: FRONTMATTER, counts: { noun: "agent", example: ".claude/agents/*.md" }, read: readDefinition },
    command: {
      format: FRONTMATTER,
      counts: { noun: "command", example: ".claude/commands/*.md" },
      read: readDefinition,
    },
    skill: {
      format: FRONTMATTER,
      counts: { noun: "skill", example: ".claude/skills/*/SKILL.md" },
      read: readDefinition,
    },
    rule: { format: FRONTMATTER, counts: { noun: "rule", example: ".claude/rules/*.md" }, read: readRule },
    outputStyle: {
      format: FRONTMATTER,
      counts: { noun: "output style", example: ".claude/output-styles/*.md" },
      read: readOutputStyle,
    },
    ...JSON_KINDS,
    misplaced: { format: FRONTMATTER, read: readMisplaced },
    unreadJson: { format: JSON_FILE, read: readUnreadJson },
  },
  mainKind: "agent",
  signs: [".claude", ".claude-plugin", "CLAUDE.md"],
  extensions: EXTENSIONS,
  locate: (path, ownFolders) => locateConfig(path) ?? locate(path, ownFolders),
  folders: FOLDERS,
  otherFolders: Object.values(INSTRUCTION_FOLDERS),
  listedFoldersOf: pluginFoldersOf,
  probes: ["*.md", "SKILL.md", "*/SKILL.md", "agents/*.md"],
  copies: [".claude/worktrees", ".claude/plugins/cache", ".claude/plugins/marketplaces", ".claude/plugins/repos"],
  installsInto: ".claude/plugins",
  models: modelsUnder(undefined),
});
