import { definition } from "../../support/fixtures.js";
import { testRule } from "../../support/rule-tester.js";

const [SHARED, GEMINI, OPENCODE, CODEX, COPILOT] = [".agents", ".gemini", ".opencode", ".codex", ".github"].map(
  (folder) => `${folder}/skills/s/SKILL.md`,
);
const STANDALONE = "skills/s/SKILL.md";
const ALL = "Gemini CLI, OpenCode, Codex and Copilot CLI";
const NAME = "up to 64 ASCII letters, digits, spaces and `-_.:`, with a letter or digit first";
const LENIENT = "only a lenient reader loads this skill";

const skill = (...lines) => definition("name: s", "description: d", ...lines);
const skips = (readers) => `${readers} will not use this skill`;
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
  fails(`${file}: ${name} is ${actual}`, file, definition(...line), "refusedKeyValue", {
    name,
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
      outcome: skips("OpenCode, Codex and Copilot CLI"),
    }),
    fails("a colon for Copilot", COPILOT, COLON, "needsQuotes", { outcome: skips("Copilot CLI") }, QUOTED),
    fails(
      "a colon for OpenCode",
      OPENCODE,
      COLON,
      "needsQuotes",
      { outcome: skips("OpenCode (after a reload)") },
      QUOTED,
    ),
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
      name: "SKILL.md",
      key: "name",
      outcome: skips("OpenCode"),
    }),
    fails(
      "a byte order mark",
      CODEX,
      "\uFEFF«---»\ndescription: d\n---\n",
      "refusedFrontmatter",
      { problem: "This file starts with a byte order mark", outcome: skips("Codex"), advice: "Save it without one." },
      "---\ndescription: d\n---\n",
    ),
    refused(COPILOT, ["argument-hint: «[a]»"], "Copilot CLI", "argument-hint", "text in quotes", "a list"),
    refused(COPILOT, ["name: «a/b»"], "Copilot CLI", "name", NAME, '"a/b"'),
    refused(COPILOT, ["user-invocable: «yes»"], "Copilot CLI", "user-invocable", "true or false", '"yes"'),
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
      `"${"a".repeat(60)}…"`,
    ),
    refused(
      CODEX,
      ["description: d", `name: «${"a".repeat(65)}»`],
      "Codex",
      "name",
      "text of at most 64 characters",
      `"${"a".repeat(60)}…"`,
    ),
    refused(CODEX, ['description: «""»'], "Codex", "description", "text that is not blank", '""'),
    refused(CODEX, ["description: d", "metadata: «x»"], "Codex", "metadata", "an object", '"x"'),
    refused(OPENCODE, ["description: d", "name: «2024-01-01»"], "OpenCode", "name", "a string", "a date"),
  ],
});

const lenient = (name, file, code, problem, outcome, advice, output) =>
  fails(name, file, code, "readLeniently", { problem, outcome, advice }, output);
const UNQUOTED = "YAML cannot read this value unquoted";

testRule("no-frontmatter-repair", {
  valid: [passes("an error", COPILOT, COLON), passes("what one reader would survive", STANDALONE, COLON)],
  invalid: [
    lenient(
      "a colon",
      SHARED,
      COLON,
      UNQUOTED,
      skips("OpenCode (after a reload) and Copilot CLI"),
      "Quote it.",
      QUOTED,
    ),
    lenient("a colon for Gemini CLI", GEMINI, COLON, UNQUOTED, LENIENT, "Quote it.", QUOTED),
    lenient("a colon for Codex", CODEX, COLON, UNQUOTED, LENIENT, "Quote it.", QUOTED),
    lenient(
      "another key twice",
      SHARED,
      skill("x: 1", "«x: 2»"),
      "The frontmatter is not valid YAML (Map keys must be unique)",
      skips("OpenCode and Copilot CLI"),
      "Correct it.",
    ),
    lenient(
      "a language",
      SHARED,
      skill().replace("---", "«---yaml»"),
      "The frontmatter is not between two lines of exactly `---`",
      skips("Gemini CLI, Codex and Copilot CLI"),
      "Correct them.",
    ),
    lenient(
      "an open block",
      OPENCODE,
      "«---»\nname: s\ndescription: d\n",
      "No line of exactly `---` closes this one",
      LENIENT,
      "Add one below the keys.",
    ),
    lenient(
      "a byte order mark",
      SHARED,
      `\uFEFF${skill().replace("---", "«---»")}`,
      "This file starts with a byte order mark",
      skips("Codex"),
      "Save it without one.",
      skill(),
    ),
    lenient(
      "no frontmatter",
      STANDALONE,
      "«Text»\n",
      "This file has no frontmatter",
      skips(ALL),
      "Start it with a `---` block.",
    ),
  ],
});

