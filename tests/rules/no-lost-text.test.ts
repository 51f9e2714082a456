import { agent, AGENT, definition, SKILL } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

function loses(messageId, key, marked, file = AGENT) {
  const output = definition(`${key}: "${marked.replace(/[«»]/gu, "")}"`);
  return {
    name: `${key}: ${marked}`,
    file,
    code: definition(`${key}: ${marked}`),
    errors: [{ messageId, data: { key }, suggestions: [{ messageId: "quote", output }] }],
  };
}

function spills(name, ...lines) {
  return { name, code: definition(...lines), errors: [{ messageId: "lostAfterDashes" }] };
}

testRule("no-lost-text", {
  file: AGENT,
  valid: [
    { name: "real comments", code: definition("description: Reviews code # reword", "model: opus #why") },
    { name: "a hash inside a word", code: definition("description: Reviews C# code") },
    { name: "quotes", code: definition('description: "Fix issue #12" #x') },
    { name: "a block scalar", code: definition("description: > #x", "  Fix issue #12") },
    { name: "the repair pass keeps the line whole", code: definition("description: Use when: issue #12") },
    { name: "an anchor that is used", code: definition("description: &text Reviews", "summary: *text") },
    { name: "a string tag", code: definition("description: !!str 12") },
    { name: "the team's own key", code: agent("ticket: see #12") },
    { name: "lost keys are an error elsewhere", code: definition("description: a --- b", "model: opus") },
    { name: "so is part of a setting", code: agent("tools: Read --- Edit") },
    { name: "dashes in a last comment", code: agent("# --- end ---") },
    { name: "an indented fence above a heading", code: "---\ndescription: d\n  ---\n# Role\n\n---\n" },
  ],
  invalid: [
    {
      name: "an example that YAML takes for a key",
      code: definition("description: Use it", "", "«<example>Context: a new file</example>»"),
      errors: [
        {
          messageId: "lostExample",
          suggestions: [
            {
              messageId: "useBlockScalar",
              output: definition("description: |-", "  Use it", "", "  <example>Context: a new file</example>"),
            },
          ],
        },
      ],
    },
    loses("lostComment", "description", "🔍 Fix issue «#12 now»"),
    loses("lostComment", "description", "«#1 reviewer»"),
    loses("lostComment", "description", "Counts the «# signs»"),
    loses("lostComment", "description", "Reports «# of tests»"),
    loses("lostComment", "name", "Agent «#1»"),
    loses("lostComment", "argument-hint", "<repo> «#issue»", SKILL),
    loses("lostComment", "allowed-tools", "Bash(echo «#x), Read»", SKILL),
    loses("lostPrefix", "description", "«!Careful» with this"),
    loses("lostPrefix", "description", "«&more» on issue #12"),
    {
      name: "CRLF",
      code: "---\r\ndescription: Fix «#12»\r\n---\r\n",
      errors: [
        {
          messageId: "lostComment",
          data: { key: "description" },
          suggestions: [{ messageId: "quote", output: '---\r\ndescription: "Fix #12"\r\n---\r\n' }],
        },
      ],
    },
    {
      name: "a value over two lines has no suggestion",
      code: definition("description: Fix", "  issue «#12»"),
      errors: [{ messageId: "lostComment", data: { key: "description" }, suggestions: [] }],
    },
    spills("dashes in the last value", "description: a «---» b"),
    spills("dashes that end a line of it", "description: a «---»", "  b"),
    spills("a rule in a block scalar", "description: |", "  a", "  «---»", "  b"),
  ],
});
