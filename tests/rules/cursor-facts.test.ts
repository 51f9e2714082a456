import { describe, expect, it } from "vitest";
import { MODELS } from "../../lib/hosts/cursor/models.js";
import { runCommand } from "../support/command.js";
import { json } from "../support/fixtures.js";
import { createProject, lint } from "../support/project.js";
import { reportOf, repository } from "../support/repository.js";
import { testRule } from "../support/rule-tester.js";

const AGENT = ".cursor/agents/a.md";
const RULE = ".cursor/rules/a.mdc";
const HOOKS = ".cursor/hooks.json";
const SERVERS = { ".cursor/mcp.json": json({ mcpServers: { db: { command: "npx" } } }) };
const block = (lines, prompt = "Text.\n") => `---\n${lines}\n---\n${prompt}`;
const hooks = (event, hook) => `{ "version": 1, "hooks": { "${event}": [{ ${hook} }] } }`;
const guard = (command, rest = "") => hooks("beforeShellExecution", `"command": «${JSON.stringify(command)}»${rest}`);

const respelt = (replacement, command) => ({
  messageId: "replace",
  data: { replacement },
  output: hooks("stop", `"command": "${command}"`),
});

/** Each finding's id, after `!` for an error. */
async function found(files) {
  const { messages } = await lint(createProject(files));
  return messages.map(({ messageId, severity }) => (severity === 2 ? "!" : "") + messageId).join();
}

testRule("no-dead-hooks", {
  file: HOOKS,
  valid: [{ name: "text on stderr", code: hooks("beforeShellExecution", '"command": "echo seen >&2"') }],
  invalid: [
    { name: "plain text", code: guard("echo seen"), errors: [{ messageId: "textBlocks", data: { reader: "Cursor" } }] },
    {
      name: "silence under failClosed",
      code: guard("grep -q rm && exit 2; exit 0", ', "failClosed": true'),
      errors: [{ messageId: "neverAllows" }],
    },
    {
      name: "a server's name",
      siblings: SERVERS,
      code: hooks("beforeMCPExecution", '"command": "ls", "matcher": «"db"»'),
      errors: [{ messageId: "serverAsMatcher", data: { server: "db" } }],
    },
    {
      name: "a tool that is reported to be unseen",
      code: hooks("preToolUse", '"command": "ls", "matcher": «"Glob"»'),
      errors: [{ messageId: "unseenTool" }],
    },
    {
      name: "a URL after a glob",
      code: hooks("stop", '"command": "echo a/*b c:«//»d"'),
      errors: [{ messageId: "slashesInString", suggestions: [respelt("\\/\\/", "echo a/*b c:\\/\\/d")] }],
    },
  ],
});

testRule("no-dead-guards", {
  file: HOOKS,
  valid: [
    { name: "exit 1 under failClosed", code: hooks("preToolUse", '"command": "x || exit 1", "failClosed": true') },
  ],
  invalid: [
    {
      name: "a failure after a refusal",
      code: guard(`echo '{"permission":"deny"}'; exit 3`),
      errors: [{ messageId: "failsAfterRefusal", data: { reader: "Cursor" } }],
    },
  ],
});

testRule("no-ineffective-scope", {
  file: RULE,
  valid: [{ name: "a route's folder first", code: block("globs: [locale]/**/[id]") }],
  invalid: [
    { name: "a comma in an item", code: block("globs:\n  - «a/*,b/*»"), errors: [{ messageId: "joinedGlobs" }] },
    {
      name: "a second block",
      code: block("description: A", "«---»\nalwaysApply: true\n---\nText.\n"),
      errors: [{ messageId: "secondBlock" }],
    },
  ],
});

testRule("no-ineffective-scope", {
  file: ".cursor/agents/README.md",
  valid: [{ name: "nothing after the second line", code: "# Agents\n\n---\n\nText.\n\n---\n" }],
  invalid: [
    {
      name: "two horizontal rules",
      code: "# Agents\n\n---\n\nText.\n\n«---»\n\nMore.\n",
      errors: [{ messageId: "documentAsAgent" }],
    },
  ],
});

testRule("no-unloaded-instructions", {
  file: ".cursorignore",
  valid: [{ name: "an exception for it", siblings: { "AGENTS.md": "Text.\n" }, code: "*.md\n!AGENTS.md\n" }],
  invalid: [
    {
      name: "AGENTS.md is covered",
      siblings: { "AGENTS.md": "Text.\n" },
      code: "a\n«*.md»\n",
      errors: [{ messageId: "hidesInstructions", data: { name: "AGENTS.md" } }],
    },
    {
      name: "CLAUDE.md is covered",
      siblings: { "CLAUDE.md": "Text.\n" },
      code: "«*.md»\n",
      errors: [{ messageId: "hidesInstructions", data: { name: "CLAUDE.md" } }],
    },
  ],
});

