import { testRule } from "../../support/rule-tester.js";
import { block, COMMAND, config, CONFIG, fails, passes, pinned, replaces, SONNET } from "./cases.js";

const outcome = "OpenCode loads this agent without its model and its limits";
const NO_START = "OpenCode does not start";
const REPAIRED = { outcome: `${outcome} at its next reload` };
const ACTION = "`allow`, `ask` or `deny`";
const refused = (name, expected, actual, outcome = NO_START) => ({
  name: `\`${name}\``,
  expected,
  actual,
  outcome,
  advice: "",
});

testRule("valid-frontmatter", {
  valid: [
    "The prompt.\n",
    "",
    "An example:\n\n```\n---\nname: x\n---\n```\n",
    "---yaml\nmode: all\n----\n",
    '---json\n{ "mode": "all" }\n---\n',
    block('description: "runs\non"\nname: 12\nprompt: [1]\ncolor: "#FF5733"'),
    block("description: |\n  a\n  ---\n  b\npermission:\n  <<: { edit: deny }\n  db_*: ask"),
  ].map((code) => passes(code)),
  invalid: [
    fails(block("description: «Use when: x»"), "needsQuotes", REPAIRED, { fix: [/Use.*/u, '"$&"'] }),
    fails(block("description: «Use when: x»\n    more"), "needsQuotes", REPAIRED, {
      fix: ["Use", "|-\n    Use"],
    }),
    fails(`\uFEFF${block("description: «a: b»")}`, "needsQuotes", { outcome }, { fix: ["a: b", '"a: b"'] }),
    fails(block("a: http://b\n«a: c»"), "invalidYaml", {
      reason: "Map keys must be unique",
      outcome: "OpenCode skips this file",
    }),
    fails(
      block("description: «@team»"),
      "needsQuotes",
      { outcome: "OpenCode takes this command's settings for part of its prompt" },
      { file: COMMAND, fix: ["@team", '"@team"'] },
    ),
    fails(block("mode: all\n«description:Reviews»"), "missingSpace", { outcome }, { fix: [":Reviews", ": Reviews"] }),
    fails(
      block("permission:\n  *: «deny»"),
      "invalidYaml",
      { reason: "Unexpected scalar at node end", outcome },
      { suggest: [["mend", {}, "*", '"*"']] },
    ),
    fails("«---»\nmode: all\n\nThe prompt.\n", "unterminated", { outcome }),
    fails("<!-- generated -->\n«---»\nmode: all\n---\n", "displaced", { outcome }),
    fails(`«\n»${block("mode: all")}`, "blankLines", { outcome }, { fix: ["\n", ""] }),
    fails("«----»\nmode: all\n---\n", "malformedFence", { outcome }),
    fails("«---js»\n{ mode: 'all' }\n---\n", "scriptBlock"),
    fails(block("options: «sk-secret»"), "refusedValue", refused("options", "an object", "this string")),
    fails(block("description: «2024-01-01»"), "refusedValue", refused("description", "a string", "a date")),
    fails(
      block("steps: «0»"),
      "refusedValue",
      refused("steps", "a whole number above 0", "0", "OpenCode skips this agent"),
      {
        file: ".opencode/modes/probe.md",
      },
    ),
    fails(block('subtask: «"true"»'), "refusedValue", refused("subtask", "true or false", "this string"), {
      file: COMMAND,
    }),
    fails(
      block("permission:\n  webfetch: «{ a: deny }»"),
      "refusedValue",
      refused("permission.webfetch", ACTION, "an object"),
    ),
    fails(
      block("permission:\n  bash:\n    a: «Deny»"),
      "refusedValue",
      refused("permission.bash.a", ACTION, '"Deny"'),
      replaces("Deny", "deny"),
    ),
    fails(
      block("permission:\n  question: «false»"),
      "refusedValue",
      refused("permission.question", ACTION, "false"),
      replaces("false", "deny"),
    ),
    fails(
      block("tools: «Read, Write, Edit»"),
      "refusedValue",
      refused("tools", "a map such as `bash: false`", "this string"),
      replaces(/tools.*/u, 'permission: { "*": deny, read: allow, edit: allow }'),
    ),
    fails(pinned("effort: «huge»"), "refusedEffort", {
      model: `\`${SONNET}\``,
      asked: "huge",
      levels: "`low`, `medium`, `high`, `xhigh` or `max`",
      outcome: "OpenCode fails every call to this agent",
    }),
  ],
});

