import type { Format } from "../../../parsers/format.js";
import type { FileKind } from "../../model/host.js";
import { withInstructions } from "../../model/instructions/kinds.js";
import type { Node } from "../../model/nodes.js";
import { readSettingsFile } from "./config/settings-file.js";
import { readDefinition } from "./definition/read.js";
import { readUnreadJson } from "./discovery/locate-json.js";
import { EXTENSIONS, locate } from "./discovery/locate.js";
import { readMisplaced } from "./discovery/misplaced.js";
import { pluginFoldersOf } from "./discovery/plugins.js";
import { FOLDERS, HOOKS_FILE, INSTRUCTION_FOLDERS, JSON_FILE } from "./files.js";
import { FRONTMATTER } from "./frontmatter/format.js";
import { readHooksFile } from "./hooks/read.js";
import { CLAUDE_LOADER } from "./instructions/loader.js";
import { readOutputStyle } from "./instructions/output-style.js";
import { readRule } from "./instructions/rule.js";
import { readServersFile } from "./mcp/read.js";
import { readManifest } from "./plugins/manifest.js";
import { modelsUnder } from "./settings.js";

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

function counted(format: Format, noun: string, example: string, read: (file: never) => Iterable<Node>): FileKind {
  return { format, counts: { noun, example }, read };
}

export const claudeCode = withInstructions(CLAUDE_LOADER, {
  id: "claude-code",
  name: "Claude Code",
  files: {
    agent: counted(FRONTMATTER, "agent", ".claude/agents/*.md", readDefinition),
    command: counted(FRONTMATTER, "command", ".claude/commands/*.md", readDefinition),
    skill: counted(FRONTMATTER, "skill", ".claude/skills/*/SKILL.md", readDefinition),
    rule: counted(FRONTMATTER, "rule", ".claude/rules/*.md", readRule),
    outputStyle: counted(FRONTMATTER, "output style", ".claude/output-styles/*.md", readOutputStyle),
    mcp: counted(JSON_FILE, "MCP file", ".mcp.json", readServersFile),
    manifest: counted(JSON_FILE, "manifest", ".claude-plugin/plugin.json", readManifest),
    settings: counted(JSON_FILE, "settings file", ".claude/settings.json", readSettingsFile),
    hooks: counted(HOOKS_FILE, "hooks file", "hooks/hooks.json", readHooksFile),
    misplaced: { format: FRONTMATTER, read: readMisplaced },
    unreadJson: { format: JSON_FILE, read: readUnreadJson },
  },
  mainKind: "agent",
  signs: [".claude", ".claude-plugin", "CLAUDE.md"],
  extensions: EXTENSIONS,
  locate,
  folders: FOLDERS,
  otherFolders: Object.values(INSTRUCTION_FOLDERS),
  listedFoldersOf: pluginFoldersOf,
  probes: ["*.md", "SKILL.md", "*/SKILL.md", "agents/*.md"],
  copies: [".claude/worktrees", ".claude/plugins/cache", ".claude/plugins/marketplaces", ".claude/plugins/repos"],
  installsInto: ".claude/plugins",
  models: modelsUnder(undefined),
});