it.each([
  ["preToolUse", "MCP:db", "serverAsMatcher"],
  ["preToolUse", "MCP:db:get", "!wrongSubject"],
  ["preToolUse", "Bash|MCP:get", "!misspeltMatcher"],
  ["beforeMCPExecution", "^db$", "!wrongSubject"],
  ["beforeMCPExecution", "mcp__db__get", "!wrongSubject"],
  ["beforeMCPExecution", "get", ""],
  ["beforeShellExecution", "Shell|Bash", "!wrongSubject"],
  ["beforeShellExecution", "Shell(git push)", "!wrongSubject"],
  ["beforeShellExecution", "^git (push|commit)", ""],
  ["beforeReadFile", ".env", "!wrongSubject"],
  ["beforeReadFile", String.raw`\.(env|pem)$`, "!wrongSubject"],
  ...["TabRead", "^(?!x)", "Rx?ead", "^R[e]ad$", "R.{3}", "*"].map((matcher) => ["beforeReadFile", matcher, ""]),
])("judges on %s the matcher %s", async (event, matcher, ids) => {
  const text = hooks(event, `"command": "ls", "matcher": ${JSON.stringify(matcher)}`);
  expect(await found({ ...SERVERS, [HOOKS]: text })).toBe(ids);
});

it.each([
  ["beforeShellExecution", `echo '{"decision":"block"}'`, false, "!ignoredRefusal"],
  ["beforeShellExecution", `echo '{"decision":"block"}'`, true, "!ignoredRefusal"],
  ["beforeShellExecution", `echo '{"decision":"block","permission":"deny"}'`, false, ""],
  ["preToolUse", `echo '{"decision":"block"}'`, false, ""],
  ["beforeShellExecution", `echo '{"permission":"deny"}'\nexit 1`, false, "!failsAfterRefusal"],
  ["beforeShellExecution", "exit 2", true, "neverAllows"],
  ["beforeShellExecution", `exit 2\nelse\necho '{"permission":"allow"}'`, true, ""],
  ["beforeShellExecution", "exit 2\nelse\nnpx other", true, ""],
])("judges on %s a script with %j, with failClosed %s", async (event, code, failClosed, ids) => {
  const script = `input=$(cat)\nif echo "$input" | grep -q rm; then\n${code}\nfi\n`;
  const text = hooks(event, `"command": "sh guard.sh", "failClosed": ${failClosed}`);
  expect(await found({ [HOOKS]: text, "guard.sh": script })).toBe(ids);
});

it.each([
  ["readonly:\n  true", "!refusedValue"],
  ["readonly: ture", "!refusedValue"],
  ["readonly: false # why\nis_background: no", ""],
  ["read_only: yes", "!deadKey"],
  ["excludeTools: Write", "!deadKey"],
  ["permission:\n  edit: deny", "!deadKey"],
  ["sandbox_mode: read-only\nreadonly: true", "deadKey"],
  ["mcpServers:\n  - db", "deadKey"],
  ["readonly: true\nmetadata:\n  readonly: false", "!replacedRestriction"],
  ["permissionMode: plan", "!deadKey"],
  ["permissionMode: acceptEdits", "deadKey"],
  ["disallowedTools: []", "deadKey"],
])("judges an agent with %j", async (lines, ids) => {
  expect(await found({ [AGENT]: block(`model: composer-2.5\n${lines}`) })).toBe(ids);
});

it.each(["disabled: true", "skills: a", 'name: "a"'])("warns of an agent with %j", async (line) => {
  expect(await found({ [AGENT]: block(`model: composer-2.5\n${line}`) })).toMatch(/^\w+$/u);
});

