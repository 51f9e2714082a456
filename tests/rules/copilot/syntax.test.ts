import { testRule } from "../../support/rule-tester.js";
import {
  accepts,
  agent,
  AGENT,
  atFence,
  block,
  CLI,
  CLI_SKIPS,
  INSTRUCTIONS,
  PROMPT,
  reports,
  VSCODE,
} from "./cases.js";

const NO_HEADER = "VS Code runs it on the picker's model and tools";
const BOTH = { outcome: `${CLI_SKIPS} and ${NO_HEADER}` };
const LENIENT = "it works only because GitHub Copilot is lenient here";
const unquoted = (outcome) => ["YAML cannot read this value", outcome, "Put it in single quotes."];
const bom = ["A byte order mark hides this frontmatter", NO_HEADER, "Save the file without one."];
const withBom = (code) => `\uFEFF«---»${code.slice(3)}`;
const flag = ['`user-invocable` is "false"', CLI_SKIPS, "Make it true or false."];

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
    reports("«»", "emptyFile", {}),
    reports("«---»\ndescription: d\nThe prompt.\n", "unterminated", {
      outcome: `${CLI_SKIPS} and VS Code takes the whole text for frontmatter`,
    }),
    reports(`«\n»${agent()}`, "blankLines", BOTH, { fix: "" }),
    reports(`«# Title»\n${agent()}`, "displaced", BOTH),
    reports(
      `«\`\`\`prompt»\n${agent()}`,
      "displaced",
      { outcome: "VS Code sends it with none of its settings" },
      { file: PROMPT },
    ),
    reports(block("description: «Use when: x»", CLI), "refusedFrontmatter", unquoted(CLI_SKIPS), {
      fix: '"Use when: x"',
    }),
    reports(withBom(agent(VSCODE)), "refusedFrontmatter", bom, { output: agent(VSCODE) }),
    reports(block("description: 'it'«s'»", "model: a"), "refusedFrontmatter", [
      "The frontmatter is not valid YAML (Unexpected scalar at node end)",
      `${CLI_SKIPS} and VS Code may lose every key from here on`,
      "Correct its syntax.",
    ]),
    reports(block(VSCODE, "description: 'it'«s'»", "tools: []"), "refusedFrontmatter", [
      "The frontmatter is not valid YAML (Unexpected scalar at node end)",
      "VS Code may lose every key from here on",
      "Correct its syntax.",
    ]),
    reports(agent('user-invocable: «"false"»', CLI), "refusedFrontmatter", flag, { fix: "false" }),
    reports(
      agent("model-policy: «requierd»"),
      "refusedFrontmatter",
      ['`model-policy` is "requierd"', `${CLI_SKIPS} and VS Code ignores it`, "Make it `preferred` or `required`."],
      { replace: "required" },
    ),
    reports(agent("tools: «{ bash: false }»"), "refusedFrontmatter", [
      "`tools` is an object",
      `${CLI_SKIPS} and VS Code grants every tool`,
      "Make it a string or a list.",
    ]),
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
    ...["Use when: x", "@me first", "`a` first", "[a] [b]", "*"].map((value) =>
      reports(agent(`argument-hint: «${value}»`), "readLeniently", unquoted(CLI_SKIPS), { fix: `"${value}"` }),
    ),
    ...['«"\\d"»', "«a: b» #12", "«a: b\n  c»"].map((value) =>
      reports(agent(`name: ${value}`), "readLeniently", unquoted(CLI_SKIPS)),
    ),
    reports(
      agent("handoffs:", "  - label: «Next: test»", "    agent: agent", VSCODE),
      "readLeniently",
      unquoted(LENIENT),
      { fix: '"Next: test"' },
    ),
    ...["'it's'", '"it" and more', "it\ngoes on"].map((value) =>
      reports(agent(VSCODE, `name: «${value}»`, "# a: comment"), "readLeniently", [
        'YAML cannot read this value, and VS Code keeps only "it"',
        LENIENT,
        "Quote all of it, and double any `'` inside single quotes.",
      ]),
    ),
    reports(block("applyTo: «**/*.ts»"), "readLeniently", unquoted(LENIENT), { fix: '"**/*.ts"', file: INSTRUCTIONS }),
    reports(
      agent("tools:", "«\t»- read"),
      "readLeniently",
      ["YAML cannot be indented with tabs", CLI_SKIPS, "Use spaces."],
      { fix: "  " },
    ),
    reports(agent("«model»: sonnet"), "readLeniently", [
      "`model` is set twice",
      CLI_SKIPS,
      "VS Code takes the first. Keep one.",
    ]),
    reports(withBom(agent()), "readLeniently", bom, { output: agent() }),
    reports(agent('user-invocable: «"false"»'), "readLeniently", flag, { fix: "false" }),
    reports(
      agent("infer: «False»"),
      "readLeniently",
      ["The value of `infer` is not in lower case", "VS Code ignores it", "Make it true or false."],
      { fix: "false" },
    ),
  ],
});

