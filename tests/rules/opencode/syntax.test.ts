import { testRule } from "../../support/rule-tester.js";
import { AGENT, block, COMMAND, config, CONFIG, fails, passes, pinned, replaces, said } from "./cases.js";

const outcome = "this agent loads without its model and its limits";
const NO_START = "OpenCode does not start";
const REPAIRED = said(
  "This is not valid YAML, and OpenCode's repair of it lasts only until a reload",
  `from then on ${outcome}`,
  "Quote the value.",
);
const ACTION = "`allow`, `ask` or `deny`";
const refused = (name, expected, actual, outcome = NO_START) => ({ name, expected, actual, outcome });

testRule("valid-frontmatter", {
  valid: [
    "The prompt.\n",
    "",
    "An example:\n\n---\nname: x\n---\n",
    "---yaml\nmode: all\n----\n",
    '---json\n{ "mode": "all" }\n---\n',
    block('description: "runs\non"\nname: 12\nprompt: [1]\ncolor: "#FF5733"'),
    block("description: |\n  a\n  ---\n  b\npermission:\n  <<: { edit: deny }\n  db_*: ask"),
  ].map((code) => passes(code)),
  invalid: [
    fails(block("description: «Use when: x»"), "refusedFrontmatter", REPAIRED, { fix: [/Use.*/u, '"$&"'] }),
    fails(block("description: «Use when: x»\n    more"), "refusedFrontmatter", REPAIRED, {
      fix: ["Use", "|-\n    Use"],
    }),
    fails(`\uFEFF${block("description: «a: b»")}`, "needsQuotes", { outcome }, { fix: ["a: b", '"a: b"'] }),
    fails(block("a: http://b\n«a: c»"), "invalidYaml", {
      reason: "Map keys must be unique",
      outcome: "OpenCode skips this file",
    }),
    fails(
      block("description: «@team»"),
      "invalidYaml",
      {
        reason: "Plain value cannot start with reserved character @",
        outcome: "this command loses its settings and sends them as part of its prompt",
      },
      { file: COMMAND, suggest: [["quote", {}, "@team", '"@team"']] },
    ),
    fails("«---»\nmode: all\n\nThe prompt.\n", "unterminated", { outcome }),
    fails("<!-- generated -->\n«---»\nmode: all\n---\n", "displaced", { outcome }),
    fails(`«\n»${block("mode: all")}`, "blankLines", { outcome }, { fix: ["\n", ""] }),
    fails("«----»\nmode: all\n---\n", "malformedFence", { outcome }),
    fails(
      "«---js»\n{ mode: 'all' }\n---\n",
      "refusedFrontmatter",
      said("OpenCode runs this block as JavaScript", "it cannot be checked", "Write it as YAML."),
    ),
    fails(block("description: «2024-01-01»"), "refusedKeyValue", refused("description", "a string", "a date")),
    fails(
      block("steps: «0»"),
      "refusedKeyValue",
      refused("steps", "a whole number above 0", "0", "OpenCode skips this agent"),
      {
        file: ".opencode/modes/probe.md",
      },
    ),
    fails(block('subtask: «"true"»'), "refusedKeyValue", refused("subtask", "true or false", '"true"'), {
      file: COMMAND,
    }),
    fails(
      block("permission:\n  webfetch: «{ a: deny }»"),
      "refusedKeyValue",
      refused("permission.webfetch", ACTION, "an object"),
    ),
    fails(
      block("permission:\n  bash:\n    a: «Deny»"),
      "refusedKeyValue",
      refused("permission.bash.a", ACTION, '"Deny"'),
      replaces("Deny", "deny"),
    ),
    fails(
      block("permission:\n  question: «false»"),
      "refusedKeyValue",
      refused("permission.question", ACTION, "false"),
      replaces("false", "deny"),
    ),
    fails(
      block("tools: «Read, Write, Edit»"),
      "refusedKeyValue",
      refused("tools", "a map such as `bash: false`", '"Read, Write, Edit"'),
      replaces(/tools.*/u, 'permission: { "*": deny, read: allow, edit: allow }'),
    ),
    fails(
      pinned("effort: «huge»"),
      "refusedKeyValue",
      refused("effort", "`low`, `medium`, `high`, `xhigh` or `max`", '"huge"', "every call to this agent fails"),
    ),
    fails(
      block("agent: «prboe»"),
      "refusedFrontmatter",
      said("This project has no agent named `prboe`", "this command fails", "Use `probe`."),
      {
        file: COMMAND,
        siblings: { [AGENT]: "" },
        ...replaces("prboe", "probe"),
      },
    ),
    fails(
      block("agent: «plan»"),
      "refusedFrontmatter",
      said("`plan` is disabled", "this command fails", "Name another agent."),
      {
        file: COMMAND,
        siblings: { [CONFIG]: '{ "agent": { "plan": { "disable": true } } }' },
      },
    ),
  ],
});