testRule("no-frontmatter-repair", {
  valid: [passes("---\nmode: all\n---")],
  invalid: [fails("«---»\nmode: all\n", "unterminated", { outcome: "OpenCode finds no prompt" })],
});

testRule("no-lost-text", {
  valid: [passes(block("description: d # why"))],
  invalid: [
    fails(
      block("description: Fix «#12»"),
      "lostComment",
      { key: "description" },
      { suggest: [["quote", {}, "Fix #12", '"Fix #12"']] },
    ),
  ],
});

testRule("valid-json", {
  valid: [
    passes('\uFEFF{ /* ours */ "agent": { "a": { "steps": {env:STEPS}, }, }, }', { file: ".opencode/opencode.jsonc" }),
    passes("", { file: CONFIG }),
  ],
  invalid: [
    fails("«»\n", "emptyJson", { outcome: NO_START }, { file: CONFIG }),
    fails("{ «agent»: {} }", "unquotedKey", { outcome: NO_START }, { fix: ["agent", '"agent"'] }),
  ],
});

testRule("valid-settings", {
  valid: [
    passes(config('"steps": {env:STEPS}, "mode": "{env:MODE}", "description": "{file:~/d.txt}"')),
    passes(config('"prompt": "{file:./p.txt}"'), { siblings: { "p.txt": "The prompt." } }),
    passes('{ "theme": 1, "provider": { "a": { "options": { "apiKey": "{file:key}" } } } }'),
  ],
  invalid: [
    fails(config('"hidden": «"yes"»'), "refusedValue", refused("agent.probe.hidden", "true or false", "this string")),
    fails(
      '{ "agents": { "a": { "steps": «0» } } }',
      "refusedValue",
      refused("agents.a.steps", "a whole number above 0", "0", "OpenCode skips this agent"),
    ),
    fails('{ "command": { «"go"»: {} } }', "missingKey", {
      name: "`command.go`",
      advice: "Add it.",
      key: "template",
      outcome: NO_START,
    }),
    ...[
      ['{ "agent": «[]» }', "`agent`"],
      ["«[]»", "This file"],
    ].map(([code, name]) =>
      fails(
        code,
        "refusedValue",
        { ...refused(name, "an object", "an empty list"), name },
        {
          file: "opencode.json",
          siblings: { ".git/": "" },
        },
      ),
    ),
    fails(config('«"permissions"»: {}'), "nextPermissions"),
    fails(config('"prompt": «"{file:p.txt}"»'), "missingFile", { target: "p.txt" }),
    fails(
      config('"options": «"sk-secret"»'),
      "refusedValue",
      refused("agent.probe.options", "an object", "this string"),
    ),
  ],
});

testRule("no-duplicate-keys", {
  valid: [passes('{ "//": "a", "//": "b" }')],
  invalid: [
    fails('{ «"theme"»: 1, "theme": 2 }', "duplicateKey", { key: "theme" }),
    fails(config('«"steps"»: 1, "steps": 2'), "duplicateKey", { key: "steps" }),
    fails('{ «"agent"»: {}, "agent": {} }', "duplicateKey", { key: "agent" }),
  ],
});

testRule("no-misplaced-definition", {
  valid: [passes(block("description: d"), { file: ".opencode/agent/team/a.md" })],
  invalid: [
    [".opencode/agents/a.MD", "reads only files that end in a lowercase `.md`", "Rename it."],
    [".opencode/modes/team/a.md", "looks in no subfolder for modes", "Move it to `.opencode/agents`."],
  ].map(([file, because, advice]) => fails("---\ndescription: d\n«---»\n", "neverRead", { because, advice }, { file })),
});

testRule("no-unreadable-input", {
  valid: [passes(pinned(""), { siblings: { [CONFIG]: "{}" } })],
  invalid: [
    fails(
      "---\n«---»\n",
      "unreadableSibling",
      { path: CONFIG, reason: "it is not a JSON object" },
      { siblings: { [CONFIG]: "[]" } },
    ),
  ],
});
