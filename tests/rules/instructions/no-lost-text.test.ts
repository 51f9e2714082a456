import { testRule } from "../../support/rule-tester.js";

const CONFIG = ".codex/config.toml";
const setting = "`project_doc_max_bytes` in `.codex/config.toml`";
const budgetOf = (bytes) => ({ [CONFIG]: `project_doc_max_bytes = ${bytes}\n` });
const cut = (data) => [{ messageId: "overBudget", data: { where: "", shared: "", setting, ...data } }];

testRule("no-lost-text", {
  file: "AGENTS.md",
  valid: [
    { name: "the whole budget", code: "a".repeat(32_768) },
    { name: "only a line break too many", code: "abcd\n", siblings: budgetOf(4) },
    { name: "a file that is hidden", code: "abcdef", siblings: { ...budgetOf(4), "AGENTS.override.md": "a" } },
    {
      name: "a package whose root is cut",
      file: "app/AGENTS.md",
      code: "a",
      siblings: { ...budgetOf(4), "AGENTS.md": "abcde" },
    },
    { name: "a long file that Codex does not load", file: "CLAUDE.md", code: "a".repeat(40_000) },
    { name: "metadata", file: "CLAUDE.md", code: "---\ntitle: Notes\ntags:\n- a\nby: [\n  b\n]\n---\nText\n" },
    { name: "a rule line that Codex keeps", code: "---\nBe brief.\n---\n" },
  ],
  invalid: [
    { name: "the default budget", code: `${"a".repeat(32_768)}«bc»\nd`, errors: cut({ budget: "32,768", lost: 4 }) },
    {
      name: "bytes, not characters",
      code: "\uFEFF規約«規約»",
      siblings: budgetOf(10),
      errors: cut({ budget: 10, lost: 5 }),
    },
    {
      name: "a budget that the root shares",
      file: "app/AGENTS.md",
      code: "ab«cd»",
      siblings: { ...budgetOf(6), "AGENTS.md": "abcd" },
      errors: cut({ budget: 6, lost: 2, shared: " of which the files above this folder take 4" }),
    },
    {
      name: "a fallback name",
      file: CONFIG,
      code: 'project_doc_max_bytes = 2\nproject_doc_fallback_filenames = [«"TEAM.md"»]\n',
      siblings: { "TEAM.md": "a\nb" },
      errors: cut({ where: "In `TEAM.md:2`: ", budget: 2, lost: 1 }),
    },
    { name: "UTF-16", code: "«»\uFFFD\uFFFDB\0e\0", errors: [{ messageId: "garbledText", data: { where: "" } }] },
    {
      name: "prose in a file that a rule imports",
      file: ".claude/rules/a.md",
      code: "«@../../a.md»",
      siblings: { "a.md": "---\nBe brief.\n---\n" },
      errors: [{ messageId: "droppedProse", data: { where: "In `a.md:2`: " } }],
    },
    {
      name: "prose at the top of a rule",
      file: ".claude/rules/a.md",
      code: "---\n«Be brief.»\n---\nText\n",
      errors: [{ messageId: "droppedProse", data: { where: "" } }],
    },
    {
      name: "prose that starts like a key",
      file: "CLAUDE.md",
      code: "---\nNote: test first.\n«Be brief.»\n---\n",
      errors: [
        {
          messageId: "droppedProse",
          data: { where: "" },
          suggestions: [{ messageId: "remove", data: { key: "---" }, output: "Note: test first.\nBe brief.\n---\n" }],
        },
      ],
    },
    {
      name: "prose between rule lines",
      file: "CLAUDE.md",
      code: "---\n«Be brief.»\n\n---\nText\n",
      errors: [
        {
          messageId: "droppedProse",
          data: { where: "" },
          suggestions: [{ messageId: "remove", data: { key: "---" }, output: "Be brief.\n\n---\nText\n" }],
        },
      ],
    },
  ],
});