testRule("no-frontmatter-repair", {
  valid: [passes("---\nmode: all\n---")],
  invalid: [
    fails(
      "«---»\nmode: all\n",
      "readLeniently",
      said("This `---` is never closed", "OpenCode finds no prompt", "Add a `---` line below the keys."),
    ),
  ],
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
    fails("«»\n", "emptyJson", { outcome: "it does not start" }, { file: CONFIG }),
    fails("{ «agent»: {} }", "unquotedKey", { outcome: "it does not start" }, { fix: ["agent", '"agent"'] }),
  ],
});

testRule("valid-settings", {
  valid: [
    passes(config('"steps": {env:STEPS}, "mode": "{env:MODE}", "description": "{file:~/d.txt}"')),
    passes(config('"prompt": "{file:./p.txt}"'), { siblings: { "p.txt": "The prompt." } }),
    passes('{ "theme": 1, "provider": { "a": { "options": { "apiKey": "{file:key}" } } } }'),
  ],
  invalid: [
    fails(config('"hidden": «"yes"»'), "refusedSettingValue", refused("agent.probe.hidden", "true or false", '"yes"')),
    fails(
      '{ "agents": { "a": { "steps": «0» } } }',
      "refusedSettingValue",
      refused("agents.a.steps", "a whole number above 0", "0", "OpenCode skips this agent"),
    ),
    fails('{ "command": { «"go"»: {} } }', "missingSetting", {
      name: "command.go",
      key: "template",
      outcome: NO_START,
    }),
    ...[
      ['{ "agent": «[]» }', "`agent` is an empty list"],
      ["«[]»", "This file holds an empty list"],
    ].map(([code, problem]) =>
      fails(code, "refusedSetting", said(problem, NO_START, "Write an object."), {
        file: "opencode.json",
        siblings: { ".git/": "" },
      }),
    ),
    fails(
      config('«"permissions"»: {}'),
      "refusedSetting",
      said("`permissions` belongs to the next major version", NO_START, "Use `permission`."),
    ),
    fails(
      config('"prompt": «"{file:p.txt}"»'),
      "refusedSetting",
      said("`p.txt` does not exist", NO_START, "Give its path from this file's folder."),
    ),
  ],
});

testRule("no-duplicate-keys", {
  valid: [passes('{ "theme": 1, "theme": 2 }')],
  invalid: [
    fails(config('«"steps"»: 1, "steps": 2'), "duplicateKey", { key: "steps" }),
    fails('{ «"agent"»: {}, "agent": {} }', "duplicateKey", { key: "agent" }),
  ],
});

testRule("no-misplaced-definition", {
  valid: [passes(block("description: d"), { file: ".opencode/agent/team/a.md" })],
  invalid: [
    [".opencode/agents/a.MD", "OpenCode reads only files that end in a lowercase `.md`", "Rename it."],
    [".opencode/modes/team/a.md", "OpenCode looks in no subfolder for modes", "Move it to `.opencode/agents`."],
  ].map(([file, problem, advice]) =>
    fails("---\ndescription: d\n«---»\n", "neverRead", said(problem, "it never loads this file", advice), { file }),
  ),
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
