import { definition } from "../../support/fixtures.js";
import { testRule } from "../../support/rule-tester.js";

const [SHARED, GEMINI, OPENCODE, CODEX, COPILOT] = [".agents", ".gemini", ".opencode", ".codex", ".github"].map(
  (folder) => `${folder}/skills/s/SKILL.md`,
);
const CLAUDE = ".claude/skills/s/SKILL.md";
const STANDALONE = "skills/s/SKILL.md";
const ALL = "Gemini CLI, like OpenCode, Copilot CLI, Codex and Cursor,";
const NAME = "up to 64 ASCII letters, digits, spaces and `-_.:`, with a letter or digit first";
const RELOAD = "OpenCode drops this skill at its next reload";
const NO_NAME = "Give it a name such as `code-reviewer`.";

const skill = (...lines) => definition("name: s", "description: d", ...lines);
const skips = (readers) => `${readers} skips this skill`;
const COLON = definition("name: s", "description: «Use when: x»");
const QUOTED = definition("name: s", 'description: "Use when: x"');
const unmarked = (code) => code.replace(/[«»]/gu, "");
const passes = (name, file, code, siblings) => ({ name, file, code: unmarked(code), siblings });
const fails = (name, file, code, messageId, data, output = null) => ({
  name,
  file,
  code,
  output,
  errors: [{ messageId, data }],
});
const refused = (file, line, readers, name, expected, actual) =>
  fails(`${file}: ${name} is ${actual}`, file, definition(...line), "refusedValue", {
    name: `\`${name}\``,
    advice: "",
    expected,
    actual,
    outcome: skips(readers),
  });

testRule("valid-frontmatter", {
  valid: [
    ...[SHARED, GEMINI, OPENCODE, CODEX, COPILOT, STANDALONE].map((file) => passes(file, file, skill("version: 2"))),
    passes("a fault that some readers survive", SHARED, COLON),
    passes("no name for Codex", CODEX, definition("description: d")),
    passes("numbers for Codex", CODEX, definition("name: 1", "description: 2")),
    passes("no keys for Copilot", COPILOT, "---\n---\nText\n"),
    passes("capitals for Gemini CLI", GEMINI, definition("Name: s", "Description: d")),
    passes(
      "values at Copilot's limits",
      COPILOT,
      definition(`name: ${"a".repeat(64)}`, `description: ${"語".repeat(1024)}`),
    ),
    passes("a byte order mark for Copilot", COPILOT, `\uFEFF${skill()}`),
    passes("a skill whose reader is unknown", STANDALONE, "Text\n"),
    passes("material that only some take for a skill", ".agents/skills/s/example/SKILL.md", "Text\n", {
      [SHARED]: skill(),
    }),
  ],
  invalid: [
    fails("no frontmatter", SHARED, "«Text»\n", "noFrontmatter", { outcome: skips(ALL) }),
    fails("a blank line first", SHARED, `«\n»${skill()}`, "blankLines", { outcome: skips(ALL) }, skill()),
    fails("all who look this deep", ".agents/skills/a/s/SKILL.md", "«Text»\n", "noFrontmatter", {
      outcome: skips("OpenCode, like Copilot CLI, Codex and Cursor,"),
    }),
    fails("a colon for Copilot", COPILOT, COLON, "needsQuotes", { outcome: skips("Copilot CLI") }, QUOTED),
    fails("a colon for OpenCode", OPENCODE, COLON, "needsQuotes", { outcome: RELOAD }, QUOTED),
    fails(
      "broken YAML and no name",
      GEMINI,
      definition("description: «a: b»"),
      "needsQuotes",
      { outcome: skips("Gemini CLI") },
      definition('description: "a: b"'),
    ),
    fails("a key that Codex reads, twice", CODEX, skill("«name: t»"), "invalidYaml", {
      reason: "Map keys must be unique",
      outcome: skips("Codex"),
    }),
    fails("no name", ".opencode/skill/s/SKILL.md", "---\ndescription: d\n«---»\n", "missingKey", {
      name: "This skill",
      advice: NO_NAME,
      key: "name",
      outcome: skips("OpenCode"),
    }),
    fails(
      "a byte order mark",
      CODEX,
      "\uFEFF«---»\ndescription: d\n---\n",
      "hiddenByBom",
      { outcome: skips("Codex") },
      "---\ndescription: d\n---\n",
    ),
    refused(COPILOT, ["argument-hint: «[a]»"], "Copilot CLI", "argument-hint", "text in quotes", "a list"),
    refused(COPILOT, ["name: «a/b»"], "Copilot CLI", "name", NAME, "this string"),
    refused(COPILOT, ["user-invocable: «yes»"], "Copilot CLI", "user-invocable", "true or false", "this string"),
    refused(
      COPILOT,
      ["«allowed-tools»:"],
      "Copilot CLI",
      "allowed-tools",
      "a string or a list of strings",
      "an empty value",
    ),
    refused(
      COPILOT,
      [`description: «${"a".repeat(1025)}»`],
      "Copilot CLI",
      "description",
      "text of at most 1,024 characters",
      "this string",
    ),
    refused(
      CODEX,
      ["description: d", `name: «${"a".repeat(65)}»`],
      "Codex",
      "name",
      "text of at most 64 characters",
      "this string",
    ),
    refused(CODEX, ['description: «""»'], "Codex", "description", "text that is not blank", '""'),
    refused(CODEX, ["description: d", "metadata: «x»"], "Codex", "metadata", "an object", "this string"),
    {
      ...fails("its one reader in use", SHARED, COLON, "needsQuotes", { outcome: RELOAD }, QUOTED),
      siblings: { "opencode.json": "{}" },
    },
    refused(OPENCODE, ["description: d", "name: «2024-01-01»"], "OpenCode", "name", "a string", "a date"),
  ],
});