testRule("valid-frontmatter-values", {
  valid: [
    passes("an error", OPENCODE, definition("description: d")),
    passes("what some readers do not need", STANDALONE, definition("argument-hint: [a]")),
    passes("a name of its own, away from VS Code", CODEX, definition("name: t", "description: d")),
  ],
  invalid: [
    fails("no name", SHARED, "---\ndescription: d\n«---»\n", "ineffectiveValue", {
      problem: "This file has no `name`",
      outcome: skips("Gemini CLI and OpenCode"),
      advice: "Add it.",
    }),
    fails("the strictest reader advises", SHARED, definition("name: «1»", "description: d"), "ineffectiveValue", {
      problem: "`name` is 1",
      outcome: skips("OpenCode and Copilot CLI"),
      advice: `Make it ${NAME}.`,
    }),
    fails("a name that is not the folder's", COPILOT, definition("name: «t»"), "ineffectiveValue", {
      problem: "VS Code names a skill after its folder",
      outcome: "there this one is `s`",
      advice: "Give the two the same name.",
    }),
  ],
});

const AT_FENCE = "---\nname: s\ndescription: d\n«---»\n";
const TOO_DEEP = { problem: "Gemini CLI looks for skills only one folder deep", advice: "Move its folder up." };

testRule("no-ineffective-scope", {
  valid: [
    passes("a nested skill for Codex", ".codex/skills/a/s/SKILL.md", skill()),
    passes("a skill's material", ".agents/skills/s/example/SKILL.md", skill(), { [SHARED]: skill() }),
  ],
  invalid: [
    fails("a nested skill", ".agents/skills/a/s/SKILL.md", AT_FENCE, "ineffectiveScope", {
      ...TOO_DEEP,
      outcome: "it never loads this one",
    }),
    {
      ...fails("a skill at the top", SHARED, AT_FENCE, "ineffectiveScope", {
        problem: "Copilot CLI looks no further than the `SKILL.md` at the top of the skills folder",
        outcome: "it never loads this one",
        advice: "Move that file into a folder of its own.",
      }),
      siblings: { ".agents/skills/SKILL.md": skill() },
    },
  ],
});

const outcome = "it never loads this file";
const problem = "Each program looks for `SKILL.md` in exactly that spelling";

testRule("no-misplaced-definition", {
  valid: [passes("notes", ".agents/skills/notes.md", "Text\n")],
  invalid: [
    fails("lower case", ".agents/skills/s/skill.md", AT_FENCE, "neverRead", { problem, outcome, advice: "Rename it." }),
    fails("a loose file", ".agents/skills/s.md", AT_FENCE, "neverRead", {
      problem,
      outcome,
      advice: "Move it to `s/SKILL.md`.",
    }),
    fails("too deep for its one reader", ".gemini/skills/a/s/SKILL.md", AT_FENCE, "neverRead", {
      ...TOO_DEEP,
      outcome,
    }),
  ],
});

testRule("no-overridden-setting", {
  valid: [
    passes("another name", GEMINI, skill(), { [SHARED]: definition("name: t", "description: d") }),
    passes("a link to it", GEMINI, skill(), { ".agents/skills": { linkTo: "../.gemini/skills" } }),
  ],
  invalid: [
    {
      ...fails(
        "a shared skill of the same name",
        GEMINI,
        definition("name: «s»", "description: d"),
        "overriddenElsewhere",
        {
          problem: "`.agents/skills/t/SKILL.md` has the same name",
          outcome: "Gemini CLI uses that skill and not this one",
          advice: "Rename or remove one.",
        },
      ),
      siblings: { ".agents/skills/t/SKILL.md": skill() },
    },
  ],
});
