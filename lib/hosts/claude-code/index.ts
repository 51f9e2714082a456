import { defineHost } from "../shared/host.js";
import { locateConfig } from "./discovery/locate-config.js";
import { EXTENSIONS, locate } from "./discovery/locate.js";
import { pluginFoldersOf } from "./discovery/plugins.js";
import { FOLDERS, HOOKS_FILE, INSTRUCTION_FOLDERS, JSON_FILE } from "./files.js";
import { FRONTMATTER } from "./frontmatter/format.js";

export const claudeCode = defineHost({
  id: "claude-code",
  name: "Claude Code",
  files: {
    agent: { format: FRONTMATTER, counts: { noun: "agent", example: ".claude/agents/*.md" } },
    command: { format: FRONTMATTER, counts: { noun: "command", example: ".claude/commands/*.md" } },
    skill: { format: FRONTMATTER, counts: { noun: "skill", example: ".claude/skills/*/SKILL.md" } },
    misplaced: { format: FRONTMATTER },
    rule: { format: FRONTMATTER, counts: { noun: "rule", example: ".claude/rules/*.md" } },
    outputStyle: { format: FRONTMATTER, counts: { noun: "output style", example: ".claude/output-styles/*.md" } },
    mcp: { format: JSON_FILE, counts: { noun: "MCP file", example: ".mcp.json" } },
    manifest: { format: JSON_FILE, counts: { noun: "manifest", example: ".claude-plugin/plugin.json" } },
    unreadJson: { format: JSON_FILE },
    settings: { format: JSON_FILE, counts: { noun: "settings file", example: ".claude/settings.json" } },
    hooks: { format: HOOKS_FILE, counts: { noun: "hooks file", example: "hooks/hooks.json" } },
  },
  mainKind: "agent",
  load: () => import("./behaviour.js"),
  extensions: EXTENSIONS,
  locate: (path, ownFolders) => locateConfig(path) ?? locate(path, ownFolders),
  folders: FOLDERS,
  otherFolders: Object.values(INSTRUCTION_FOLDERS),
  listedFoldersOf: pluginFoldersOf,
  probes: ["*.md", "SKILL.md", "*/SKILL.md", "agents/*.md"],
  copies: [".claude/worktrees", ".claude/plugins/cache", ".claude/plugins/marketplaces", ".claude/plugins/repos"],
  installsInto: ".claude/plugins",
});
