import { SKILL, definition } from "../../support/fixtures.js";
import { testRule } from "../../support/rule-tester.js";

const stale = (path, where = "") => ({
  messageId: "staleReference",
  data: { path, where, advice: "Correct the path, or remove it." },
});

testRule("no-stale-reference", {
  file: "CLAUDE.md",
  valid: [
    ...[
      "[a](docs/a%20b.md#top) [b](<docs/a b.md>) [c](docs/) [d](https://example.org/a.md) [e](#top) [f](url) [g](100%.md",
      "`[a](gone.md)`\n\n```\n[a](gone.md) .claude/rules/gone.md\n```\n\n<!-- [a](gone.md) -->",
      "[a](path/to/a.md) [b](docs/{name}.md) [c](../outside.md) [d](build/out.md)",
      "Read docs/gone.md and ~/.claude/rules/mine.md.",
      "Create `.claude/rules/new.md`.",
      "See .claude/skills/README.md, `.claude/skills/speckit-*`, `.claude/skills/<name>/` and .claude/skills/a/*.",
      "[a]: docs/\n[b]: https://example.org/a.md\n\n[^1]: gone.md\n\n```\n[c]: gone.md\n```\n\nSee [d]: gone.md",
    ].map((code) => ({ name: code, code, siblings: { "docs/a b.md": "", ".gitignore": "build\n" } })),
    {
      name: "a link from the project's folder",
      file: ".claude/CLAUDE.md",
      code: "[a](a.md)",
      siblings: { "a.md": "" },
    },
    {
      name: "a package that names a rule of the project above it",
      file: "app/CLAUDE.md",
      code: "See `.claude/rules/api.md`.",
      siblings: { "app/.claude/settings.json": "{}", ".claude/rules/api.md": "" },
    },
    { name: "escapes", code: "[a](a\\_b.md) [b](a&amp;b.md)", siblings: { "a_b.md": "", "a&b.md": "" } },
    { name: "a template", file: "templates/CLAUDE.md", code: "[a](docs/a.md)", siblings: { ".git/": "" } },
    { name: "a repository of dot files", code: "See `.claude/rules/auth.md`.", siblings: { ".zshrc": "" } },
  ],
  invalid: [
    { name: "a link", code: "See [style](«docs/style.md»#names).", errors: [stale("docs/style.md")] },
    { name: "a link's definition", code: "See [it][s].\n\n[s]: «docs/style.md»", errors: [stale("docs/style.md")] },
    {
      name: "a link in an imported file",
      code: "«@docs/a.md»\n",
      siblings: { "docs/a.md": "# A\n[b](b.md) [c](gone.md)\n", "docs/b.md": "" },
      errors: [stale("gone.md", "In `docs/a.md:2`: ")],
    },
    {
      name: "a link in a listed file",
      file: "opencode.json",
      code: '{ "$schema": "https://opencode.ai/config.json", "instructions": [«"docs/a.md"»] }',
      siblings: { "docs/a.md": "[c](gone.md)\n" },
      errors: [stale("gone.md", "In `docs/a.md:1`: ")],
    },
    { name: "a skill", code: "Use `«.claude/skills/ship/SKILL.md»`.", errors: [stale(".claude/skills/ship/SKILL.md")] },
    ...[
      ["a skill's folder", "Use `«.claude/skills/ship/»`.", ".claude/skills/ship/"],
      ["a path in bold", "Use **«.claude/agents/a.md»**.", ".claude/agents/a.md"],
      ["a path after ./", "Use ./«.claude/agents/a.md».", ".claude/agents/a.md"],
      ["a path that is its link's text", "[`.claude/agents/a.md`](«.claude/agents/a.md»)", ".claude/agents/a.md"],
      ["a link to read before writing", "Before writing code, read [it](«gone.md»).", "gone.md"],
    ].map(([name, code, path]) => ({ name, code, errors: [stale(path)] })),
    {
      name: "a renamed file",
      code: "[a](«docs/styles.md»#top)",
      siblings: { "docs/style.md": "" },
      errors: [
        {
          messageId: "staleReference",
          data: { where: "", path: "docs/styles.md", advice: "Write `docs/style.md`." },
          suggestions: [
            { messageId: "replace", data: { replacement: "docs/style.md" }, output: "[a](docs/style.md#top)" },
          ],
        },
      ],
    },
    {
      name: "a link in a prompt",
      file: SKILL,
      code: `${definition("description: Releases")}See [steps](«steps.md»).\n`,
      errors: [stale("steps.md")],
    },
  ],
});
