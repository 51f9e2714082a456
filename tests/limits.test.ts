// Beyond a limit, each kind of file gets one finding that names it. A silent pass would say that it was checked.
import { describe, expect, it } from "vitest";
import { findingsIn, runCommand } from "./support/command.js";
import { createProject } from "./support/project.js";

const JSON_FILES = [
  ".claude/settings.json",
  ".mcp.json",
  ".gemini/settings.json",
  ".codex/hooks.json",
  ".github/hooks/guard.json",
  ".github/mcp.json",
  ".vscode/mcp.json",
  ".opencode/opencode.json",
  ".cursor/hooks.json",
  ".cursor/mcp.json",
  ".cursor/cli.json",
];
const POLICY = ".gemini/policies/guard.toml";
const TOML_FILES = [".codex/config.toml", ".gemini/commands/review.toml", POLICY];
const FRONTMATTER_FILES = [".claude/rules/style.md", ".cursor/rules/style.mdc", ".cursor/agents/reviewer.md"];
const INSTRUCTION_FILES = ["CLAUDE.md", "GEMINI.md"];
const RULES = ".codex/rules/guard.rules";
/** What a file needs to be read at all, and to have no other finding. */
const BESIDE = {
  [POLICY]: { ".gemini/settings.json": JSON.stringify({ policyPaths: [".gemini/policies"] }) },
  ".cursor/agents/reviewer.md": { "agent-config.json": JSON.stringify({ rules: { "agent-model-declared": "off" } }) },
};

const LONG = "a".repeat(2_000_000);
const MANY = `[${"1,".repeat(100_000)}1]`;
const DEEP = `${"[".repeat(101)}${"]".repeat(101)}`;

describe.each([
  ["longer than 2000000 characters", JSON_FILES, `{"a":"${LONG}"}`],
  ["longer than 2000000 characters", [...TOML_FILES, RULES], `a = "${LONG}"\n`],
  ["longer than 2000000 characters", INSTRUCTION_FILES, `@a.md\n${LONG}\n`],
  ["longer than 100000 characters", [".cursorignore"], `${LONG}\n`],
  ["longer than 100000 characters", FRONTMATTER_FILES, `---\ndescription: ${LONG}\n---\nText.\n`],
  ["more than 100000 values", JSON_FILES, `{"a":${MANY}}`],
  ["more than 100000 values", [...TOML_FILES, RULES], `a = ${MANY}\n`],
  ["more than 10000 imports", INSTRUCTION_FILES, "@a.md\n".repeat(10_001)],
  ["more than 100 levels deep", JSON_FILES, `{"a":${DEEP}}`],
  ["more than 100 levels deep", [...TOML_FILES, RULES], `a = ${DEEP}\n`],
])("%s", (limit, paths, text) => {
  it.each(paths)("%s", async (path) => {
    const root = createProject({ ...BESIDE[path], [path]: text });
    const { stdout } = await runCommand(root, "--format", "json");
    const messages = findingsIn(stdout, root)[path].map(({ message }) => message);
    expect(messages.filter((message) => message.includes(limit))).toHaveLength(1);
  });
});

it("finds the file that an import means, in a folder with too many to compare", async () => {
  const pages = Array.from({ length: 600 }, (_, index) => [`docs/page-${index}.md`, "Text.\n"]);
  const root = createProject({
    ...Object.fromEntries(pages),
    "docs/style.md": "Text.\n",
    "CLAUDE.md": "@docs/stlye.md\n",
  });
  expect((await runCommand(root)).stdout).toContain("Write `@docs/style.md`");
});
