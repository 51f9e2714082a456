import { expect, it } from "vitest";
import plugin from "../../lib/plugin.js";
import { agent, AGENT, definition, json, SETTINGS } from "../support/fixtures.js";
import { createProject, lint } from "../support/project.js";
import { testRule } from "../support/rule-tester.js";

testRule("valid-frontmatter-values", {
  file: AGENT,
  valid: [{ name: "a model that is a name", code: agent("model: opus") }],
  invalid: [
    {
      name: "a list for a model, where the settings give one",
      code: agent("model: «[opus]»"),
      siblings: { [SETTINGS]: json({ env: { CLAUDE_CODE_SUBAGENT_MODEL: "haiku" } }) },
      errors: [{ messageId: "ignoredModel", data: { actual: "a list" } }],
    },
  ],
});

testRule("valid-settings", {
  file: ".codex/config.toml",
  valid: [{ name: "a small file", code: 'model = "gpt-5.5"\n' }],
  invalid: [
    {
      name: "a TOML file past the limit",
      code: `«a = 1»\n${"#\n".repeat(1_000_001)}`,
      errors: [{ messageId: "tomlOverLimit", data: { reason: "it is longer than 2000000 characters" } }],
    },
  ],
});

const forCli = (...lines) => definition("description: d", "target: github-copilot", ...lines);
const outcome = "Copilot CLI skips this agent";

testRule("valid-frontmatter", {
  file: ".github/agents/a.agent.md",
  valid: [{ name: "strict YAML", code: forCli("name: a") }],
  invalid: [
    {
      name: "a key that is set twice",
      code: forCli("name: a", "«name»: b"),
      errors: [{ messageId: "keySetTwice", data: { key: "name", outcome } }],
    },
    {
      name: "a tab",
      code: forCli("tools:", "«\t»- read"),
      output: forCli("tools:", "  - read"),
      errors: [{ messageId: "indentedWithTabs", data: { outcome } }],
    },
    {
      name: "a key that is set twice further in",
      code: forCli("metadata:", "  a: 1", "  «a: 2»"),
      errors: [
        {
          messageId: "notStrictYaml",
          data: { outcome, reason: "Map keys must be unique" },
        },
      ],
    },
  ],
});

testRule("valid-mcp-servers", {
  file: ".mcp.json",
  valid: [{ name: "a server of a project", code: json({ mcpServers: { db: { command: "node", args: ["db.js"] } } }) }],
  invalid: [],
});

it("only warns of a script that a plugin's server misses once installed, and offers no edit", async () => {
  const root = createProject({
    ".mcp.json": '{ "mcpServers": { "db": { "command": "node", "args": ["db.js"] } } }',
    "db.js": "",
    [SETTINGS]: "{}",
    ".claude-plugin/plugin.json": json({ name: "db" }),
  });
  const { messages } = await lint(root);
  const template = plugin.rules["valid-mcp-servers"].meta.messages["scriptOnceInstalled"];
  expect(messages).toMatchObject([
    { rule: "no-partial-support", column: 55, message: `${template} This does not affect this project itself.` },
  ]);
  expect(messages[0].suggestions).toBeUndefined();
});