it.each([
  [".cursor/mcp.json", '{"mcpServers": {"a": {"command": "x"\n"args": ["a" "b"]} // A\n"b": {"command": "y"}}}', ""],
  [".cursor/mcp.json", '{"mcpServers": {"a": {"command": "x"\n"disabled": true}}}', "!deadKey"],
  [".cursor/mcp.json", json({ mcpServers: { a: { command: "x", args: ["${env:A:-b}"] } } }), "unexpandedPlaceholder"],
  [".cursor/mcp.json", '{"mcpServers":{"a":{"command":"x""args":["a""b"]}"b":{"command":"y"// A\n"args":[]}}}', ""],
  [HOOKS, '{"version": 1\n"hooks": {}}', "!invalidJson"],
  [HOOKS, '{"version": 1, "hooks": {}, "beforeReadFile": [{"command": "ls"}]}', "!deadKey"],
  [RULE, block("globs: [Mm]akefile, *.[ch], **/My Docs/**, Chapter *.md"), ""],
  [RULE, block("globs: src tests"), "deadPattern"],
  [RULE, block("globs: README.md *.txt"), "deadPattern"],
  [RULE, block("globs: docs/** NOTES.md"), "deadPattern"],
  [RULE, block('globs: "a", b'), "yamlInGlobs"],
  [RULE, block('globs: ""\npaths: src/**'), "deadKey"],
  [RULE, block("globs: # why\n  - src/**"), ""],
  [RULE, block("description: A\nteam.owner: b"), ""],
  [RULE, block("alwaysApply:\n  true"), "ignoredValue"],
  [RULE, block("alwaysApply: always"), "ignoredValue"],
  [RULE, block("alwaysApply: False"), ""],
  [".cursorignore", "*.pem,*.key\n", "!deadRule"],
  [".cursorignore", "**/Keys/\n!keys/public\n", "deadRule"],
  [".cursorignore", "a/\n!*/\n!a/b\n", ""],
  [".cursor/cli.json", '{"permissions": {"allow": [], "deny": [],}}', "someReaders"],
  [RULE, `<!-- A -->\n${block("alwaysApply: true")}`, "!displaced"],
  [RULE, block("alwaysApply: true", "@README.md\n"), ""],
  [".cursorrules", "@README.md\n", "importsNotFollowed"],
  [".cursor/rules", "Be brief.\n", "!neverRead"],
  [".cursor/style/a.mdc", block("alwaysApply: true"), "strayInstructions"],
  [".cursor/templates/a.mdc", block("alwaysApply: true"), ""],
  [".cursor/.cursorignore", ".env\n", "!neverRead"],
  [".cursor/.cursorignore", "mcp.json\n", ""],
  [".cursorignore", "app/[locale]/a\n", "!deadRule"],
  [".cursorignore", "keys\\*.pem\n", "!deadRule"],
  [".cursorignore", "a/b/\n!a/b/c\n", "deadRule"],
  [".cursorignore", "*\n!a/\n!a/b\n*.py[cod]\n", ""],
  [".claude/settings.json", json({ hooks: { PreToolUse: [{ matcher: "^Bash$", hooks: [] }] } }), ""],
])("judges %s with %j", async (path, text, ids) => {
  expect(await found({ ...SERVERS, "README.md": "Text.\n", [path]: text })).toBe(ids);
});

const ALWAYS = { [RULE]: block("alwaysApply: true") };
const PINNED = block("name: a\nmodel: composer-2.5");

it.each([
  ["a `RULE.md` among rules", { ...ALWAYS, ".cursor/rules/b/RULE.md": "Text.\n" }, "!neverRead"],
  ["a `.md` with only a description", { ...ALWAYS, ".cursor/rules/b.md": block("description: B") }, "!neverRead"],
  ["a document with a description", { ...ALWAYS, ".cursor/rules/b.md": block("title: B\ndescription: B") }, ""],
  ["a `.md` beside its `.mdc`", { ...ALWAYS, ".cursor/rules/a.md": ALWAYS[RULE] }, ""],
  ["a namesake that does not load", { [AGENT]: PINNED, ".cursor/agents/b.md": PINNED.slice(0, -6) }, "!emptyPrompt"],
  ["a name with a comma in it", { ".cursorignore": "Acme, Inc/\n", "Acme, Inc/a.txt": "" }, ""],
  ["nested servers", { ...ALWAYS, "web/.cursor/mcp.json": "{}" }, "nestedFolder"],
  ["nested rules", { ...ALWAYS, [`web/${RULE}`]: ALWAYS[RULE] }, ""],
  ["the only `.cursor`, below the top", { ".git/": "", [`web/${AGENT}`]: PINNED }, ""],
  ["a repository inside another", { ...ALWAYS, "web/.git/": "", [`web/${AGENT}`]: PINNED }, ""],
  ["an example", { ...ALWAYS, [`examples/a/${AGENT}`]: PINNED }, ""],
])("judges %s", async (_, files, ids) => {
  expect(await found(files)).toBe(ids);
});

testRule("no-partial-support", {
  file: `web/${AGENT}`,
  valid: [],
  invalid: [
    {
      name: "an agent in a nested `.cursor`",
      siblings: ALWAYS,
      code: "---\nmodel: composer-2.5\n«---»\nText.\n",
      errors: [{ messageId: "nestedFolder", data: { spares: "those who open `web`" } }],
    },
  ],
});