testRule("no-lost-text", {
  file: AGENT,
  valid: [accepts(block("description: d # why"))],
  invalid: [
    reports(
      block("description: Fix «#12»"),
      "lostComment",
      { key: "description" },
      {
        suggestions: [{ messageId: "quote", output: block('description: "Fix #12"') }],
      },
    ),
  ],
});

testRule("require-agent-identity", {
  file: AGENT,
  valid: [accepts(block("name: a")), accepts(block('description: ""', CLI))],
  invalid: [
    reports(atFence(block(CLI)), "badIdentity", {
      host: "The Copilot CLI",
      key: "description",
      problem: "is missing",
      advice: "Say in one when to use it.",
    }),
  ],
});

const server = (...lines) => ["mcp-servers:", "  «docs»:", ...lines.map((line) => `    ${line}`)];

testRule("valid-frontmatter-values", {
  file: AGENT,
  valid: [
    accepts(block(VSCODE, "name: 5")),
    accepts(agent("mcp-servers:", "  docs: { type: http, url: x, tools: [], headers: {} }")),
    accepts(agent("hooks:", "  Stop: []", "  preToolUse: [{ type: command }]")),
    accepts(agent("handoffs:", '  - { label: a, agent: agent, prompt: "", send: "true" }')),
    accepts(agent(VSCODE) + "x".repeat(30_001)),
    accepts(block("excludeAgent: [coding-agent]"), { file: INSTRUCTIONS }),
  ],
  invalid: [
    reports(atFence(block("name: a")), "ineffectiveValue", [
      "There is no `description`",
      CLI_SKIPS,
      "Say in one when to use it.",
    ]),
    reports(agent("name: «5»"), "ineffectiveValue", ["`name` is 5", CLI_SKIPS, "Make it a string."]),
    reports(agent(...server("command: x", "args: []")), "ineffectiveValue", [
      "`mcp-servers.docs` has no `tools`",
      CLI_SKIPS,
      "Add it.",
    ]),
    reports(agent(...server("url: x", "tools: []")), "ineffectiveValue", [
      "`mcp-servers.docs` has no `type`",
      CLI_SKIPS,
      "Add it.",
    ]),
    reports(
      agent("mcp-servers:", "  docs: { command: x, args: [], tools: [], env: { PIN: «1234» } }"),
      "ineffectiveValue",
      ["`mcp-servers.docs.env.PIN` is this value", CLI_SKIPS, "Make it a string."],
    ),
    reports(
      agent("hooks:", "  «Stopp»: []"),
      "ineffectiveValue",
      ["`hooks` takes no `Stopp`", CLI_SKIPS, "Use `Stop`."],
      { replace: "Stop" },
    ),
    reports(agent("handoffs:", "  - «{ label: a, agent: agent }»"), "ineffectiveValue", [
      "`handoffs[0]` has no `prompt`",
      "VS Code drops it",
      "Add it.",
    ]),
    reports(
      agent("target: «vs-code»"),
      "ineffectiveValue",
      ['`target` is "vs-code"', "GitHub Copilot ignores it", "Make it `vscode` or `github-copilot`."],
      { replace: "vscode" },
    ),
    reports(agent("x: &n a", "name: «*n»"), "ineffectiveValue", [
      "This is a YAML alias",
      "VS Code takes its name for the value",
      "Write the value out.",
    ]),
    reports(atFence(agent()) + "x".repeat(30_001), "ineffectiveValue", [
      "This prompt has more than 30,000 characters",
      "it is over the cloud agent's limit",
      "Shorten it, or set `target: vscode`.",
    ]),
  ],
});

testRule("agent-model-declared", {
  file: AGENT,
  valid: [accepts(agent(VSCODE, "name: 'it's'"))],
  invalid: [],
});
