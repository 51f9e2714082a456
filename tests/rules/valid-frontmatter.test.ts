import { agent, AGENT, COMMAND, definition, PLUGIN, PLUGIN_AGENT, SKILL } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

const outcome = "Claude Code skips this agent";
const inCommand = { outcome: "Claude Code runs this command with none of its settings" };
const KEYS = "name: a\ndescription: d\n";
const REPAIRED = "description: Use when: x";
const QUOTED = 'description: "Use when: x"';
const NEXT = "eslint-disable-next-line";
const NESTED = "Nested mappings are not allowed in compact mappings";
const crlf = (text) => text.replaceAll("\n", "\r\n");

function fenced(name, messageId, code, output) {
  return { name, code, errors: [{ messageId, data: { outcome }, suggestions: [{ messageId: "addFences", output }] }] };
}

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
    errors: [{ messageId: "invalidYaml", data: { reason, outcome }, suggestions }],
  };
}

function runsOn(name, lines, suggested) {
  const {
    errors: [{ suggestions }],
    ...rest
  } = unreadable(name, undefined, lines, suggested);
  return { ...rest, errors: [{ messageId: "runsOn", data: { outcome }, suggestions }] };
}

function swallows(name, prompt) {
  return {
    name,
    file: COMMAND,
    code: `---\ndescription: Deploy\n${prompt}\n---\nMore.\n`,
    output: null,
    errors: [{ messageId: "swallowsPrompt" }],
  };
}

function directive(name, code, output, messageId = "directiveInBlock") {
  return { name, code, output, errors: code.match(/«/gu).map(() => ({ messageId })) };
}

function corrupted(key, value, fixed = value) {
  return {
    name: `the repair pass corrupts ${key}: ${value}`,
    code: definition(REPAIRED, `${key}: «${value}»`),
    output: definition(QUOTED, `${key}: ${fixed}`),
    errors: [
      {
        messageId: "corrupted",
        data: { key, actual: JSON.stringify(value), consequence: key === "hooks" ? ", so it skips this agent" : "" },
      },
    ],
  };
}

