import { describe, expect, it } from "vitest";
import { agent, AGENT, COMMAND, definition, json, PLUGIN, SKILL } from "../support/fixtures.js";
import { createProject, lint } from "../support/project.js";
import { testRule } from "../support/rule-tester.js";

const HOOKS = '{ "hooks": { "Stop": [{ "command": "ls" }] } }';
const SERVERS = '{ "mcpServers": { "db": { "command": "db" } } }';
const NOTES = definition("name: notes", "description: Writes notes");

async function findingsIn(files) {
  const { messages } = await lint(createProject(files));
  return messages.map(({ file, messageId }) => `${file} ${messageId}`).sort();
}

async function messagesIn(files) {
  return (await lint(createProject(files))).messages.map(({ message }) => message);
}

describe("a path that people invent", () => {
  it.each([
    [".codex/hooks/hooks.json", HOOKS, "Move it to `.codex/hooks.json`."],
    [".codex/rules/a/b/c.rules", "prefix_rule()\n", "Keep rules directly in `.codex/rules`."],
    [".codex-plugin/marketplace.json", "{}", "Move it to `.agents/plugins/marketplace.json`."],
    [".agents/skills/a/skill.yml", "name: a\n", "Save it as `SKILL.md`"],
    [".gemini/settings.local.json", SERVERS, "Move it to `.gemini/settings.json`."],
    [".gemini/hooks/hooks.json", HOOKS, "under `hooks` in `.gemini/settings.json`."],
    [".gemini/commands/git/tidy.md", "Tidy up.\n", "Write it as TOML"],
    [".github/hooks/guard.jsonc", HOOKS, "Keep hooks in `.github/hooks`"],
    [".copilot/mcp-config.json", SERVERS, "under `mcpServers` in `.mcp.json`."],
  ])("%s is reported", async (path, text, advice) => {
    expect(await messagesIn({ [path]: text })).toEqual([expect.stringContaining(advice)]);
  });

  it("is reported for `agents/openai.yaml` only outside a skill", async () => {
    const files = { ".git/HEAD": "", "agents/openai.yaml": "interface:\n  display_name: A\n" };
    expect(await findingsIn(files)).toEqual(["agents/openai.yaml neverRead"]);
    expect(await findingsIn({ ...files, "SKILL.md": NOTES })).toEqual([]);
  });

  it.each([
    ["in a repository of dot files", { ".copilot/mcp-config.json": SERVERS, ".zshrc": "" }],
    ["that a plugin names", { ".github/hooks.json": HOOKS, "plugin.json": json({ hooks: "./.github/hooks.json" }) }],
    ["with other contents", { ".github/hooks.json": '{ "url": "x" }' }],
    ["that a command includes", { ".gemini/commands/a.md": "A", ".gemini/commands/b.toml": 'prompt = "@{a.md}"' }],
  ])("is left alone %s", async (_, files) => {
    expect(await findingsIn(files)).toEqual([]);
  });
});

it.each([
  [{ ".gemini/setting.json": SERVERS, ".gemini/settings.json": "{}" }, ".gemini/settings.json"],
  [{ ".claude/skills/release.md": NOTES, [SKILL]: definition("description: Releases") }, "release/SKILL.md"],
  [{ ".claude/agents/reviewer.markdown": NOTES, [AGENT]: agent("model: opus") }, "reviewer.md"],
])("advises no move to a path that is taken: %#", async (files, taken) => {
  expect(await messagesIn(files)).toEqual([expect.stringContaining(`Merge it into \`${taken}\`, or delete it.`)]);
});

it("checks a file in another letter case, and says that it is one", async () => {
  const { messages } = await lint(createProject({ ".claude/Agents/a.md": agent(), ".claude/Settings.json": "{,}" }));
  expect(messages.map(({ file, rule }) => `${file} ${rule}`).sort()).toEqual([
    ".claude/Agents/a.md agent-model-declared",
    ".claude/Agents/a.md no-misplaced-definition",
    ".claude/Settings.json no-misplaced-definition",
    ".claude/Settings.json valid-json",
  ]);
});

it("checks a file at the top in another letter case", async () => {
  expect(await messagesIn({ ".MCP.json": SERVERS })).toEqual([expect.stringContaining("`.mcp.json`")]);
});

