import { describe, expect, it } from "vitest";
import { CURSOR_AGENT } from "../../parsers/frontmatter/cursor.js";
import { spoilsValue } from "../../lib/hosts/cursor/agent.js";
import { definition, json } from "../support/fixtures.js";
import { createProject, lint } from "../support/project.js";
import { testRule } from "../support/rule-tester.js";

const AGENT = ".cursor/agents/a.md";
const RULE = ".cursor/rules/a.mdc";
const HOOKS = ".cursor/hooks.json";
const block = (lines, prompt = "Text.\n") => `---\n${lines}\n---\n${prompt}`;
const hooks = (event, hook) => `{ "version": 1, "hooks": { "${event}": [{ ${hook} }] } }`;

async function idsIn(files) {
  return (await lint(createProject(files))).messages.map(({ messageId }) => messageId);
}

testRule("valid-frontmatter", {
  file: AGENT,
  valid: [{ name: "lines that are no YAML", code: block("description: Use when: x\nmodel: a[b]") }],
  invalid: [{ name: "no prompt", code: "---\nmodel: a\n«---»\n", errors: [{ messageId: "emptyPrompt" }] }],
});

testRule("no-lost-text", {
  file: RULE,
  valid: [{ name: "a description that decides nothing", code: block("description: >-\n  A\nalwaysApply: true") }],
  invalid: [
    { name: "a folded description", code: block("description: «>-»\n  A"), errors: [{ messageId: "unreadLines" }] },
    { name: "dashes in a line", code: block("description: A «---» B"), errors: [{ messageId: "earlyFence" }] },
  ],
});

describe.each([
  ['globs: ["a/**", "*.{b,c}"]', "yamlInGlobs", "globs: a/**, *.{b,c}"],
  ["globs: [\n  a/**,\n  app/[id]/**\n]", "yamlInGlobs", "globs: a/**, app/[id]/**"],
  ["globs: >-\n  a/**", "yamlInGlobs", "globs: a/**"],
  ["globs: null", "yamlInGlobs", "globs:"],
  ['globs:\n- "a/**"\n- b/**', "unreadGlobs", "globs: a/**, b/**"],
  ["globs: *.ts *.tsx", "deadPattern", "globs: *.ts, *.tsx"],
])("%j", (written, id, mended) => {
  it("is rewritten as bare patterns", async () => {
    const text = block(written);
    const [{ messageId, suggestions }] = (await lint(createProject({ [RULE]: text }))).messages;
    const { range, text: replacement } = suggestions[0].fix;
    expect([messageId, text.slice(0, range[0]) + replacement + text.slice(range[1])]).toEqual([id, block(mended)]);
  });
});

testRule("no-dead-hooks", {
  file: HOOKS,
  valid: [
    { name: "escaped slashes", code: hooks("stop", String.raw`"command": "echo a:\/\/b"`) },
    { name: "the word itself", code: hooks("afterFileEdit", '"command": "ls", "matcher": "Edit|Write"') },
  ],
  invalid: [
    ...[
      ["slashesInString", "a:«//»b", String.raw`\/\/`],
      ["commentInString", "a«/*»*/b", "/\\u002a"],
    ].map(([messageId, word, replacement]) => {
      const code = hooks("stop", `"command": "echo ${word}"`);
      const suggestions = [{ messageId: "replace", data: { replacement }, output: code.replace(/«.*»/u, replacement) }];
      return { name: word, code, errors: [{ messageId, suggestions }] };
    }),
    {
      name: "a path for a matcher",
      code: hooks("afterFileEdit", String.raw`"command": "ls", "matcher": «"\\.ts$"»`),
      errors: [{ messageId: "wrongSubject", data: { event: "afterFileEdit", subject: "the word `Write`" } }],
    },
  ],
});

testRule("valid-hooks", {
  file: HOOKS,
  valid: [{ name: "a prompt", code: hooks("stop", '"type": "prompt", "prompt": "Done?"') }],
  invalid: [
    {
      name: "an unknown event",
      code: '{ "version": 1, "hooks": { «"_note"»: [] } }',
      errors: [
        {
          messageId: "refusedEvent",
          data: { event: "_note", meant: "an event such as `preToolUse`", outcome: "Cursor loads none of these hooks" },
        },
      ],
    },
  ],
});

it.each([
  ["MCP:get_issue", []],
  ["Shell|MCP:.*", []],
  ["Write|Edit|StrReplace", []],
  ["Bash", ["misspeltMatcher"]],
  ["mcp__db__get", ["misspeltMatcher"]],
  ["*.ts", ["refusedValue"]],
])("judges the matcher %s", async (matcher, ids) => {
  expect(await idsIn({ [HOOKS]: hooks("preToolUse", `"command": "ls", "matcher": "${matcher}"`) })).toEqual(ids);
});

it("reports a linked hooks file", async () => {
  const files = { "hooks.txt": hooks("stop", '"command": "ls"'), [HOOKS]: { linkTo: "../hooks.txt" } };
  expect(await idsIn(files)).toEqual(["linkedHooks"]);
});

it.each([
  [{ command: "npx -y db" }, 0],
  [{ command: "npx -y", args: ["db"] }, 1],
])("takes arguments in `command` only without `args`: %j", async (db, count) => {
  expect(await idsIn({ ".cursor/mcp.json": json({ mcpServers: { db } }) })).toHaveLength(count);
});

it.each([
  ["readonly: true # why", ["refusedValue"]],
  ["read_only: true", ["deadKey"]],
  ["readOnly: True", []],
])("judges %s", async (line, ids) => {
  expect(await idsIn({ [AGENT]: block(`model: composer-2.5\n${line}`) })).toEqual(ids);
});

it("finds dead patterns in .cursorignore", async () => {
  expect(await idsIn({ ".cursorignore": "# a, b\n*.pem\n*.{a,b}\nx/\n!x/y\n" })).toEqual(["deadRule", "deadRule"]);
});

describe("an edit to an agent that Cursor reads", () => {
  it.each([
    ["model: a # why", true],
    ['model: "a"', true],
    ["# why\nmodel: b", false],
  ])("%j spoils it: %s", (line, isSpoilt) => {
    const [before, after] = ["model: a", line].map((one) => CURSOR_AGENT.parse(block(one)).document.root);
    expect(spoilsValue(before, after)).toBe(isSpoilt);
  });

  it("never quotes a value in .claude/agents", async () => {
    const agent = { ".claude/agents/a.md": definition("name: a", "description: Use when: x", "model: opus") };
    const editsIn = async (files) =>
      (await lint(createProject(files))).messages.filter(({ fix, suggestions }) => fix ?? suggestions);
    expect(await editsIn(agent)).toHaveLength(1);
    expect(await editsIn({ ...agent, [RULE]: block("alwaysApply: true") })).toEqual([]);
  });
});
