import { agent, AGENT, definition, json, PLUGIN, PLUGIN_AGENT } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

const OTHER = ".claude/agents/team/other.md";
const MARKED = definition("name: «reviewer»", "description: Reviews code");

function taken(name, other) {
  return {
    messageId: "nameTaken",
    data: { name, rival: `\`${other}\``, outcome: "Claude Code loads only one of the two" },
  };
}

function duplicateOf(name, text) {
  return {
    name,
    code: MARKED,
    siblings: { [OTHER]: text },
    errors: [taken("reviewer", OTHER)],
  };
}

function inPlugin(name, code, siblings, other) {
  return {
    name,
    file: PLUGIN_AGENT,
    code,
    siblings: { ...PLUGIN, ...siblings },
    errors: [taken("kit:reviewer", other)],
  };
}

const MANY_FILES = Array.from({ length: 40 }, (_, index) => `./more/${index}.md`);

testRule("no-duplicate-agent-names", {
  file: AGENT,
  valid: [
    { name: "alone", code: agent() },
    {
      name: "a file's name is not a name",
      code: agent(),
      siblings: { ".claude/agents/team/reviewer.md": definition("name: other", "description: d") },
    },
    {
      name: "letter case tells names apart",
      code: agent(),
      siblings: { [OTHER]: definition("name: Reviewer", "description: d") },
    },
    { name: "another project", code: agent(), siblings: { [`packages/a/${AGENT}`]: agent() } },
    { name: "the other has no description", code: agent(), siblings: { [OTHER]: definition("name: reviewer") } },
    { name: "the other cannot be parsed", code: agent(), siblings: { [OTHER]: agent("model:haiku") } },
    { name: "the other is skipped for its hooks", code: agent(), siblings: { [OTHER]: agent("hooks: []") } },
    { name: "this one is skipped for its hooks", code: agent("hooks: []"), siblings: { [OTHER]: agent() } },
    {
      name: "the other is never opened",
      code: agent(),
      siblings: { ".claude/agents/other.MD": agent(), ".claude/agents/folder.md/": "" },
    },
    { name: "a later `name` wins", code: agent(), siblings: { [OTHER]: agent("name: other") } },
    {
      name: "a plugin's subfolder is part of the id",
      file: PLUGIN_AGENT,
      code: agent(),
      siblings: { ...PLUGIN, "kit/agents/team/other.md": agent() },
    },
    {
      name: "a file that a manifest lists twice",
      file: PLUGIN_AGENT,
      code: agent(),
      siblings: {
        "kit/.claude-plugin/plugin.json": json({ name: "kit", agents: ["./agents", "./agents/reviewer.md"] }),
      },
    },
  ],
  invalid: [
    duplicateOf("in a subfolder", agent()),
    duplicateOf("saved with a BOM and CRLF", `\uFEFF${agent().replaceAll("\n", "\r\n")}`),
    duplicateOf("quoted, with a comment", definition('"name": "reviewer" # ours', "description: d")),
    duplicateOf("below a long description", definition(`description: ${"long ".repeat(2000)}`, "name: reviewer")),
    duplicateOf("in a block scalar", definition("name: |", "  reviewer", "description: d")),
    duplicateOf("in a block that needs repair", definition("name: reviewer", "description: Use when: x")),
    {
      name: "a name that objects have",
      code: definition("name: «__proto__»", "description: d"),
      siblings: { [OTHER]: definition("name: __proto__", "description: d") },
      errors: [taken("__proto__", OTHER)],
    },
    {
      name: "a name in another script",
      code: definition("name: «рецензент»", "description: d"),
      siblings: { [OTHER]: definition("description: Проверяет код", "name: рецензент") },
      errors: [taken("рецензент", OTHER)],
    },
    inPlugin("a plugin", MARKED, { "kit/agents/other.md": agent() }, "agents/other.md"),
    inPlugin(
      "a file's name stands in",
      "---\ndescription: d\n«---»\n",
      { "kit/agents/other.md": agent() },
      "agents/other.md",
    ),
    inPlugin(
      "a manifest's long list",
      MARKED,
      {
        "kit/.claude-plugin/plugin.json": json({ name: "kit", agents: ["./agents", ...MANY_FILES] }),
        "kit/more/39.md": agent(),
      },
      "more/39.md",
    ),
  ],
});
