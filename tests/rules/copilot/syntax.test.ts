import { testRule } from "../../support/rule-tester.js";
import {
  accepts,
  agent,
  AGENT,
  atFence,
  block,
  CLI,
  CLI_SKIPS,
  inCli,
  INSTRUCTIONS,
  inVsCode,
  PROMPT,
  reports,
  VSCODE,
} from "./cases.js";

const NO_HEADER = "VS Code runs it on the picker's model and tools";
const BOTH = { outcome: `${CLI_SKIPS}, and ${NO_HEADER}` };
const LOSES_KEYS = "VS Code may lose every key from here on";
const LENIENT = { outcome: "VS Code reads this only because it is lenient" };
const UNQUOTED = `YAML cannot read this value, so ${CLI_SKIPS}. Put it in single quotes.`;
const withBom = (code) => `\uFEFF«---»${code.slice(3)}`;
const refused = (name, expected, actual, outcome = CLI_SKIPS) => ({
  name: `\`${name}\``,
  expected,
  actual,
  outcome,
  advice: "",
});
const mended = (output) => ({ suggestions: [{ messageId: "mend", output }] });

testRule("valid-frontmatter", {
  file: AGENT,
  valid: [
    accepts(agent("name: a --- b", "# ---")),
    accepts(block("description: Use when: x")),
    accepts(`\uFEFF${agent(CLI)}`),
    accepts("The prompt.\n", { file: PROMPT }),
    accepts("", { file: INSTRUCTIONS }),
    accepts("# Title\n\nText.\n\n---\nname: an example\n---\n", { file: PROMPT }),
  ],
  invalid: [
    reports("«The prompt.»\n", "noFrontmatter", BOTH),
    reports("«»", "emptyFile", BOTH),
    reports("«---»\ndescription: d\nThe prompt.\n", "unterminated", {
      outcome: `${CLI_SKIPS}, and VS Code takes the whole text for frontmatter`,
    }),
    reports(`«\n»${agent()}`, "blankLines", BOTH, { fix: "" }),
    reports(`# Title\n«---»${agent().slice(3)}`, "displaced", BOTH),
    reports(
      `«\`\`\`prompt»\n${agent()}`,
      "insideCodeFence",
      { outcome: "VS Code sends it with none of its settings" },
      { file: PROMPT },
    ),
    reports(
      block("description: «Use when: x»", CLI),
      "unreadableValue",
      { outcome: CLI_SKIPS },
      { fix: '"Use when: x"' },
    ),
    reports(
      block("description: «Use when: x\n  or y»", CLI),
      "unreadableValue",
      { outcome: CLI_SKIPS },
      { fix: "|-\n  Use when: x\n  or y" },
    ),
    reports(
      block("description: d", "«model:gpt-6-sol»"),
      "missingSpace",
      { outcome: `${CLI_SKIPS}, and ${LOSES_KEYS}` },
      { fix: "model: gpt-6-sol" },
    ),
    reports(withBom(agent(VSCODE)), "hiddenByBom", { outcome: NO_HEADER }, { output: agent(VSCODE) }),
    reports(
      block("description: 'it'«s'»", "model: a"),
      "invalidYaml",
      { reason: "Unexpected scalar at node end", outcome: `${CLI_SKIPS}, and ${LOSES_KEYS}` },
      mended(block(`description: "it's"`, "model: a")),
    ),
    reports(
      block(VSCODE, "description: 'it'«s'»", "tools: []"),
      "invalidYaml",
      { reason: "Unexpected scalar at node end", outcome: LOSES_KEYS },
      mended(block(VSCODE, `description: "it's"`, "tools: []")),
    ),
    reports(
      agent('user-invocable: «"false"»', CLI),
      "refusedValue",
      refused("user-invocable", "true or false", "this string"),
      { fix: "false" },
    ),
    reports(
      agent("model-policy: «requierd»"),
      "refusedValue",
      refused("model-policy", "`preferred` or `required`", '"requierd"'),
      { replace: "required" },
    ),
    reports(
      agent("tools: «{ bash: false }»"),
      "refusedValue",
      refused("tools", "a string or a list", "an object", `${CLI_SKIPS}, and VS Code grants every tool`),
    ),
    reports(agent("x: &n a", "name: «*n»", VSCODE), "aliasAsText", {}),
  ],
});

testRule("no-frontmatter-repair", {
  file: AGENT,
  valid: [
    accepts(block("description: |", "  Use when: x: y")),
    accepts(agent("name: &n a", "x: *n")),
    accepts(agent('infer: "false"', VSCODE)),
  ],
  invalid: [
    reports(agent("handoffs:", "  - label: «Next: test»", "    agent: agent", VSCODE), "unreadableValue", LENIENT, {
      fix: '"Next: test"',
    }),
    ...["'it's'", '"it" and more', "it\ngoes on"].map((value) =>
      reports(agent(VSCODE, `name: «${value}»`, "# a: comment"), "cutValue", {
        outcome: "VS Code does not read it as meant",
        kept: '"it"',
      }),
    ),
    reports(
      block("applyTo: «**/*.ts»"),
      "unreadableValue",
      { outcome: "GitHub Copilot reads this only because it is lenient" },
      { fix: '"**/*.ts"', file: INSTRUCTIONS },
    ),
  ],
});

const server = (...lines) => ["mcp-servers:", "  «docs»:", ...lines.map((line) => `    ${line}`)];