describe("a link that git wrote as text", () => {
  const shared = { "shared/notes/SKILL.md": NOTES };

  it.each([
    [".claude", "shared"],
    [".claude/skills", "../shared"],
    [".gemini/agents", "../../outside"],
    [".claude/skills/notes", "../../shared/notes"],
    [COMMAND, "../../shared/notes/SKILL.md"],
    [".claude/rules/notes.md", "../../shared/notes/SKILL.md"],
    [".codex/hooks.json", "../shared/hooks.json"],
    [".codex/config.toml", "../shared/config.toml"],
    [".claude/settings.json", "../shared/settings.json"],
    [".mcp.json", "../shared/mcp.json"],
    [".claude/output-styles/notes.md", "../../shared/notes/SKILL.md"],
    [".cursor/rules/notes.mdc", "../../../outside/notes.mdc"],
    [".github/instructions/notes.instructions.md", "../../shared/notes/SKILL.md"],
    [".opencode/modes/notes.md", "../../shared/notes/SKILL.md"],
  ])("is reported at %s", async (path, target) => {
    expect(await messagesIn({ ...shared, [path]: target })).toEqual([expect.stringContaining("`core.symlinks`")]);
  });

  it("is not a prompt that is a path, or a file outside a host's folders", async () => {
    expect(await findingsIn({ ...shared, [COMMAND]: "../../test.sh", ".config/notes": "../shared" })).toEqual([]);
  });
});

describe("a plugin's folder that is not loaded", () => {
  const rule = { ...PLUGIN, "kit/rules/style.md": "Be brief.\n" };
  const skill = { ...PLUGIN, "kit/prebuilt/notes/SKILL.md": NOTES };
  const manifest = "kit/.claude-plugin/plugin.json";

  it.each([
    ["unreadRules", rule],
    ["unreadSkills", skill],
  ])("is %s", async (id, files) => {
    expect(await findingsIn(files)).toEqual([`${manifest} ${id}`]);
  });

  it.each([
    ["a command includes it", { ...rule, "kit/commands/a.md": "Follow @${CLAUDE_PLUGIN_ROOT}/rules/style.md\n" }],
    ["users are told to copy it", { ...rule, "kit/README.md": "Run `cp rules/* ~/.claude/rules/`.\n" }],
    ["the manifest lists it", { ...skill, [manifest]: json({ name: "kit", skills: "./prebuilt" }) }],
    ["it holds copies", { ...skill, "kit/skills/notes/SKILL.md": NOTES }],
    ["it holds examples", { ...PLUGIN, "kit/examples/notes/SKILL.md": NOTES }],
  ])("is left alone if %s", async (_, files) => {
    expect(await findingsIn(files)).toEqual([]);
  });
});

describe("VS Code's locations", () => {
  const forVsCode = definition("description: Reviews", "model: claude-sonnet-5.5", "target: vscode");
  const settings = (kind, folders) => ({ ".vscode/settings.json": json({ [`chat.${kind}FilesLocations`]: folders }) });

  it.each([
    [".github/agents/team/a.agent.md", settings("agent", { ".github/agents/**": true }), "looks in no subfolder"],
    [".github/agents/team/a.agent.md", settings("prompt", { ".github/agents/team": true }), "looks in no subfolder"],
    [".github/agents/team/a.md", settings("agent", { ".github/agents/team": true }), "needs the ending `.agent.md`"],
    [".github/agents/a.agent.md", settings("agent", { ".github/agents": false }), "set to `false`"],
    [".github/agents/a.prompt.md", {}, "neither an agent nor a prompt"],
  ])("do not reach %s: %#", async (path, files, because) => {
    expect(await messagesIn({ ...files, [path]: forVsCode })).toEqual([expect.stringContaining(because)]);
  });

  it("make a chat mode in an added folder an agent, which a handoff can name", async () => {
    const handing = forVsCode.replace("target", "handoffs: [{ label: Go, agent: review, prompt: Go }]\ntarget");
    const files = {
      "team/review.chatmode.md": definition("description: Reviews"),
      ".github/agents/a.agent.md": handing,
    };
    const { messages } = await lint(createProject({ ...settings("agent", { team: true }), ...files }));
    expect(messages.map(({ file, rule }) => `${file} ${rule}`)).toEqual([
      "team/review.chatmode.md agent-model-declared",
    ]);
  });
});

