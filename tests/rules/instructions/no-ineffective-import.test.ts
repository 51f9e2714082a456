import { testRule } from "../../support/rule-tester.js";

const TEXT = "Never edit the lock file.\n";
const STYLE = { "docs/style.md": TEXT };
const path = "docs/style.md";

function error(messageId, data, ...edits) {
  const suggestions = edits.map(([replacement, output]) => ({ messageId: "replace", data: { replacement }, output }));
  return { messageId, data: { where: "", ...data }, suggestions };
}

function inBlock(block, output) {
  return { ...error("importInBlock", { path, block }), suggestions: [{ messageId: "startParagraph", output }] };
}

const AS_IT_STANDS = "does not take this for an import as it stands";
const QUOTE = "Put it in backticks.";
const SPACED = "Write `@docs/style.md`, with a space on each side.";

/** `1.md` imports `2.md`, and so on. */
function chain(length) {
  const files = Array.from({ length }, (_, index) => [
    `${index + 1}.md`,
    index + 1 < length ? `@./${index + 2}.md\n` : TEXT,
  ]);
  return Object.fromEntries(files);
}

testRule("no-ineffective-import", {
  file: "CLAUDE.md",
  valid: [
    ...[
      "@docs/style.md",
      "\uFEFF@./docs/style.md\r\n",
      "(see @docs/style.md).",
      "**@docs/style.md**",
      "[see @docs/style.md]",
      "<!-- Names --> @docs/style.md",
      "Write @import './lib/utils.css' first.",
      "[@docs/style.md](docs/style.md)",
      "> - @docs/style.md#names",
      "<rules>\n\n@docs/style.md\n\n</rules>",
      "@docs/style.md and again (@docs/style.md)",
      "Take the client from @lib/db.ts first.",
      "Use @types/node, @Injectable and @/lib/utils.ts. Ask @octo or dev@example.md. Pin react@19.1.0.",
      "`@gone.md`\n\n~~~\n@gone.md\n~~~\n\n<!-- @gone.md -->",
      "@~/.claude/mine.md @../outside.md @path/to/file.md @{name}/CLAUDE.md @notes.local.md",
    ].map((code) => ({ name: code, code, siblings: { ...STYLE, "lib/utils.ts": "", "lib/utils.css": "" } })),
    { name: "a list of packages", code: "- @acme/chart.js\n- @acme/socket.io\n" },
    { name: "a list of their files", code: "- @acme/core/styles.css\n- @ui/Button.tsx\n- @acme/eslint.config\n" },
    { name: "a template", file: "templates/CLAUDE.md", code: "@docs/style.md", siblings: { ".git/": "" } },
    { name: "an escaped space", code: "@a\\ b.md", siblings: { "a b.md": TEXT } },
    { name: "a file that git ignores", code: "@notes/mine.md", siblings: { ".gitignore": "notes/\n" } },
    { name: "a file of a submodule", code: "@lib/a.md", siblings: { ".gitmodules": "[submodule]\n\tpath = lib\n" } },
    { name: "four steps", code: "@1.md", siblings: chain(4) },
    { name: "five steps for Gemini CLI", file: "GEMINI.md", code: "@./1.md", siblings: chain(5) },
    {
      name: "a word too deep to be replaced",
      file: "GEMINI.md",
      code: "@./1.md",
      siblings: { ...chain(5), "5.md": "@octo" },
    },
    { name: "a cycle", code: "@a.md", siblings: { "a.md": "@b.md", "b.md": "@a.md @CLAUDE.md" } },
    { name: "a fault in a file that is linted by itself", code: "@AGENTS.md", siblings: { "AGENTS.md": "@gone.md" } },
    { name: "no sign of Codex", file: "AGENTS.md", code: "@docs/style.md", siblings: STYLE },
    {
      name: "a file that OpenCode lists",
      file: "AGENTS.md",
      code: "@docs/style.md",
      siblings: { ...STYLE, "opencode.json": '{ "instructions": ["docs/*.{md,txt}"] }' },
    },
    { name: "backticks for Gemini CLI", file: "GEMINI.md", code: "<p>\n`a @types/node`\n</p>" },
    {
      name: "a file that Gemini CLI does not load",
      file: "AGENTS.md",
      code: "Ask @octo",
      siblings: { "GEMINI.md": TEXT },
    },
    ...['"@a.md"', "[@a.md]", "<b>@a.md</b>", "@a.md's rules", "a ` b\n\n@a.md\n\nc ` d", "```a``` @a.md"].map(
      (code) => ({
        name: `${code} for Copilot`,
        file: ".github/copilot-instructions.md",
        code,
        siblings: { ".github/a.md": TEXT },
      }),
    ),
    { name: "a file that loads through code", code: "@a.ts (@b.md)", siblings: { "a.ts": "// @b.md", "b.md": TEXT } },
    { name: "a rule that loads anyway", code: "(@.claude/rules/a.md)", siblings: { ".claude/rules/a.md": TEXT } },
    {
      name: "a rule that Cursor loads anyway",
      file: "AGENTS.md",
      code: "@.cursor/rules/a.mdc",
      siblings: { ".cursor/rules/a.mdc": "---\nalwaysApply: true\n---\nText\n" },
    },
    ...[
      ["CLAUDE.md", "@a.md"],
      [".claude/rules/a.md", "@gone.md"],
    ].map(([file, code]) => ({
      name: `an excluded file, from ${file}`,
      file,
      code,
      siblings: { "a.md": "@gone.md", ".claude/settings.json": '{ "claudeMdExcludes": ["**/a.md"] }' },
    })),
    {
      name: "brackets for Copilot",
      file: ".github/copilot-instructions.md",
      code: "(@../docs/style.md)",
      siblings: STYLE,
    },
  ],
  invalid: [
    {
      name: "a renamed file",
      code: "See «@docs/styles.md».\r\n",
      siblings: STYLE,
      errors: [
        error("missingImport", { path: "docs/styles.md", advice: "Write `@docs/style.md`." }, [
          "@docs/style.md",
          "See @docs/style.md.\r\n",
        ]),
      ],
    },
    {
      name: "a missing file in a rule",
      file: ".claude/rules/style.md",
      code: "«@gone.md»",
      errors: [error("missingImport", { path: ".claude/rules/gone.md", advice: "Correct the path, or remove it." })],
    },
    {
      name: "a path from the project's folder",
      file: ".claude/CLAUDE.md",
      code: "«@docs/style.md»",
      siblings: STYLE,
      errors: [
        error(
          "misspeltImport",
          { path, because: "finds no `docs/style.md` beside this file", advice: "Write `@../docs/style.md`." },
          ["@../docs/style.md", "@../docs/style.md"],
        ),
      ],
    },
    {
      name: "the wrong letter case",
      code: "«@Docs/Style.md»",
      siblings: STYLE,
      errors: [
        error(
          "misspeltImport",
          { path, because: "finds no `Docs/Style.md` beside this file", advice: "Write `@docs/style.md`." },
          ["@docs/style.md", "@docs/style.md"],
        ),
      ],
    },
    {
      name: "a bracket before it",
      code: "Style («@docs/style.md»).",
      siblings: STYLE,
      errors: [
        error("misspeltImport", { path, because: AS_IT_STANDS, advice: SPACED }, [
          "@docs/style.md",
          "Style ( @docs/style.md).",
        ]),
      ],
    },
    {
      name: "a full stop for Gemini CLI",
      file: "GEMINI.md",
      code: "See «@docs/style.md».",
      siblings: STYLE,
      errors: [
        error("misspeltImport", { path, because: AS_IT_STANDS, advice: SPACED }, [
          "@docs/style.md",
          "See @docs/style.md .",
        ]),
      ],
    },
    {
      name: "a name that is emphasis",
      code: "«@pkg/__init__.py»",
      siblings: { "pkg/__init__.py": TEXT },
      errors: [error("misspeltImport", { path: "pkg/__init__.py", because: AS_IT_STANDS, advice: "Rename the file." })],
    },
    {
      name: "a folder and a glob",
      code: "«@docs/»\n\n«@docs/*.md»",
      siblings: STYLE,
      errors: [error("importOfMany"), error("importOfMany")],
    },
    {
      name: "a Cursor rule",
      code: "«@a.MDC»",
      siblings: { "a.MDC": TEXT },
      errors: [error("refusedImport", { path: "a.MDC", extension: ".MDC" })],
    },
    {
      name: "an extension that is no file type",
      code: "«@.env.local»",
      siblings: { ".env.local": TEXT },
      errors: [error("refusedImport", { path: ".env.local", extension: ".local" })],
    },
    ...[
      ["<rules>\r\n  «@docs/style.md»\r\n</rules>", "an HTML block", "<rules>\r\n\r\n@docs/style.md\r\n</rules>"],
      ["<div>«@docs/style.md»</div>", "an HTML block", "<div>\n\n@docs/style.md</div>"],
      ["Style:\n\n    «@docs/style.md»", "indented code", "Style:\n\n@docs/style.md"],
    ].map(([code, block, output]) => ({ name: code, code, siblings: STYLE, errors: [inBlock(block, output)] })),
    {
      name: "a missing file without an extension",
      code: "«@./notes»",
      errors: [error("missingImport", { path: "notes", advice: "Correct the path, or remove it." })],
    },
    {
      name: "a README without its extension",
      code: "See «@README» first.",
      siblings: { "README.md": TEXT },
      errors: [
        error(
          "misspeltImport",
          { path: "README.md", because: "finds no `README` beside this file", advice: "Write `@README.md`." },
          ["@README.md", "See @README.md first."],
        ),
      ],
    },
    {
      name: "a link in another folder than its target",
      file: "GEMINI.md",
      code: "«@ai/notes.md»",
      siblings: { "ai/notes.md": { linkTo: "../docs/index.md" }, "docs/index.md": "@style.md", ...STYLE },
      errors: [error("importThroughLink", { where: "In `ai/notes.md:1`: ", path })],
    },
    {
      name: "a placeholder for Gemini CLI",
      file: "GEMINI.md",
      code: "«@path/to/a.md»",
      errors: [error("replacedWord", { word: "@path/to/a.md", advice: QUOTE }, ["`@path/to/a.md`", "`@path/to/a.md`"])],
    },
    {
      name: "a chain of 500 files",
      code: "«@1.md»",
      siblings: chain(500),
      errors: [error("importTooDeep", { where: "In `4.md:1`: ", path: "5.md", depth: 4 })],
    },
    {
      name: "a byte order mark",
      file: "GEMINI.md",
      code: "\uFEFF«@docs/style.md»",
      siblings: STYLE,
      errors: [
        { ...error("importAfterBom", { path }), suggestions: [{ messageId: "removeBom", output: "@docs/style.md" }] },
      ],
    },
    {
      name: "a package for Gemini CLI",
      file: "GEMINI.md",
      code: "Use «@types/node».",
      errors: [error("replacedWord", { word: "@types/node", advice: QUOTE }, ["`@types/node`", "Use `@types/node`."])],
    },
    {
      name: "a decorator in code, where backticks would be part of the code",
      file: "GEMINI.md",
      code: "~~~\n«@Inject»(a)\n~~~\n",
      errors: [error("replacedWord", { word: "@Inject", advice: "Put this code in a fence of backticks." })],
    },
    {
      name: "a word that may be a secret",
      file: "GEMINI.md",
      code: "«@s3cret»",
      errors: [error("replacedWord", { word: "@…", advice: QUOTE }, ["`@s3cret`", "`@s3cret`"])],
    },
    {
      name: "a link to nothing",
      code: "«@notes.md»",
      siblings: { "notes.md": { linkTo: "gone.md" } },
      errors: [error("missingImport", { path: "notes.md", advice: "Correct the path, or remove it." })],
    },
    {
      name: "no extension",
      code: "«@docs/style»",
      siblings: STYLE,
      errors: [
        error(
          "misspeltImport",
          { path, because: "finds no `docs/style` beside this file", advice: "Write `@docs/style.md`." },
          ["@docs/style.md", "@docs/style.md"],
        ),
      ],
    },
    {
      name: "a word in a file that a setting names",
      file: ".gemini/settings.json",
      code: '{ "context": { "fileName": «"TEAM.md"» } }',
      siblings: { "TEAM.md": "\nAsk @octo" },
      errors: [error("replacedWord", { where: "In `TEAM.md:2`: ", word: "@octo", advice: QUOTE })],
    },
    {
      name: "Codex in use, said once",
      file: "AGENTS.md",
      code: "«@docs/style.md»\n@b.md",
      siblings: { ...STYLE, "b.md": TEXT, ".codex/config.toml": "" },
      errors: [error("importsNotFollowed", { path })],
    },
    ...[
      ["it is longer than 2000000 characters", `«@a»\n${"word\n".repeat(400_000)}`],
      ["it has more than 10000 imports, links and comments", `«@a»\n${"@a\n".repeat(10_000)}`],
      ["it nests more than 100 levels deep", `«${">".repeat(101)} @a»`],
    ].map(([reason, code]) => ({ name: reason, code, errors: [error("importsUnchecked", { reason })] })),
  ],
});