testRule("no-partial-support", {
  file: AGENT,
  valid: [
    accepts(block(VSCODE, "name: 5")),
    accepts(agent("mcp-servers:", "  docs: { type: http, url: x, tools: [], headers: {} }")),
    accepts(agent("hooks:", "  Stop: []", "  PreMcpToolCall: [{ type: command, bash: ls }]")),
  ],
  invalid: [
    ...["Use when: x", "@me first", "`a` first", "[a] [b]", "*"].map((value) =>
      inCli(agent(`argument-hint: «${value}»`), UNQUOTED, { fix: `"${value}"` }),
    ),
    inCli(agent('name: «"\\d"»'), UNQUOTED, mended(agent("name: '\\d'"))),
    inCli(agent("name: «a: b» #12"), UNQUOTED, { output: agent('name: "a: b #12"') }),
    inCli(agent("name: «a: b\n  c»"), UNQUOTED),
    inCli(agent("tools:", "«\t»- read"), `YAML cannot be indented with tabs, so ${CLI_SKIPS}. Use spaces.`, {
      fix: "  ",
    }),
    inCli(agent("«model»: sonnet"), `\`model\` is set twice, so ${CLI_SKIPS}. Keep one. VS Code takes the first.`),
    inVsCode(
      withBom(agent()),
      `A byte order mark hides this frontmatter, so ${NO_HEADER}. Save the file without one.`,
      { output: agent() },
    ),
    inCli(
      agent('user-invocable: «"false"»'),
      `\`user-invocable\` must be true or false, not this string, so ${CLI_SKIPS}.`,
      { fix: "false" },
    ),
    inCli(atFence(block("name: a")), `This agent has no \`description\`, so ${CLI_SKIPS}. Say in text when to use it.`),
    inCli(agent("name: «5»"), `\`name\` must be a string, not 5, so ${CLI_SKIPS}.`),
    inCli(
      agent(...server("command: x", "args: []")),
      `\`mcp-servers.docs\` has no \`tools\`, so ${CLI_SKIPS}. Add it.`,
    ),
    inCli(agent(...server("url: x", "tools: []")), `\`mcp-servers.docs\` has no \`type\`, so ${CLI_SKIPS}. Add it.`),
    inCli(
      agent("mcp-servers:", "  docs: { command: x, args: [], tools: [], env: { PIN: «1234» } }"),
      `\`mcp-servers.docs.env.PIN\` must be a string, not this number, so ${CLI_SKIPS}.`,
    ),
    inCli(agent("hooks:", "  «Stopp»: []"), `There is no key \`Stopp\` in \`hooks\`, so ${CLI_SKIPS}. Use \`Stop\`.`, {
      replace: "Stop",
      as: "rename",
    }),
    inVsCode(
      agent("x: &n a", "name: «*n»"),
      "VS Code does not follow a YAML alias, and takes its name for the value. Write the value out.",
    ),
  ],
});

testRule("no-lost-text", {
  file: AGENT,
  valid: [accepts(block("description: d # why")), accepts(agent(VSCODE) + "x".repeat(30_001))],
  invalid: [
    reports(
      block("description: Fix «#12»"),
      "lostComment",
      { key: "description" },
      {
        suggestions: [{ messageId: "quote", output: block('description: "Fix #12"') }],
      },
    ),
    reports(atFence(agent()) + "x".repeat(30_001), "promptTooLong", {}),
  ],
});

testRule("require-agent-identity", {
  file: AGENT,
  valid: [accepts(block("name: a")), accepts(block('description: ""', CLI))],
  invalid: [
    reports(atFence(block(CLI)), "missingKey", {
      name: "This agent",
      key: "description",
      outcome: CLI_SKIPS,
      advice: "Say in text when to use it.",
    }),
  ],
});

testRule("valid-frontmatter-values", {
  file: AGENT,
  valid: [
    accepts(block(VSCODE, "name: 5")),
    accepts(agent("handoffs:", '  - { label: a, agent: agent, prompt: "", send: "true" }')),
    accepts(block("excludeAgent: [coding-agent]"), { file: INSTRUCTIONS }),
  ],
  invalid: [
    reports(agent("infer: «False»"), "flagInCapitals", { key: "infer" }, { fix: "false" }),
    reports(agent("handoffs:", "  - «{ label: a, agent: agent }»"), "missingKey", {
      name: "`handoffs[0]`",
      key: "prompt",
      outcome: "VS Code ignores it",
      advice: "Add it.",
    }),
    reports(
      agent("target: «vs-code»"),
      "ignoredValue",
      { reader: "VS Code", name: "`target`", actual: '"vs-code"', expected: "`vscode` or `github-copilot`" },
      { replace: "vscode" },
    ),
    reports(
      block("name: «other»", "description: d"),
      "namedByFolder",
      { folder: "notes" },
      { file: ".github/skills/notes/SKILL.md" },
    ),
  ],
});

testRule("agent-model-declared", {
  file: AGENT,
  valid: [accepts(agent(VSCODE, "name: 'it's'"))],
  invalid: [
    // A reader that never finds the file is not spared by it.
    reports(
      "«The prompt.»\n",
      "modelWithoutBlock",
      { reader: "Copilot CLI" },
      { file: ".github/agents/team/a.agent.md" },
    ),
  ],
});