describe("what works in Claude Code", () => {
  const lead = { ...PLUGIN, "kit/agents/reviewer.md": agent("model: opus", "tools: Read, AskUserQuestion") };
  const script = "Run `bash ${SKILL_DIR}/run.sh`.\n";

  it.each([
    ["a guide", { ".claude/agents/_guide.md": "# Guide\n" }],
    ["a document", { ".claude/agents/GUIDE.md": "# Guide\n", ".claude/agents/AGENT_OVERVIEW.md": "# All\n" }],
    ["a template", { ".claude/agents/a.template.md": definition("name: [a name]") }],
    ["`effort: inherit`", { [AGENT]: agent("model: opus", "effort: inherit") }],
    ["a quoted substitution in `echo`", { [COMMAND]: 'Now: !`echo "on $(date)"`\n' }],
    ["the agent that a plugin makes the session", { ...lead, "kit/settings.json": json({ agent: "kit:reviewer" }) }],
    ["a variable that the model is told to set", { [SKILL]: `Set \`SKILL_DIR\` to this folder.\n${script}` }],
  ])("has no finding for %s", async (_, files) => {
    expect(await findingsIn(files)).toEqual([]);
  });

  it.each([
    ["unfenced", { ".claude/agents/_a.md": "name: a\ndescription: Reviews\n" }],
    ["missingModel", { ".claude/agents/GUIDE.md": definition("name: guide", "description: Guides") }],
    ["missingKey", { ".claude/agents/NOTES.md": definition("description: Takes notes", "tools: Read") }],
    ["nestedInjection", { [COMMAND]: "Now: !`echo $(date)`\n" }],
    ["unapprovedInjection", { [COMMAND]: 'Now: !`echo "$(npm test)"`\n' }],
    ["withheldTool", { ...lead, "kit/settings.json": json({ agent: "kit:other" }) }],
    ["misspeltVariable", { [SKILL]: script }],
  ])("still has %s for its near neighbour", async (id, files) => {
    expect(await findingsIn(files)).toContainEqual(expect.stringContaining(` ${id}`));
  });
});

it.each([".gemini/agents/a.md", ".opencode/agents/a.md", ".github/agents/a.agent.md"])(
  "offers fences for the keys at the top of %s",
  async (path) => {
    const { messages } = await lint(createProject({ [path]: "name: a\ndescription: Reviews\n\nReview it.\n" }));
    expect(messages.find(({ messageId }) => messageId === "unfenced").suggestions[0].fix).toEqual({
      range: [0, 28],
      text: "---\nname: a\ndescription: Reviews\n---",
    });
  },
);

it("offers to remove a key that Gemini CLI refuses", async () => {
  const { messages } = await lint(createProject({ ".gemini/agents/a.md": agent("color: red") }));
  expect(messages.find(({ messageId }) => messageId === "refusedKey").suggestions[0].desc).toBe("Remove `color`.");
});

it("reports another host's setting in a command of Gemini CLI", async () => {
  const path = ".gemini/commands/tidy.toml";
  expect(await findingsIn({ [path]: 'prompt = "Tidy"\nmodel = "flash"\n' })).toEqual([`${path} inventedKey`]);
});

testRule("valid-settings", {
  file: ".gemini/commands/tidy.toml",
  valid: [{ name: "a command", code: 'description = "Tidies"\nprompt = "Tidy {{args}}"\n' }],
  invalid: [
    {
      name: "a prompt below a table",
      code: '«description» = "Tidies"\n[[steps]]\nprompt = "Tidy"\n',
      errors: [
        {
          messageId: "missingKey",
          data: {
            name: "This command",
            key: "prompt",
            outcome: "Gemini CLI skips this command",
            advice: 'Write `prompt = "…"` above the first `[table]`.',
          },
        },
      ],
    },
  ],
});

testRule("no-ineffective-keys", {
  file: ".claude-plugin/plugin.json",
  valid: [
    {
      name: "a plugin for Cursor too",
      code: '{ "name": "kit" }',
      siblings: { "rules/a.md": "A", ".cursor-plugin/plugin.json": "{}" },
    },
  ],
  invalid: [
    {
      name: "a `rules` key changes nothing",
      code: '{ "name": "kit", «"rules"»: "./rules" }',
      siblings: { "rules/a.md": "A" },
      errors: [{ messageId: "unreadRules" }],
    },
  ],
});
