import { testRule } from "../../support/rule-tester.js";

const TEXT = "Never edit the lock file.\n";
const LONG = "Plan first.\n".repeat(60);
const SHARED = { "AGENTS.md": TEXT };
const PACKAGE = { ...SHARED, "app/AGENTS.md": "Run the tests.\n" };
const ADD_IMPORT = { hidden: "AGENTS.md", advice: "Add the line `@AGENTS.md`." };
const MOVE = "Move its text to `AGENTS.md` in the project's folder.";

const adding = (output) => [{ messageId: "addKey", data: { entry: "@AGENTS.md" }, output }];

function deadListing(file, key, template, entry, reason, meant, siblings = { "docs/style.md": TEXT }) {
  const advice = meant ? `Write \`${meant}\`.` : "Correct or remove it.";
  const output = template.replace("%", `"${meant}"`);
  const suggestions = meant ? [{ messageId: "replace", data: { replacement: meant }, output }] : [];
  const errors = [{ messageId: "deadListing", data: { key, reason, advice }, suggestions }];
  return { name: `${key}: ${entry}`, file, code: template.replace("%", `«"${entry}"»`), siblings, errors };
}

const inOpenCode = (...rest) =>
  deadListing(".opencode/opencode.json", "instructions", '{ "instructions": [%] }', ...rest);
const inGemini = (...rest) =>
  deadListing(".gemini/settings.json", "context.fileName", '{ "context": { "fileName": % } }', ...rest);

