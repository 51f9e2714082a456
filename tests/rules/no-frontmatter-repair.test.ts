import { agent, AGENT, COMMAND, definition } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

const errors = [{ messageId: "repairedValue" }];

function quotes(key, value, quoted = `"${value}"`) {
  return { name: value, code: definition(`${key}: «${value}»`), output: definition(`${key}: ${quoted}`), errors };
}

/** What the fix makes of another line in the block. */
function beside(name, line, fixed = line) {
  return {
    name,
    code: definition(line, "summary: «see: below»"),
    output: definition(fixed, 'summary: "see: below"'),
    errors,
  };
}

/** A command whose closing fence may be missing. The quotes go around the marks, and only as a suggestion. */
function mayBePrompt(lines) {
  const code = `---\ndescription: Deploy\n${lines}\n---\nGo`;
  const suggestions = [{ messageId: "mend", output: code.replace(/[«»]/gu, '"') }];
  return { name: lines, file: COMMAND, code, output: null, errors: [{ messageId: "repairedValue", suggestions }] };
}

testRule("no-frontmatter-repair", {
  file: AGENT,
  valid: [
    { name: "valid YAML", code: agent('summary: "see: below"', "model: opus # why") },
    { name: "a block that repair cannot save is an error elsewhere", code: definition("description: Examples:") },
    { name: "so is a value that is both invalid and corrupted", code: agent("tools: * # all") },
    { name: "quotes that a stray fence leaves open", code: definition('description: "Use when: a --- b"') },
    { name: "half of a value is not quoted", code: definition("description: Use when: a --- b") },
  ],
  invalid: [
    quotes("description", "Use when: x"),
    quotes("description", "Use when: issue #12 is open"),
    quotes("description", "🔍 用途: 確認\u3000"),
    quotes("description", `Use when: C:\\dir isn't "x"`, `'Use when: C:\\dir isn''t "x"'`),
    quotes("tools", "*"),
    { ...quotes("argument-hint", "[a] [b]"), file: COMMAND },
    {
      name: "CRLF, a BOM and trailing spaces stay",
      code: "\uFEFF---\r\ndescription:  «a: b»  \r\n---\r\nx: y: z\r\n",
      output: '\uFEFF---\r\ndescription:  "a: b"  \r\n---\r\nx: y: z\r\n',
      errors,
    },
    beside("prose with a hash", "description: Fix issue #12 now", 'description: "Fix issue #12 now"'),
    beside("prose with a leading `!`", "description: !Careful now", 'description: "!Careful now"'),
    beside("a name with a number", "name: Agent #1", 'name: "Agent #1"'),
    beside("a hash in a specifier", "tools: Bash(echo #x), Read", 'tools: "Bash(echo #x), Read"'),
    beside("a hash in the team's own key", "ticket: see #12", 'ticket: "see #12"'),
    beside("a key that no host reads", "motto: !careful now", 'motto: "!careful now"'),
    beside("a comment on a setting", "model: opus # why"),
    beside("a comment on the team's own key", "version: 2 # bump"),
    beside("a mapping", "meta: {a: b}"),
    beside("a hash under a key that the repair pass leaves alone", "k1: see #12"),
    beside("an alias in a list", "base: &base a\ntags: [*base]"),
    mayBePrompt("# Deploy\nTarget: «@package.json»"),
    mayBePrompt("Usage: «/deploy env: prod»\n"),
    mayBePrompt("usage: «/deploy env: prod»\n"),
    mayBePrompt("\n# deploy\n\ntarget: «`prod`»\n"),
    mayBePrompt("\n# Deploy\narguments: «`$1`»"),
    mayBePrompt("\ndescription: «`what` it does»"),
    {
      name: "no quotes are fixed if some may be the prompt's",
      code: definition("description: «a: b»", "", "Ticket: see #12"),
      output: null,
      errors: [
        {
          messageId: "repairedValue",
          suggestions: [{ messageId: "mend", output: definition('description: "a: b"', "", 'Ticket: "see #12"') }],
        },
      ],
    },
    {
      name: "Claude Code's own keys in a block with gaps",
      code: definition("tools: «*»", "", "# Why", "description: a: b"),
      output: definition('tools: "*"', "", "# Why", 'description: "a: b"'),
      errors,
    },
    {
      name: "a broken list is not made a string",
      code: definition("tags: «[a, b»"),
      errors: [
        { messageId: "repairedValue", suggestions: [{ messageId: "mend", output: definition('tags: ["a", "b"]') }] },
      ],
    },
    {
      name: "tabs",
      code: agent("tools:", "«\t»- Read", "\t- Edit"),
      errors: [
        {
          messageId: "repairedYaml",
          data: { reason: "Tabs are not allowed as indentation" },
          suggestions: [{ messageId: "mend", output: agent("tools:", "  - Read", "  - Edit") }],
        },
      ],
    },
  ],
});
