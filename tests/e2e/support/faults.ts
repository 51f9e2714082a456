import {
  AGENT,
  CHANGE_HARNESS,
  COMMAND,
  GLOBAL_HARNESS,
  PHARN,
  PLUGIN,
  PLUGIN_AGENT,
  SKILL,
  agent,
  definition,
  json,
  pharnCommands,
} from "../../support/fixtures.js";

/** What JavaScript, YAML and Markdown rules would each object to. */
export const PROMPT = "Review\u00A0this:   'a'  \n\n\n\n\tkey :  [ 1.50 ]\n\n```\nvar unused = 1\n```\n";

export const LEGACY_HARNESS = json({ stepAgents: { apply: { agent: "claude-cli", dispatch: "cli" } } });
export const BOM_HARNESS = "openspec/changes/bom/harness.json";

function named(name, ...lines) {
  return definition(`name: ${name}`, "description: Reviews code", ...lines);
}

/** A project with a fault in each kind of file, and in each shape of text that moves positions. */
export const FAULTY = {
  ...pharnCommands(),
  ...PLUGIN,
  [AGENT]: agent("model: opsu") + PROMPT,
  ".claude/agents/bare.md": PROMPT,
  ".claude/agents/crlf.md": named("crlf", "color: red", "model: inherit").replaceAll("\n", "\r\n"),
  ".claude/agents/repaired.md": definition("name: repaired", "description: 🙂 Use when: asked", "model: opus"),
  ".claude/agents/unreadable.md": named("unreadable", "model: opus", "  tools: [Read"),
  [COMMAND]: definition("model: opsu") + PROMPT,
  [SKILL]: definition("description: Releases", "model: opsu") + PROMPT,
  ".claude/skills/loose.md": definition("description: Lies loose"),
  [PLUGIN_AGENT]: agent(),
  "packages/app/.claude/agents/nested.md": named("nested"),
  [GLOBAL_HARNESS]: LEGACY_HARNESS,
  [CHANGE_HARNESS]: json({ stepAgents: { aply: "claude-cli" } }).replaceAll("\n", "\r\n"),
  [BOM_HARNESS]: "\uFEFF{}\n",
  [PHARN]: json({ models: { default: { model: "sonnet-5", effort: "high" } } }),
};

/** Files that are not ours, each with something for another plugin to find. */
export const OTHERS = {
  "src/index.js": "var unused = 1;\n",
  "src/types.ts": "export const value: any = 1;\n",
  "README.md": "# Title\n\n```\ncode\n```\n\n```js\ndebugger;\n```\n",
  "data.json": '{ "a": 1, "a": 2 }\n',
  "data.yml": "key:\n",
};