testRule("no-unloaded-instructions", {
  file: "CLAUDE.md",
  valid: [
    { name: "an import", code: "@AGENTS.md", siblings: SHARED },
    { name: "an empty CLAUDE.md", code: "\n", siblings: PACKAGE },
    { name: "only frontmatter and a comment", code: "---\na: b\n---\n<!-- See AGENTS.md -->\n", siblings: SHARED },
    { name: "a warning to keep off", code: "Do not read AGENTS.md.\n", siblings: SHARED },
    { name: "a title", code: "# AGENTS.md\n\nPlan first.\n", siblings: SHARED },
    { name: "a repository inside", code: "@AGENTS.md", siblings: { ...PACKAGE, "app/.git/": "" } },
    {
      name: "Copilot's name in capitals",
      file: ".github/Copilot-Instructions.md",
      code: TEXT,
      siblings: { ".git/": "" },
    },
    {
      name: "an excluded file",
      file: "CLAUDE.local.md",
      code: "Be brief.\n",
      siblings: { ...SHARED, ".claude/settings.json": '{ "claudeMdExcludes": ["**/CLAUDE.local.md"] }' },
    },
    {
      name: "a pointer to a glossary",
      file: "AGENTS.md",
      code: "See CONTEXT.md for our terms.",
      siblings: { "CONTEXT.md": TEXT, "opencode.json": '{ "instructions": [] }' },
    },
    { name: "text of its own", code: "Plan first.\n", siblings: PACKAGE },
    { name: "a mention in passing", code: `Keep AGENTS.md in step.\n${LONG}`, siblings: SHARED },
    { name: "an import that fails", file: ".claude/CLAUDE.md", code: "@AGENTS.md", siblings: SHARED },
    { name: "an import beside each", code: "@AGENTS.md", siblings: { ...PACKAGE, "app/CLAUDE.md": "@AGENTS.md" } },
    { name: "a folder that git ignores", code: "@AGENTS.md", siblings: { ...PACKAGE, ".gitignore": "app\n" } },
    { name: "a skill's own file", code: "@AGENTS.md", siblings: { ...PACKAGE, "app/SKILL.md": TEXT } },
    { name: "an override", file: "AGENTS.override.md", code: "Mine.\n", siblings: SHARED },
    { name: "no sign of OpenCode", file: "AGENTS.md", code: "", siblings: { "CLAUDE.md": TEXT } },
    ...Object.entries({
      "a file that is named": { "CLAUDE.md": "Read .codex/AGENTS.md" },
      "a file that is linked": { "AGENTS.md": { linkTo: ".codex/AGENTS.md" } },
      "a file that a script names": { "scripts/setup.sh": "cp .codex/AGENTS.md ~/.codex" },
      "a file that one beside it links to": { ".codex/notes.md": "See [the rest](./AGENTS.md)." },
      "a repository of dot files": { ".zshrc": "" },
    }).map(([name, siblings]) => ({ name, file: ".codex/AGENTS.md", code: TEXT, siblings, ignoredPath: true })),
    ...Object.entries({
      "a file that a glob lists": { "opencode.json": '{ "instructions": [".codex/*.md"] }' },
      "a file that an import leads to": { "CLAUDE.md": "@docs/a/b.md", "docs/a/b.md": "@../../.codex/AGENTS.md" },
    }).map(([name, siblings]) => ({ name, file: ".codex/AGENTS.md", code: TEXT, siblings })),
    {
      name: "a hidden file that imports this one",
      file: "AGENTS.md",
      code: "See CLAUDE.md for what only Claude Code needs.",
      siblings: { "CLAUDE.md": "@AGENTS.md\n\nPlan first.", "opencode.json": '{ "instructions": [] }' },
    },
    { name: "a page about Gemini", file: "gemini.md", code: TEXT, siblings: { ".git/": "" } },
    { name: "a page about agents", file: "docs/agents.md", code: TEXT, siblings: { ".git/": "" }, ignoredPath: true },
    {
      name: "entries that load, or may",
      file: "opencode.json",
      code: '{ "instructions": ["./docs/**/*.md", "https://example.org/a.md", "~/a.md", "/etc/a.md", "{env:A}", "mine.md"] }',
      siblings: { "docs/a/b.md": TEXT, ".gitignore": "mine.md\n" },
    },
    {
      name: "a name that only a package has",
      file: ".gemini/settings.json",
      code: '{ "context": { "fileName": ["TEAM.md", "CONTEXT.md"] } }',
      siblings: { "app/TEAM.md": TEXT },
    },
  ],
  invalid: [
    {
      name: "a pointer",
      code: "See «AGENTS.md».\r\n",
      siblings: SHARED,
      errors: [
        { messageId: "hiddenByPointer", data: ADD_IMPORT, suggestions: adding("@AGENTS.md\r\n\r\nSee AGENTS.md.\r\n") },
      ],
    },
    ...[
      ["a heading", "# See «AGENTS.md»", "@AGENTS.md\n\n# See AGENTS.md"],
      ["below frontmatter", "---\na: b\n---\nSee «AGENTS.md»", "---\na: b\n---\n\n@AGENTS.md\nSee AGENTS.md"],
      [
        "the source of truth",
        `«AGENTS.md» is the source of truth.\n${LONG}`,
        `@AGENTS.md\n\nAGENTS.md is the source of truth.\n${LONG}`,
      ],
    ].map(([name, code, output]) => ({
      name,
      code,
      siblings: SHARED,
      errors: [{ messageId: "hiddenByPointer", data: ADD_IMPORT, suggestions: adding(output) }],
    })),
    ...[
      ["a copy", `«${TEXT.trim()}»\n`, PACKAGE],
      ["a package with an empty file", "«@AGENTS.md»", { ...PACKAGE, "app/CLAUDE.md": "" }],
      ["a package with settings", "«@AGENTS.md»", { ...PACKAGE, "app/.claude/settings.json": "{}" }],
    ].map(([name, code, siblings]) => ({
      name,
      code,
      siblings,
      errors: [{ messageId: "hiddenBelow", data: { name: "AGENTS.md", own: "CLAUDE.md", hidden: "`app/AGENTS.md`" } }],
    })),
    {
      name: "a link that was saved as text",
      code: "«AGENTS.md»",
      siblings: SHARED,
      errors: [{ messageId: "hiddenByPointer", data: ADD_IMPORT, suggestions: adding("@AGENTS.md") }],
    },
    {
      name: "a personal file",
      file: "CLAUDE.local.md",
      code: "«Be brief.»\n",
      siblings: SHARED,
      errors: [{ messageId: "hiddenByPersonal", data: ADD_IMPORT, suggestions: adding("@AGENTS.md\n\nBe brief.\n") }],
    },
    {
      name: "a pointer for a host that follows no import",
      file: "AGENTS.md",
      code: "See «CLAUDE.md».",
      siblings: { "CLAUDE.md": TEXT, "opencode.json": '{ "instructions": [] }' },
      errors: [
        {
          messageId: "hiddenByPointer",
          data: { reader: "OpenCode", hidden: "CLAUDE.md", advice: "Put its text here." },
        },
      ],
    },
    {
      name: "an empty override",
      file: "AGENTS.override.md",
      code: "«»",
      siblings: SHARED,
      errors: [{ messageId: "hiddenByEmpty", data: { hidden: "AGENTS.md" } }],
    },
    {
      name: "four packages",
      code: "«@AGENTS.md»",
      siblings: { ...SHARED, ...Object.fromEntries([..."abcd"].map((name) => [`${name}/AGENTS.md`, name])) },
      errors: [
        {
          messageId: "hiddenBelow",
          data: {
            name: "AGENTS.md",
            own: "CLAUDE.md",
            hidden: "`a/AGENTS.md`, `b/AGENTS.md`, `c/AGENTS.md` and 1 more",
          },
        },
      ],
    },
    ...[
      [".codex/AGENTS.md", MOVE],
      [".codex/rules/style.md", MOVE],
      ["AGENT.md", MOVE],
      ["claude.md", "Rename it to `CLAUDE.md`.", "miscasedInstructions"],
      [".claude/claude.md", "Rename it to `.claude/CLAUDE.md`.", "miscasedInstructions"],
    ].map(([file, advice, messageId = "strayInstructions"]) => ({
      name: file,
      file,
      code: "«Be brief.»\n",
      siblings: { ".git/": "" },
      errors: [{ messageId, data: { path: file, advice } }],
    })),
    inOpenCode("docs/gone.md", "no file matches it"),
    inOpenCode("docs/styles.md", "no file matches it", "docs/style.md"),
    inOpenCode("docs/", "it names a folder and not its files", "docs/*.mdc", { "docs/a.mdc": TEXT }),
    inOpenCode("*.md", "no file matches it"),
    inOpenCode("@docs/style.md", "an `@` is part of the name", "docs/style.md"),
    inOpenCode("/docs/style.md", "a path that starts with `/` is absolute", "docs/style.md"),
    inOpenCode("docs", "it names a folder and not its files", "docs/*.md"),
    inOpenCode("a.md", "paths start at the project's folder", ".opencode/a.md", { ".opencode/a.md": TEXT }),
    inOpenCode("Be brief", "it takes paths and globs, and no text"),
    inGemini("docs/*.md", "it takes names and paths, and no globs"),
    inGemini("docs", "the project has no such file"),
    deadListing(
      ".gemini/settings.json",
      "context.fileName",
      '{ "context": { "fileName": ["docs/style.md", %] } }',
      "docs/gone.md",
      "the project has no such file",
    ),
    inGemini("TEAM.md", "the project has no such file"),
    deadListing(
      ".claude/settings.json",
      "claudeMdExcludes",
      '{ "claudeMdExcludes": ["**/a/CLAUDE.md", %] }',
      "app/CLAUDE.md",
      "it is compared with absolute paths",
      "**/app/CLAUDE.md",
    ),
  ],
});
