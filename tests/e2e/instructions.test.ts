// Instruction files beside the other tools that lint Markdown, and under the command.
import { describe, expect, it } from "vitest";
import { applyEdits } from "../../lib/document/edits.js";
import { readFile, writeFiles } from "../support/project.js";
import { CONFIG, MAJORS, RECOMMENDED, configOf, createSetup, eslint, shell } from "./support/setup.js";

const TEXT = "# Notes\n\n### Deep\u00A0down\n\n@gone.md\n\n```js\ndebugger;\n```\n";
const OURS = "CLAUDE.md no-ineffective-import";
const SILENCED =
  "# Notes\n\n<!-- eslint-disable-next-line agent-config/no-ineffective-import -->\n@gone.md\n@lost.md\n";
const SCRIPT_RULES = '{ rules: { "no-debugger": "error", "no-irregular-whitespace": "error" } }';
const LANGUAGE = "markdown.configs.recommended";
const PROCESSOR = `markdown.configs.processor, ${SCRIPT_RULES}`;

const linesOf = ({ messages }) => messages.map(({ ruleId, line }) => `${ruleId} ${line}`);

describe.each(MAJORS)("on ESLint %i", { timeout: 120_000 }, (major) => {
  const setUp = (text, ...entries) => createSetup(major, { "CLAUDE.md": text, [CONFIG]: configOf(...entries) });

  it.each([
    ["the Markdown language", LANGUAGE, "markdown/heading-increment"],
    ["the Markdown processor", PROCESSOR, "no-debugger"],
  ])("keeps what %s reports, in either order", (_, theirs, rule) => {
    const before = eslint(setUp(TEXT, theirs)).messages;
    expect(before.map(({ ruleId }) => ruleId)).toEqual([rule]);
    for (const entries of [
      [theirs, RECOMMENDED],
      [RECOMMENDED, theirs],
    ]) {
      const run = eslint(setUp(TEXT, ...entries));
      expect(run.theirs).toEqual(before);
      expect(run.ours).toMatchObject([{ file: "CLAUDE.md", line: 5, column: 1, endColumn: 9 }]);
    }
  });

  it("keeps the fixes in a block of code, and leaves the prose alone", () => {
    const root = setUp(TEXT, RECOMMENDED, "markdown.configs.processor", '{ rules: { semi: ["error", "never"] } }');
    expect(eslint(root, "--fix CLAUDE.md").found).toEqual([OURS]);
    expect(readFile(root, "CLAUDE.md")).toBe(TEXT.replace("debugger;", "debugger"));
  });

  it("holds back the rules and the parser that are meant for scripts", () => {
    expect(eslint(setUp(TEXT, RECOMMENDED, SCRIPT_RULES, "tseslint.configs.base")).found).toEqual([OURS]);
  });

  it.each([
    ["alone", RECOMMENDED],
    ["under the language", `${RECOMMENDED}, ${LANGUAGE}`],
    ["under the processor", `${RECOMMENDED}, ${PROCESSOR}`],
  ])("obeys an HTML comment %s", (_, entries) => {
    expect(linesOf(eslint(setUp(SILENCED, entries)))).toEqual(["agent-config/no-ineffective-import 5"]);
  });

  it.each([
    ["alone", RECOMMENDED],
    ["under the language", `${RECOMMENDED}, ${LANGUAGE}`],
    ["under the processor", `${RECOMMENDED}, ${PROCESSOR}`],
  ])("places a finding and its edit after a byte order mark and CRLF %s", (_, entries) => {
    const text = "# Notes\r\n\r\nSee @note.md.\r\n";
    const root = setUp(`\uFEFF${text}`, entries);
    writeFiles(root, { "notes.md": "Be brief.\n" });
    const [{ line, column, suggestions }] = eslint(root, "CLAUDE.md").ours;
    expect([line, column]).toEqual([3, 5]);
    expect(applyEdits(text, [suggestions[0].fix])).toBe(text.replace("@note", "@notes"));
  });

  it("obeys an HTML comment below frontmatter, in that file alone", () => {
    const frontmatter = "---\ndescription: Style\n---\n";
    const root = setUp("Be brief.\n", RECOMMENDED);
    writeFiles(root, {
      ".claude/rules/a.md": frontmatter + SILENCED,
      ".claude/rules/b.md": frontmatter + SILENCED.replace(/<!--.*/u, ""),
      ".claude/rules/c.md": SILENCED,
    });
    const places = eslint(root).messages.map(({ file, line }) => `${file} ${line}`);
    expect(places).toEqual([
      ".claude/rules/a.md 8",
      ".claude/rules/b.md 7",
      ".claude/rules/b.md 8",
      ".claude/rules/c.md 5",
    ]);
  });

  it("does not call a directive for a block of code unused", () => {
    const text = "<!-- eslint-disable -->\n\n```js\ndebugger;\n```\n";
    expect(eslint(setUp(text, RECOMMENDED, PROCESSOR)).found).toEqual([]);
  });

  it("does not call a file in an ignored folder hidden", () => {
    const root = setUp("Be brief.\n", RECOMMENDED, '{ ignores: ["vendor/"] }');
    writeFiles(root, { "vendor/lib/AGENTS.md": "@gone.md\n" });
    expect(eslint(root).found).toEqual([]);
  });
});

describe("the command", () => {
  const COMMAND = "node_modules/.bin/agent-config";

  it("checks a project that has only an instruction file, and obeys an HTML comment", () => {
    const { status, stdout } = shell(createSetup(10, { "CLAUDE.md": SILENCED }), COMMAND);
    expect(status).toBe(0);
    expect(stdout).toContain("lost.md");
    expect(stdout).not.toContain("gone.md");
  });

  it("reports once on a file that has two names", () => {
    const root = createSetup(10, { "AGENTS.md": "@gone.md [a](lost.md)\n", "CLAUDE.md": { linkTo: "AGENTS.md" } });
    expect(shell(root, COMMAND).stdout.match(/There is no `\w+/gu)).toEqual(["There is no `gone", "There is no `lost"]);
  });

  it("checks an edit in a hook", () => {
    const root = createSetup(10, { "CLAUDE.md": TEXT });
    const event = JSON.stringify({ hook_event_name: "PostToolUse", cwd: root, tool_input: { file_path: "CLAUDE.md" } });
    const { stdout, stderr } = shell(root, `echo '${event}' | ${COMMAND} hook`);
    expect(stdout + stderr).toContain("There is no `gone.md`");
  });

  it("loads the Markdown library only for a file that needs it", () => {
    const spy = 'process.on("exit", () => console.log(Object.keys(require.cache).join()));\n';
    const loadsLibrary = (files) =>
      shell(createSetup(10, { "spy.cjs": spy, ...files }), `node -r ./spy.cjs ${COMMAND}`).stdout.includes(
        "marked.cjs",
      );
    const agent = "---\nname: a\ndescription: Reviews\nmodel: opus\n---\nAsk @octo, and see [notes](CLAUDE.md).\n";
    expect(loadsLibrary({ ".claude/agents/a.md": agent, "CLAUDE.md": "Be brief.\n" })).toBe(false);
    expect(loadsLibrary({ "CLAUDE.md": TEXT })).toBe(true);
  });
});
