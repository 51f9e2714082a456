import { agent, AGENT, COMMAND, definition, PLUGIN, PLUGIN_AGENT, SKILL } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

const outcome = "Claude Code skips this agent";
const inCommand = { outcome: "this command runs with none of its settings" };
const KEYS = "name: a\ndescription: d\n";
const REPAIRED = "description: Use when: x";
const QUOTED = 'description: "Use when: x"';
const IMPLICIT_KEY = "Implicit keys need to be on a single line";
const NESTED = "Nested mappings are not allowed in compact mappings";
const crlf = (text) => text.replaceAll("\n", "\r\n");

function skipped(name, messageId, code, output = null) {
  return { name, code, output, errors: [{ messageId, data: { outcome } }] };
}

function cuts(name, keys, ...lines) {
  return { name, code: definition(...lines), errors: [{ messageId: "cutsKeys", data: { keys } }] };
}

function unreadable(name, reason, lines, suggested = {}) {
  const suggestions = Object.entries(suggested).map(([messageId, fixed]) => ({
    messageId,
    output: definition(...fixed),
  }));
  return {
    name,
    code: definition(...lines),
    errors: [{ messageId: "unreadable", data: { reason, outcome }, suggestions }],
  };
}

function corrupted(key, value, fixed = value) {
  return {
    name: `the repair pass corrupts ${key}: ${value}`,
    code: definition(REPAIRED, `${key}: «${value}»`),
    output: definition(QUOTED, `${key}: ${fixed}`),
    errors: [{ messageId: "corrupted", data: { key, actual: JSON.stringify(value) } }],
  };
}