it("keeps the places and the text of a file that lacks commas", async () => {
  const text = `{"mcpServers":{"a":{"command":"x""args":["a""b"]"cwd":'my dir',"disabled":true}}}`;
  const { messages } = await lint(createProject({ ".cursor/mcp.json": text }));
  const found = messages.map(({ column, endColumn, fix }) => [text.slice(column - 1, endColumn - 1), fix?.text]);
  expect(found).toEqual([
    ["'my dir'", '"my dir"'],
    ['"disabled"', undefined],
  ]);
});

describe("a model", () => {
  it.each([
    ["claude-opus-5[effort=high,context=300k]", "current"],
    ["composer-2.5[]", "current"],
    ["gemini-1.5-pro", "retiring"],
    ["claude-3.5-sonnet", "retiring"],
    ["claude-4-sonnet-thinking", "retiring"],
    ["sonnet[1m]", "unlisted"],
    ["flash", "unseen"],
    ["gpt-4o", "unseen"],
    ["Claude Sonnet 5", "unlisted"],
  ])("%s is %s", (name, standing) => {
    expect(MODELS.identify(name).standing).toBe(standing);
  });
});

it("shows in status what Cursor gets of its rules and of other hosts' files", async () => {
  const group = (matcher) => ({ matcher, hooks: [{ type: "command", command: "guard" }] });
  const project = createProject({
    [RULE]: block("alwaysApply: true"),
    ".cursorrules": "Text.\n",
    ".cursorignore": "CLAUDE.md\n",
    "CLAUDE.md": "Text.\n",
    ".codex/skills/ship/SKILL.md": block("name: ship\ndescription: Ships"),
    ".claude/settings.json": json({ hooks: { PreToolUse: [group("Bash"), group("^Bash$")] } }),
  });
  const { stdout } = await runCommand(project, "status", "--host", "cursor");
  expect(stdout).toMatch(/a\.mdc +at the start.*\n.*\.cursorrules +at the start.*\n.*CLAUDE\.md +never/u);
  expect(stdout).toMatch(/ship +\.codex/u);
  expect(stdout).toMatch(/PreToolUse +Bash +command/u);
  expect(stdout).toContain("its matcher fits none of Cursor's tools");
});

it("compares `readonly` in a diff", async () => {
  const [before, after] = ["model: a\nreadonly: true", "model: a"].map((lines) => ({ [AGENT]: block(lines) }));
  expect((await reportOf(repository(before, after))).notComparedDetails).toEqual([]);
});

describe("an agent of Claude Code's that Cursor reads too", () => {
  const SHARED = ".claude/agents/a.md";
  const IN_USE = { [RULE]: block("alwaysApply: true") };
  const shared = (line) => ({ [SHARED]: block(`name: a\ndescription: Reviews\nmodel: opus\n${line}`) });

  it("may have a flag that works only in Cursor", async () => {
    expect(await found({ ...IN_USE, ...shared("readonly: true") })).toBe("");
    expect(await found({ ...IN_USE, ...shared("readonly: true # why") })).toMatch(/invented/u);
    expect(await found(shared("readonly: true"))).toMatch(/invented/u);
  });

  it("has changed for `diff` when only Cursor reads it otherwise", async () => {
    const root = repository({ ...IN_USE, ...shared("readonly: true") }, shared("readonly: true # why"));
    expect((await reportOf(root)).notComparedDetails).toMatchObject([{ file: SHARED, reasons: ["syntax"] }]);
  });

  it("has Claude Code's findings once, though its file is linked", async () => {
    const files = { ...shared("colour: red"), [AGENT]: { linkTo: `../../${SHARED}` } };
    const { messages } = await lint(createProject(files));
    expect(messages.filter(({ message }) => message.includes("`color`"))).toMatchObject([{ file: SHARED }]);
  });

  it("is judged for both hosts through a link to its file", async () => {
    const files = { ...shared("disallowedTools: Bash"), [AGENT]: { linkTo: `../../${SHARED}` } };
    const { files: read, messages } = await lint(createProject(files));
    expect(read).toEqual([SHARED, AGENT]);
    expect(messages).toMatchObject([{ file: AGENT, rule: "no-deprecated-model" }]);
    expect(messages[0].suggestions).toMatchObject([{ data: { model: "claude-opus-5" } }]);
  });
});

it("takes the quotes off a rule's key", async () => {
  const text = block('"alwaysApply": true');
  const { messages } = await lint(createProject({ [RULE]: text }));
  const fixes = messages.flatMap(({ suggestions = [] }) => suggestions.map(({ fix }) => fix));
  expect(fixes).toEqual([{ range: [4, 17], text: "alwaysApply" }]);
});

it("reads an escaped `#` and a comma in `.cursorignore` as git does", async () => {
  expect(await found({ ".cursorignore": "file\\ #1.txt\n" })).toBe("");
  expect(await found({ ".cursorignore": "secret.key,secret.pem\n" })).toBe("!deadRule");
});