testRule("valid-frontmatter", {
  file: AGENT,
  valid: [
    {
      name: "sections between keys",
      code: agent("", "## Model", "", "model: opus", "", "## Tools", "tools: Read", ""),
    },
    {
      name: "the team's own keys, set apart",
      code: agent("", "## Ours", "owner: the platform team", "tags:", "- a b", "", "- c"),
    },
    { name: "capitalised keys of the team's", code: agent("", "# Credits", "Author: Team A", "Version: 2") },
    { name: "comments below the last key", code: agent("", "# Add tools later", "# tools: Read", "") },
    ...[
      "## Optional settings\n# color: red",
      "\n# Inherits all tools\n",
      "\nAuthor: Jane Doe\n",
      "\n## Credits\nLast reviewed by: the platform team.\n",
      "\n## Credits\nAuthor: @jane",
      'usage: "Write !`date` to inject it"',
    ].flatMap((end) => [
      { name: `a closed block that ends in ${end}`, code: agent("model: opus", end) },
      { name: `a repaired block that ends in ${end}`, code: definition(REPAIRED, "model: opus", end) },
    ]),
    ...[
      `description: |\n  Write\n  // ${NEXT} agent-config/a\n  above it`,
      `description: >\n  // ${NEXT} agent-config/a`,
      `description: !!str |\n  // ${NEXT} agent-config/a`,
      `description: Removes\n  // ${NEXT} no-console`,
      'description: "Write // eslint-disable-line agent-config/a"',
      `hooks:\n  Stop:\n    - command: |\n        // ${NEXT} agent-config/a\n        run()`,
      "model: opus # not // eslint-disable-line agent-config/a",
    ].map((lines) => ({ name: `a directive that is text: ${lines}`, code: definition(lines) })),
    {
      name: "a directive for JavaScript in a description",
      code: definition("description: |", "  Removes", `  // ${NEXT} no-console`, "x: Not // eslint-disable"),
    },
    { name: "a directive in a command without frontmatter", file: COMMAND, code: "/* eslint-disable */\nDeploy.\n" },
    { name: "a misplaced file is not read", file: ".claude/skills/notes.md", code: "---\nnotes\n" },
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
    { name: "an empty file", code: "«»\n", errors: [{ messageId: "emptyFile" }] },
    skipped("UTF-16", "notUtf8", "«»\uFFFD\uFFFD-\0-\0-\0"),
    skipped("no frontmatter", "noFrontmatter", "«Review it.»\nThen report.\n"),
    {
      name: "a plugin's agent fails open",
      file: PLUGIN_AGENT,
      siblings: PLUGIN,
      code: "«Review it.»\n",
      errors: [
        {
          messageId: "noFrontmatter",
          data: { outcome: "Claude Code loads this plugin agent on its caller's model with every tool" },
        },
      ],
    },

    skipped("blank lines first", "blankLines", `«\n \n»${agent()}`, agent()),
    skipped("very many blank lines", "blankLines", `«${"\n".repeat(50)}»${agent()}`, agent()),
    skipped("a space first, after a BOM", "blankLines", `\uFEFF« »${crlf(agent())}`, `\uFEFF${crlf(agent())}`),
    skipped("a title first", "displaced", `# Reviewer\n«---»\n${KEYS}---\n`),
    ...["----", "---yaml", "--- # x", "+++", "—"].map((fence) =>
      skipped(fence, "malformedFence", `«${fence}»\n${KEYS}---\n`),
    ),
    fenced("no opening fence", "missingFence", "«name: a»\ndescription: d\n---\n", `---\n${KEYS}---\n`),
    fenced(
      "no fence, and a rule in the prompt",
      "unfenced",
      "\n«name: a»\ndescription: d\n\ntools:\n  - Read\nNote: x\n\n---\nMore.\n",
      `---\n${KEYS}\ntools:\n  - Read\n---\nNote: x\n\n---\nMore.\n`,
    ),
    fenced("no fence, with CRLF", "unfenced", crlf("«name: a»\ndescription: d\n# A\n"), crlf(`---\n${KEYS}---\n# A\n`)),
    skipped(
      "no fence above a key that it would shut out",
      "unfenced",
      "«name: a»\ndescription: d\n# why\ntools: Read\n",
    ),
    skipped("no fence around keys that are not YAML", "unfenced", "«name: a»\ndescription: d\n  b: [\n- c\n"),
    skipped("a prompt that starts with one key", "noFrontmatter", "«model: the data first»\nThen go on.\n"),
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

    runsOn(
      "unindented lines, above the team's own keys",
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
    runsOn("a block scalar that loses its indent", ["description: >", "  a", "  b", "«c»", "name: a"], {
      useBlockScalar: ["description: >", "  a", "  b", "  c", "name: a"],
    }),
    runsOn("dialogue that passes for keys is not fixed", ["description: Examples:", "«user: hi»"], {
      useBlockScalar: ["description: |-", "  Examples:", "  user: hi"],
      mend: ['description: "Examples:"', "user: hi"],
    }),
    unreadable("two quoted words", "Unexpected scalar at node end", ['description: "a" «and "b"»'], {
      mend: [`description: '"a" and "b"'`],
    }),
    unreadable("a bad escape", "Invalid escape sequence \\q", ['description: "C:«\\q"»'], {
      mend: ["description: 'C:\\q'"],
    }),
    unreadable("an apostrophe", "Unexpected scalar at node end", ["description: 'it'«s ok'»"], {
      mend: [`description: "it's ok"`],
    }),
    unreadable("an unclosed quote", 'Missing closing "quote', ['description: «"a»', "model: opus"], {
      mend: [`description: '"a'`, "model: opus"],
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
      errors: [{ messageId: "corrupted", data: { key: "model", actual: '"*tier"', consequence: "" } }],
    },
    {
      name: "a list that becomes one string",
      file: SKILL,
      code: definition("paths: «[**/*.ts, *.js]»"),
      errors: [
        {
          messageId: "corrupted",
          data: { key: "paths", actual: '"[**/*.ts, *.js]"', consequence: "" },
          suggestions: [{ messageId: "mend", output: definition('paths: ["**/*.ts", "*.js"]') }],
        },
      ],
    },

    runsOn(
      "examples below a blank line, at the end of the block",
      ["description: Use it", "", "«<example>»", "Context: a", "</example>", ""],
      { useBlockScalar: ["description: |-", "  Use it", "", "  <example>", "  Context: a", "  </example>", ""] },
    ),

    swallows("a prompt that the repair pass reads", "\n«## Context»\nStatus: !`git status`"),
    swallows("an injected command, with no gap", "«status: !`git status`»\ncontext: all"),
    swallows("an injected command below labels", "\n«## Context»\nBranch: main\nStatus: !`git status`"),
    swallows("another script", "\n«## 状況»\n状態: 良好\nLog: !`git log`"),
    swallows("a directive in the prompt", "\n«## Context»\nStatus: !`date` // eslint-disable-line agent-config/a"),
    ...["## Optional settings\n# color: red", "\nAuthor: Jane Doe\n"].map((end) =>
      skipped(`another fault above ${end}`, "missingSpace", agent("«model:haiku»", end), agent("model: haiku", end)),
    ),
    ...["\n## Context\nExamples:: a:", "\nYou deploy.\n", "\nYou deploy.", "\n## Steps\n```\nname: x\n```"].map(
      (prompt) => skipped(`an unreadable prompt: ${prompt}`, "closedLate", `«---»\n${KEYS}${prompt}\n---\n`),
    ),

    directive("above a key", agent(`«// ${NEXT} a/b»`, "model: x"), agent(`# ${NEXT} a/b`, "model: x")),
    directive(
      "as part of a key",
      agent(`«// ${NEXT} a/b -- why: because»`, "model: x"),
      agent(`# ${NEXT} a/b -- why: because`, "model: x"),
    ),
    directive(
      "as part of a value",
      agent("tools:", `  «// ${NEXT} a/b»`, "  - x"),
      agent("tools:", `  # ${NEXT} a/b`, "  - x"),
    ),
    directive(
      "several, with CRLF",
      crlf(agent("«/* eslint-disable a/b, a/c -- why */»", "model: x", "«// eslint-enable»")),
      crlf(agent("# eslint-disable a/b, a/c -- why", "model: x", "# eslint-enable")),
    ),
    directive(
      "at the end of a line",
      agent("model: x «// eslint-disable-line agent-config/a»"),
      agent("model: x # eslint-disable-line agent-config/a"),
    ),
    directive(
      "with dashes that would end the block",
      agent(`«// ${NEXT} a/b --- why»`, "model: x"),
      agent(`# ${NEXT} a/b -- why`, "model: x"),
    ),
    ...["tools: >", "tools:"].map((head) =>
      directive(
        `in the middle of ${head}`,
        agent(head, "  Read", `  «// ${NEXT} agent-config/a -- why»`, "  x", "model: x"),
        agent(
          "# eslint-disable agent-config/a -- why",
          head,
          "  Read",
          "  x",
          "# eslint-enable agent-config/a",
          "model: x",
        ),
      ),
    ),
    {
      name: "unquoted prose may be meant, so the change is a suggestion",
      code: definition(`${REPAIRED} «// eslint-disable-line agent-config/a»`),
      errors: [
        {
          messageId: "directiveInBlock",
          suggestions: [
            {
              messageId: "replace",
              data: { replacement: "# eslint-disable-line agent-config/a" },
              output: definition("# eslint-disable agent-config/a", REPAIRED, "# eslint-enable agent-config/a"),
            },
          ],
        },
      ],
    },
    directive(
      "beside one that is text",
      definition(`«// ${NEXT} a/b»`, "description: |", `  // ${NEXT} agent-config/a`),
      definition(`# ${NEXT} a/b`, "description: |", `  // ${NEXT} agent-config/a`),
    ),
    directive(
      "beside one that may be text, in an unreadable block",
      definition("description: Write", `  // ${NEXT} agent-config/a`, "tools:", "  - a", `  «// ${NEXT} a/b»`, "  - b"),
      definition("description: Write", `  // ${NEXT} agent-config/a`, "tools:", "  - a", `  # ${NEXT} a/b`, "  - b"),
    ),
    directive(
      "in the middle of a setting, with CRLF",
      crlf(agent("tools: >", `  «// ${NEXT} agent-config/a»`, "  x")),
      crlf(agent("# eslint-disable agent-config/a", "tools: >", "  x", "# eslint-enable agent-config/a")),
    ),
    directive(
      "above the block",
      `«/* eslint-disable a/b */»\n${definition("name: a")}`,
      definition("# eslint-disable a/b", "name: a"),
      "directiveAboveBlock",
    ),
    directive(
      "several above the block, with CRLF and a BOM",
      `\uFEFF${crlf(`«/* eslint-disable a/b */\n\n// ${NEXT} a/c -- why»\n${definition("name: a")}`)}`,
      `\uFEFF${crlf(definition("# eslint-disable a/b", "# eslint-disable a/c -- why", "name: a"))}`,
      "directiveAboveBlock",
    ),
    {
      ...directive(
        "in a misplaced file",
        definition("name: a", `«// ${NEXT} a/b»`),
        definition("name: a", `# ${NEXT} a/b`),
      ),
      file: ".claude/skills/a/skill.md",
    },
  ],
});
