import { agent, AGENT, definition, PLUGIN, SKILL } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

const KEYS = definition("description: Releases");

function misplaced(file, messageId, data, siblings) {
  return { name: file, file, siblings, code: KEYS.replace("\n---", "\n«---»"), errors: [{ messageId, data }] };
}

const HOOKS = '{ "hooks": { "Stop": [] } }';
const SERVERS = '{ "mcpServers": { "db": { "command": "db" } } }';

function unread(file, code, home, siblings) {
  const errors = [{ messageId: "unreadFile", data: { file: file.replace(/^kit\//u, ""), home } }];
  return { name: file, file, siblings, code: code.replace(/"\w+"/u, "«$&»"), errors };
}

testRule("no-misplaced-definition", {
  file: SKILL,
  valid: [
    { name: "notes in a misnamed folder", file: ".claude/agent/notes.md", code: "# Notes\n" },
    { name: "notes among commands", file: ".claude/commands/notes.txt", code: "Notes\n", ignoredPath: true },
    { name: "a skill", code: KEYS },
    { name: "an agent", file: AGENT, code: agent() },
    { name: "notes among skills", file: ".claude/skills/notes.md", code: "# Notes\n" },
    { name: "notes with a title", file: ".claude/agents/notes.mdx", code: definition("title: Notes") },
    { name: "notes named after their folder", file: ".claude/skills/shared/shared.md", code: "# Notes\n" },
    {
      name: "a skill's material",
      file: ".claude/skills/release/examples/a/SKILL.md",
      code: KEYS,
      siblings: { [SKILL]: KEYS },
      ignoredPath: true,
    },
    { name: "a plugin may use a reserved name", file: "kit/skills/synced/SKILL.md", code: KEYS, siblings: PLUGIN },
    { name: "only a skill cannot be called synced", file: ".claude/commands/synced.md", code: KEYS },
    { name: "a name in another script, with a space", file: ".claude/skills/公開 手順/SKILL.md", code: KEYS },
    { name: "another tool's config", file: ".claude/config.json", code: '{ "theme": { "dark": true } }' },
    { name: "an ignore file with no pattern", file: ".claudeignore", code: "# Nothing yet\n" },
    { name: "the source of a rule", file: ".claude/rules/a.mdc", code: KEYS, siblings: { ".claude/rules/a.md": KEYS } },
    { name: "a plugin's own settings", file: "kit/settings.json", code: '{ "agent": "a" }', siblings: PLUGIN },
    { name: "mcp.json with no sign of Claude Code", file: "mcp.json", code: SERVERS, ignoredPath: true },
    {
      name: "servers that a manifest lists",
      file: "kit/mcp.json",
      code: SERVERS,
      siblings: { "kit/.claude-plugin/plugin.json": '{ "name": "kit", "mcpServers": "./mcp.json" }' },
    },
  ],
  invalid: [
    misplaced(".claude/agent/a.md", "folderName", { folder: ".claude/agent", home: ".claude/agents" }),
    misplaced(".claude/skill/a/SKILL.md", "folderName", { folder: ".claude/skill", home: ".claude/skills" }),
    {
      name: "a command without frontmatter in a misnamed folder",
      file: ".claude/command/a.md",
      code: "«Deploy.»\n",
      errors: [{ messageId: "folderName", data: { folder: ".claude/command", home: ".claude/commands" } }],
    },
    misplaced(".claude/agents/bare", "extension", { stem: "bare" }),
    misplaced(".claude/agents/fenced.yml", "extension", { stem: "fenced" }),
    misplaced(".claude/commands/bare", "commandExtension", { stem: "bare" }),
    misplaced(".claude/skills/a/SKILL", "skillCase", {}),
    ...[
      [".claude/agents/a.yaml", "agent", "a.md"],
      [".claude/commands/a.yml", "command", "a.md"],
      [".claude/skills/a/skill.yaml", "skill", "SKILL.md"],
    ].map(([file, kind, home]) => ({
      name: file,
      file,
      code: "«description: d»\nprompt: Go.\n",
      errors: [{ messageId: "plainYaml", data: { kind, home } }],
    })),
    unread(".claude/mcp.json", SERVERS, ".mcp.json"),
    unread(".claude/.mcp.json", SERVERS, ".mcp.json"),
    unread("mcp.json", SERVERS, ".mcp.json", { [SKILL]: KEYS }),
    unread(".claude.json", SERVERS, ".mcp.json"),
    unread(".claude/hooks.json", HOOKS, ".claude/settings.json"),
    unread(".claude/hooks/hooks.json", HOOKS, ".claude/settings.json"),
    unread(".claude/config.json", '{ "permissions": { "deny": [] } }', ".claude/settings.json"),
    unread(".claude/settings.jsonc", '// Why\n{ "model": "opus" }', ".claude/settings.json"),
    unread("kit/hooks.json", HOOKS, "hooks/hooks.json", PLUGIN),
    unread("kit/.claude-plugin/hooks.json", HOOKS, "hooks/hooks.json", PLUGIN),
    {
      name: "permissions in a plugin's settings",
      file: "kit/settings.json",
      code: '{ «"permissions"»: { "deny": ["Bash"] } }',
      siblings: PLUGIN,
      errors: [{ messageId: "unreadInPlugin", data: { key: "permissions", home: ".claude/settings.json" } }],
    },
    { name: "an ignore file", file: ".claudeignore", code: "«.env»\n", errors: [{ messageId: "ignoreFile" }] },
    misplaced(".claude/rules/style.mdc", "instructionExtension", { stem: "style" }),
    misplaced(".claude/output-styles/terse.MD", "instructionExtension", { stem: "terse" }),
    misplaced("kit/.claude-plugin/agents/reviewer.md", "besideManifest", undefined, PLUGIN),
    misplaced("kit/.claude-plugin/skills/release/SKILL.md", "besideManifest", undefined, PLUGIN),
    misplaced(".claude/agents/reviewer.MD", "extension", { stem: "reviewer" }),
    misplaced(".claude/agents/reviewer.markdown", "extension", { stem: "reviewer" }),
    misplaced(".claude/skills/release.md", "looseSkill", { stem: "release" }),
    misplaced(".claude/skills/SKILL.md", "looseSkill", { stem: "<name>" }),
    misplaced("kit/skills/release.md", "looseSkill", { stem: "release" }, PLUGIN),
    misplaced(".claude/skills/release/skill.md", "skillCase"),
    misplaced(".claude/skills/release/SKILLS.md", "skillCase"),
    misplaced(".claude/skills/release/release.md", "skillCase"),
    misplaced(".claude/skills/ops/release/SKILL.md", "nestedSkill", { folder: "release" }),
    misplaced(".claude/skills/Synced/SKILL.md", "reservedName", { name: "Synced", kind: "skill" }),
    misplaced(".claude/commands/anthropic-skills/pdf.md", "reservedName", {
      name: "anthropic-skills:pdf",
      kind: "command",
    }),
    misplaced(".claude/skills/cut  release/SKILL.md", "unusableName", { name: '"cut  release"', kind: "skill" }),
    misplaced(".claude/commands/de\u200Bploy.md", "unusableName", { name: '"de\u200Bploy"', kind: "command" }),
    {
      name: "the name alone marks a skill",
      file: ".claude/skills/release/Skill.md",
      code: "«# Release»\r\nSteps.\r\n",
      errors: [{ messageId: "skillCase" }],
    },
  ],
});