const lenient = (reader) => ({ outcome: `${reader} loads this skill only because it is lenient` });

testRule("no-frontmatter-repair", {
  valid: [passes("an error", COPILOT, COLON), passes("what one reader would survive", STANDALONE, COLON)],
  invalid: [
    fails("a colon for Gemini CLI", GEMINI, COLON, "needsQuotes", lenient("Gemini CLI"), QUOTED),
    fails("a colon for Codex", CODEX, COLON, "needsQuotes", lenient("Codex"), QUOTED),
    fails("an open block", OPENCODE, "«---»\nname: s\ndescription: d\n", "unterminated", lenient("OpenCode")),
  ],
});

const partial = (name, code, finding, others, output) =>
  fails(name, SHARED, code, "someReaders", { finding, others }, output);

testRule("no-partial-support", {
  valid: [
    passes("an error", OPENCODE, definition("description: d")),
    passes("what some readers do not need", STANDALONE, definition("argument-hint: [a]")),
    passes("what one reader would survive", STANDALONE, COLON),
    passes("a guest that is not in use", CLAUDE, definition("description: d")),
  ],
  invalid: [
    partial(
      "a colon",
      COLON,
      `YAML cannot read this value unquoted, so ${RELOAD}, and ${skips("Copilot CLI, like Cursor,")}. Quote it.`,
      "Gemini CLI, VS Code or Codex",
      QUOTED,
    ),
    partial(
      "another key twice",
      skill("x: 1", "«x: 2»"),
      `The frontmatter is not valid YAML (Map keys must be unique), so ${skips("OpenCode, like Copilot CLI and Cursor,")}. Correct it.`,
      "Gemini CLI, VS Code or Codex",
    ),
    partial(
      "a language",
      skill().replace("---", "«---yaml»"),
      `This line is not exactly \`---\` and does not start the frontmatter, so ${skips("Gemini CLI, like Copilot CLI, Codex and Cursor,")}. Write \`---\` alone on the line.`,
      "OpenCode or VS Code",
    ),
    partial(
      "a byte order mark",
      `\uFEFF${skill().replace("---", "«---»")}`,
      `A byte order mark hides this frontmatter, so ${skips("Codex")}. Save the file without one.`,
      "Gemini CLI, OpenCode, GitHub Copilot or Cursor",
      skill(),
    ),
    partial(
      "no name",
      "---\ndescription: d\n«---»\n",
      `This skill has no \`name\`, so ${skips("Gemini CLI, like OpenCode,")}. ${NO_NAME}`,
      "GitHub Copilot, Codex or Cursor",
    ),
    partial(
      "a name that two readers refuse",
      definition("name: «1»", "description: d"),
      `\`name\` must be a string, not 1, so ${skips("OpenCode, like Copilot CLI,")}.`,
      "Gemini CLI, VS Code, Codex or Cursor",
    ),
    {
      ...fails("a guest that is in use", CLAUDE, "---\ndescription: d\n«---»\n", "someReaders", {
        finding: `This skill has no \`name\`, so ${skips("OpenCode")}. ${NO_NAME}`,
        others: "Claude Code",
      }),
      siblings: { "opencode.json": "{}" },
    },
    fails("no frontmatter", STANDALONE, "«Text»\n", "unknownReader", {
      finding: `This file has no frontmatter, so ${skips(ALL)}. Start it with its settings between two \`---\` lines.`,
    }),
  ],
});

