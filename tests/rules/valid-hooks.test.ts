import { agent, AGENT, definition, PLUGIN, PLUGIN_AGENT, SKILL } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

const HANDLER = "{ type: command, command: ./check }";

function skipped(line, problem) {
  return { name: problem, code: agent(line), errors: [{ messageId: "fatalHook", data: { problem } }] };
}

function inGuard(handler, problem) {
  return skipped(`hooks: { PreToolUse: [{ hooks: [${handler}] }] }`, problem);
}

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
    skipped("hooks: «[]»", "`hooks` must map event names to lists, not be an empty list"),
    skipped("hooks: «./check»", "`hooks` must map event names to lists, not be this string"),
    skipped(`«PreToolUse»: [{ hooks: [${HANDLER}] }]`, "`PreToolUse` must be directly under `hooks`"),
    {
      ...skipped(`hook: { «PreToolUse»: [{ hooks: [${HANDLER}] }] }`, "`PreToolUse` must be directly under `hooks`"),
      name: "under another key",
    },
    skipped(`hooks: { PreToolUse: «{ hooks: [${HANDLER}] }» }`, "`PreToolUse` must be a list, not an object"),
    skipped(
      "hooks: { PreToolUse: [«{ matcher: Bash, command: ./check }»] }",
      "`PreToolUse[0]` has no inner `hooks` list",
    ),
    skipped(
      `hooks: { PreToolUse: [{ matcher: «[Bash]», hooks: [${HANDLER}] }] }`,
      "`PreToolUse[0].matcher` must be a string, not a list",
    ),
    inGuard("«./check»", "`PreToolUse[0].hooks[0]` must be an object, not this string"),
    inGuard("«{ command: ./check }»", "`PreToolUse[0].hooks[0]` has no `type`"),
    inGuard(`${HANDLER}, «{ type: command }»`, "`PreToolUse[0].hooks[1]` has no `command`"),
    inGuard(
      "{ type: «shell», command: ./check }",
      '`PreToolUse[0].hooks[0].type` must be `command`, `http`, `mcp_tool`, `prompt` or `agent`, not "shell"',
    ),
    inGuard(
      "{ type: command, command: ./check, timeout: «soon» }",
      "`PreToolUse[0].hooks[0].timeout` must be a number above 0, not this string",
    ),
  ],
});
