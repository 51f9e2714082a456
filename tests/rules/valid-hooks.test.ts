import { agent, AGENT, definition, PLUGIN, PLUGIN_AGENT, SKILL } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

const HANDLER = "{ type: command, command: ./check }";

const SHAPE = "The shape is `Event: [{ matcher, hooks: [{ type, command }] }]`.";
const EVENTS = "an object that maps event names to lists";

function skipped(line, [messageId, data]) {
  return {
    name: line,
    code: agent(line),
    errors: [{ messageId, data: { ...data, outcome: "Claude Code skips this agent" } }],
  };
}

function inGuard(handler, fault) {
  return skipped(`hooks: { PreToolUse: [{ hooks: [${handler}] }] }`, fault);
}

const refused = (name, expected, actual, advice = "") => [
  "refusedValue",
  { name: `\`${name}\``, expected, actual, advice: advice && ` ${advice}` },
];
const missing = (name, key, advice = "Add it.") => ["missingKey", { name: `\`${name}\``, key, advice }];
const STRAY = ["strayGuard", { key: "PreToolUse" }];

testRule("valid-hooks", {
  file: AGENT,
  valid: [
    { name: "a guard", code: agent(`hooks: { PreToolUse: [{ matcher: Bash, hooks: [${HANDLER}] }] }`) },
    {
      name: "every other type of handler, and a key of the team's",
      code: agent(
        "hooks:",
        "  PreToolUse:",
        "    - hooks:",
        "        - { type: http, url: https://example.com, headers: { A: b } }",
        "        - { type: mcp_tool, server: db, tool: check }",
        "        - { type: prompt, prompt: Is it safe, timeout: 1.5 }",
        "        - { type: agent, prompt: Is it safe, owner: platform }",
      ),
    },
    { name: "an empty mapping", code: agent("hooks: {}") },
    { name: "an empty value", code: agent("hooks:") },
    { name: "another malformed event loads", code: agent("hooks: { Stop: ./check, constructor: 1 }") },
    { name: "a plugin's agent ignores hooks", file: PLUGIN_AGENT, siblings: PLUGIN, code: agent("hooks: []") },
    { name: "a skill loads", file: SKILL, code: definition("hooks: []") },
  ],
  invalid: [
    skipped("hooks: «[]»", refused("hooks", EVENTS, "an empty list", SHAPE)),
    skipped("hooks: «./check»", refused("hooks", EVENTS, "this string", SHAPE)),
    skipped(`«PreToolUse»: [{ hooks: [${HANDLER}] }]`, STRAY),
    skipped(`hook: { «PreToolUse»: [{ hooks: [${HANDLER}] }] }`, STRAY),
    skipped(`hooks: { PreToolUse: «{ hooks: [${HANDLER}] }» }`, refused("PreToolUse", "a list", "an object", SHAPE)),
    skipped("hooks: { PreToolUse: [«{ matcher: Bash, command: ./check }»] }", missing("PreToolUse[0]", "hooks", SHAPE)),
    skipped(
      `hooks: { PreToolUse: [{ matcher: «[Bash]», hooks: [${HANDLER}] }] }`,
      refused("PreToolUse[0].matcher", "a string", "a list"),
    ),
    inGuard("«./check»", refused("PreToolUse[0].hooks[0]", "an object", "this string")),
    inGuard("«{ command: ./check }»", missing("PreToolUse[0].hooks[0]", "type")),
    inGuard(`${HANDLER}, «{ type: command }»`, missing("PreToolUse[0].hooks[1]", "command")),
    inGuard(
      "{ type: «shell», command: ./check }",
      refused("PreToolUse[0].hooks[0].type", "`command`, `http`, `mcp_tool`, `prompt` or `agent`", '"shell"'),
    ),
    inGuard(
      "{ type: command, command: ./check, timeout: «soon» }",
      refused("PreToolUse[0].hooks[0].timeout", "a number above 0", "this string"),
    ),
  ],
});
