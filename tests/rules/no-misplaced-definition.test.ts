import { agent, AGENT, definition, PLUGIN, SKILL } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

const KEYS = definition("description: Releases");

const neverRead = (because, advice) => ({ messageId: "neverRead", data: { because, advice } });
const extension = (kinds, stem) =>
  neverRead(`reads only ${kinds} that end in a lowercase \`.md\``, `Rename it to \`${stem}.md\`.`);
const folderName = (folder, home) => neverRead(`does not look in \`${folder}\``, `Move it to \`${home}\`.`);
const looseSkill = (stem) =>
  neverRead("looks for no skill directly in the skills folder", `Move it to \`${stem}/SKILL.md\`.`);
const reserved = (name) => neverRead(`keeps the name \`${name}\` for itself`, "Rename it.");
const unusable = (kind, name) =>
  neverRead(`refuses a ${kind} named ${name}`, "Rename it without `<`, `>`, invisible characters or stray spaces.");
const SKILL_CASE = neverRead("looks for `SKILL.md` in exactly that spelling", "Rename the file.");
const LETTER_CASE = { messageId: "letterCase", data: { spelling: "SKILL.md" } };
const BESIDE_MANIFEST = neverRead(
  "looks for no agent, command or skill inside `.claude-plugin`",
  "Move its folder to the top of the plugin.",
);

function misplaced(file, error, siblings) {
  return { name: file, file, siblings, code: KEYS.replace("\n---", "\n«---»"), errors: [error] };
}

const HOOKS = '{ "hooks": { "Stop": [] } }';
const SERVERS = '{ "mcpServers": { "db": { "command": "db" } } }';

function unread(file, code, home, siblings) {
  const errors = [neverRead(`does not look for \`${file.replace(/^kit\//u, "")}\``, `Move this to \`${home}\`.`)];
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
    misplaced(".claude/agent/a.md", folderName(".claude/agent", ".claude/agents")),
    misplaced(".claude/skill/a/SKILL.md", folderName(".claude/skill", ".claude/skills")),
    {
      name: "a command without frontmatter in a misnamed folder",
      file: ".claude/command/a.md",
      code: "«Deploy.»\n",
      errors: [folderName(".claude/command", ".claude/commands")],
    },
    misplaced(".claude/agents/bare", extension("agents", "bare")),
    misplaced(".claude/agents/fenced.yml", extension("agents", "fenced")),
    misplaced(".claude/commands/bare", extension("commands", "bare")),
    misplaced(".claude/skills/a/SKILL", SKILL_CASE),
    ...[
      [".claude/agents/a.yaml", "agent", "a.md"],
      [".claude/commands/a.yml", "command", "a.md"],
      [".claude/skills/a/skill.yaml", "skill", "SKILL.md"],
    ].map(([file, kind, home]) => ({
      name: file,
      file,
      code: "«description: d»\nprompt: Go.\n",
      errors: [
        neverRead(
          `reads no ${kind} from a YAML file`,
          `Save it as \`${home}\`, with the keys between two \`---\` lines and the prompt below them.`,
        ),
      ],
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
      errors: [neverRead("ignores `permissions` in a plugin's `settings.json`", "Move it to `.claude/settings.json`.")],
    },
    {
      name: "an ignore file",
      file: ".claudeignore",
      code: "«.env»\n",
      errors: [
        neverRead(
          "has no `.claudeignore`",
          "To keep it out of these files, add `Read(…)` rules to `permissions.deny` in `.claude/settings.json`.",
        ),
      ],
    },
    misplaced(".claude/rules/style.mdc", extension("rules and output styles", "style")),
    misplaced(".claude/output-styles/terse.MD", extension("rules and output styles", "terse")),
    misplaced("kit/.claude-plugin/agents/reviewer.md", BESIDE_MANIFEST, PLUGIN),
    misplaced("kit/.claude-plugin/skills/release/SKILL.md", BESIDE_MANIFEST, PLUGIN),
    misplaced(".claude/agents/reviewer.MD", extension("agents", "reviewer")),
    misplaced(".claude/agents/reviewer.markdown", extension("agents", "reviewer")),
    misplaced(".claude/skills/release.md", looseSkill("release")),
    misplaced(".claude/skills/SKILL.md", looseSkill("<name>")),
    misplaced("kit/skills/release.md", looseSkill("release"), PLUGIN),
    misplaced(".claude/skills/release/skill.md", LETTER_CASE),
    misplaced(".claude/skills/release/SKILLS.md", SKILL_CASE),
    misplaced(".claude/skills/release/release.md", SKILL_CASE),
    misplaced(
      ".claude/skills/ops/release/SKILL.md",
      neverRead("looks for skills exactly one folder deep", "Move `release` directly into the skills folder."),
    ),
    misplaced(".claude/skills/Synced/SKILL.md", reserved("Synced")),
    misplaced(".claude/commands/anthropic-skills/pdf.md", reserved("anthropic-skills:pdf")),
    misplaced(".claude/skills/cut  release/SKILL.md", unusable("skill", '"cut  release"')),
    misplaced(".claude/commands/de\u200Bploy.md", unusable("command", '"de\u200Bploy"')),
    {
      name: "the name alone marks a skill",
      file: ".claude/skills/release/Skill.md",
      code: "«# Release»\r\nSteps.\r\n",
      errors: [LETTER_CASE],
    },
  ],
});