testRule("valid-frontmatter", {
  file: AGENT,
  valid: [
    { name: "CRLF and a BOM", code: `\uFEFF${crlf(agent("model: opus # why"))}` },
    { name: "rules and keys further down the prompt", code: `${agent()}\n---\nmodel: opus\n---\n` },
    { name: "a prompt that opens with a heading", code: `---\n${KEYS}---\n# Role\n\ncontext: all\n\n---\n` },
    { name: "a prompt that opens with a label", code: `---\n${KEYS}---\nNote: be brief\n---\n` },
    { name: "a longer closing fence", code: `---\n${KEYS}----\nText\n` },
    { name: "an indented closing fence", code: `---\n${KEYS}  ---\n# Role\n\nNote: be brief\n---\n` },
    { name: "a closing fence on the last key's line", code: "---\nmodel: opus---\nText.\nNote: be brief\n---\n" },
    { name: "dashes in a last comment", code: agent("model: opus", "# --- end ---") },
    { name: "lost prose is only a warning", code: definition("description: a --- b") },
    { name: "a harmless repair", code: definition(REPAIRED, 'model: "opus" # x', "tools: [Read] # x", "v: 1 # x") },
    { name: "a hash that belongs to the value", code: definition(REPAIRED, "name: Agent #1", "color: #ff0000") },
    { name: "a glob in braces", file: SKILL, code: definition("paths: {src,lib}/**") },
    { name: "a key that skills do not read", file: SKILL, code: definition(REPAIRED, "color: red # x") },
    { name: "a command needs no frontmatter", file: COMMAND, code: "Deploy.\n\n---\n\nThen report.\n\n---\n" },
    { name: "frontmatter in a code sample", file: COMMAND, code: `Write:\n\`\`\`\n---\n${KEYS}---\n\`\`\`\n` },
    { name: "a sample between rules", file: COMMAND, code: `Go.\n\n---\n## Use\n\`\`\`\n${KEYS}\`\`\`\n---\n` },
  ],
  invalid: [
    { name: "an empty file", code: "«»\n", errors: [{ messageId: "empty" }] },
    skipped("UTF-16", "notUtf8", "«»\uFFFD\uFFFD-\0-\0-\0"),
    skipped("no frontmatter", "absent", "«Review it.»\nThen report.\n"),
    {
      name: "a plugin's agent fails open",
      file: PLUGIN_AGENT,
      siblings: PLUGIN,
      code: "«Review it.»\n",
      errors: [
        { messageId: "absent", data: { outcome: "this plugin agent loads on its caller's model with every tool" } },
      ],
    },

    skipped("blank lines first", "blankLines", `«\n \n»${agent()}`, agent()),
    skipped("very many blank lines", "blankLines", `«${"\n".repeat(50)}»${agent()}`, agent()),
    skipped("a space first, after a BOM", "blankLines", `\uFEFF« »${crlf(agent())}`, `\uFEFF${crlf(agent())}`),
    skipped("a title first", "displaced", `# Reviewer\n«---»\n${KEYS}---\n`),
    ...["----", "---yaml", "--- # x", "+++", "—"].map((fence) =>
      skipped(fence, "malformed", `«${fence}»\n${KEYS}---\n`),
    ),
    skipped("no opening fence", "missing", "«name: a»\ndescription: d\n---\n"),
    skipped("lone carriage returns", "carriageReturns", "«---»\rname: a\r---\r"),
    {
      name: "a command with hidden frontmatter",
      file: COMMAND,
      code: "<!-- generated -->\n«---»\nmodel: opus\n---\n",
      errors: [{ messageId: "displaced", data: inCommand }],
    },

    skipped("no closing fence", "unterminated", `«---»\n${KEYS}...\nText\n`),
    skipped("closed by a table", "closedLate", `«---»\n${KEYS}model: opus\n\n# Role\n\nSee:  it\nNow.\n|---|\n`),
    cuts("dashes in a value", "`model` and `tools`", "description: a «---» b", "model: opus", "tools: Read"),
    cuts("dashes in a comment", "`tools`", "name: a", "# «---»- tools ----", "tools: Read"),
    cuts("dashes in a block scalar", "`version`", "description: |", "  a", "  «---»", "  b", "version: 1"),
    cuts("a fence between keys", "`model`", "name: a", "«---»", "", "model: opus"),
    cuts("a quoted key is lost", "`model`", "description: a «---» b", '"model": opus'),
    cuts("indented keys are lost", "`model`", "  description: a «---» b", "  model: opus"),
    {
      name: "dashes in the middle of a list",
      code: agent("disallowedTools:", "  - Bash", "  # «---» files ---", "  - Edit"),
      errors: [{ messageId: "cutsSetting", data: { key: "disallowedTools" } }],
    },
    skipped("dashes in quotes", "cutsValue", definition('description: "a «---» b"', "model: opus")),

    skipped("no space", "missingSpace", crlf(agent("«model:haiku»")), crlf(agent("model: haiku"))),
    skipped(
      "the fix leaves a comment a comment",
      "missingSpace",
      definition("description: Reviews # reword", "«model:haiku»"),
      definition("description: Reviews # reword", "model: haiku"),
    ),
    skipped(
      "a final colon, and prose that the fix would expose",
      "needsQuotes",
      definition("description: «🔍 Examples:»", "initialPrompt: Fix #12"),
      definition('description: "🔍 Examples:"', 'initialPrompt: "Fix #12"'),
    ),
    skipped(
      "a block scalar that the repair pass breaks",
      "needsQuotes",
      definition("description: «Use when: x»", "notes: |", "  a: b: c"),
      definition(QUOTED, "notes: |", "  a: b: c"),
    ),

    unreadable(
      "unindented lines, above the team's own keys",
      IMPLICIT_KEY,
      ["description: Use it", "«<example>»", "user: hi", "", "</example>", "tags:", "  - a", "model: opus"],
      {
        useBlockScalar: [
          "description: |-",
          "  Use it",
          "  <example>",
          "  user: hi",
          "",
          "  </example>",
          "tags:",
          "  - a",
          "model: opus",
        ],
      },
    ),
    unreadable("a colon in an indented line", NESTED, ["description: «Use it»", "  when: asked"], {
      useBlockScalar: ["description: |-", "  Use it", "  when: asked"],
    }),
    unreadable(
      "a block scalar that loses its indent",
      "Implicit map keys need to be followed by map values",
      ["description: >", "  a", "  b", "«c»", "name: a"],
      {
        useBlockScalar: ["description: >", "  a", "  b", "  c", "name: a"],
      },
    ),
    unreadable("dialogue that passes for keys is not fixed", NESTED, ["description: «Examples:»", "user: hi"], {
      useBlockScalar: ["description: |-", "  Examples:", "  user: hi"],
      quote: ['description: "Examples:"', "user: hi"],
    }),
    unreadable("two quoted words", "Unexpected scalar at node end", ['description: "a" «and "b"»'], {
      quote: [`description: '"a" and "b"'`],
    }),
    unreadable("a bad escape", "Invalid escape sequence \\q", ['description: "C:«\\q"»'], {
      quote: ["description: 'C:\\q'"],
    }),
    unreadable("an apostrophe", "Unexpected scalar at node end", ["description: 'it'«s ok'»"], {
      quote: [`description: "it's ok"`],
    }),
    unreadable("an unclosed quote", 'Missing closing "quote', ['description: «"a»', "model: opus"], {
      quote: [`description: '"a'`, "model: opus"],
    }),
    unreadable("a nested fault is not the description's", NESTED, ["description: d", "meta:", "  a: «b: c»"]),
    {
      name: "a block beyond the limits",
      code: agent(`a: ${"[".repeat(200)}${"]".repeat(200)}`).replace("---", "«---»"),
      errors: [{ messageId: "overLimit", data: { reason: "it nests more than 100 levels deep" } }],
    },

    corrupted("model", "haiku # cheap"),
    corrupted("tools", "Read, Edit # not Bash"),
    corrupted("tools", "* # all", '"*" # all'),
    corrupted("hooks", "{Stop: []}"),
    {
      name: "an alias",
      code: definition(REPAIRED, "tier: &tier opus", "model: «*tier»"),
      output: definition(QUOTED, "tier: &tier opus", "model: *tier"),
      errors: [{ messageId: "corrupted", data: { key: "model", actual: '"*tier"' } }],
    },
    {
      name: "a list that becomes one string",
      file: SKILL,
      code: definition("paths: «[**/*.ts, *.js]»"),
      errors: [
        {
          messageId: "corrupted",
          data: { key: "paths", actual: '"[**/*.ts, *.js]"' },
          suggestions: [{ messageId: "quote", output: definition('paths: ["**/*.ts", "*.js"]') }],
        },
      ],
    },
  ],
});