testRule("valid-frontmatter-values", {
  valid: [passes("a name of its own, away from VS Code", CODEX, definition("name: t", "description: d"))],
  invalid: [
    fails("a name that is not the folder's", COPILOT, definition("name: «t»"), "namedByFolder", { folder: "s" }),
  ],
});

const AT_FENCE = "---\nname: s\ndescription: d\n«---»\n";
const TOO_DEEP = {
  reader: "Gemini CLI",
  because: "looks for skills only one folder deep",
  advice: "Move its folder up.",
};

testRule("no-ineffective-scope", {
  valid: [
    passes("a nested skill for Codex", ".codex/skills/a/s/SKILL.md", skill()),
    passes("a skill's material", ".agents/skills/s/example/SKILL.md", skill(), { [SHARED]: skill() }),
  ],
  invalid: [
    fails("a nested skill", ".agents/skills/a/s/SKILL.md", AT_FENCE, "neverRead", {
      ...TOO_DEEP,
      reader: "Gemini CLI, like VS Code,",
    }),
    {
      ...fails("a skill at the top", SHARED, AT_FENCE, "neverRead", {
        reader: "Copilot CLI",
        because: "looks no further than the `SKILL.md` at the top of the skills folder",
        advice: "Move that file into a folder of its own.",
      }),
      siblings: { ".agents/skills/SKILL.md": skill() },
    },
  ],
});

const MISNAMED = {
  reader: "Gemini CLI, like OpenCode, GitHub Copilot, Codex and Cursor,",
  because: "looks for `SKILL.md` in exactly that spelling",
};

testRule("no-misplaced-definition", {
  valid: [passes("notes", ".agents/skills/notes.md", "Text\n")],
  invalid: [
    fails("lower case", ".agents/skills/s/skill.md", AT_FENCE, "neverRead", { ...MISNAMED, advice: "Rename it." }),
    fails("a loose file", ".agents/skills/s.md", AT_FENCE, "neverRead", {
      ...MISNAMED,
      advice: "Move it to `s/SKILL.md`.",
    }),
    fails("too deep for its one reader", ".gemini/skills/a/s/SKILL.md", AT_FENCE, "neverRead", TOO_DEEP),
  ],
});

testRule("no-overridden-setting", {
  valid: [
    passes("another name", GEMINI, skill(), { [SHARED]: definition("name: t", "description: d") }),
    passes("a link to it", GEMINI, skill(), { ".agents/skills": { linkTo: "../.gemini/skills" } }),
  ],
  invalid: [
    {
      ...fails("a shared skill of the same name", GEMINI, definition("name: «s»", "description: d"), "nameTaken", {
        rival: "`.agents/skills/t/SKILL.md`",
        name: "s",
        outcome: "Gemini CLI uses only that one",
      }),
      siblings: { ".agents/skills/t/SKILL.md": skill() },
    },
  ],
});
