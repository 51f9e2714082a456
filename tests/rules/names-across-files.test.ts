// Hooks and servers whose verdict depends on another of the project's files, or on another host's spelling.
import { expect, it } from "vitest";
import { runCommand } from "../support/command.js";
import { json } from "../support/fixtures.js";
import { createProject, lint } from "../support/project.js";
import { testRule } from "../support/rule-tester.js";
import { fails, replace, works } from "./claude-code/short-cases.js";

const servers = (...names) => ({ mcpServers: Object.fromEntries(names.map((name) => [name, { command: "db" }])) });
/** ‹Marks› go around a whole string, with its quotes. */
const marked = (value) => JSON.stringify(value).replaceAll('"‹', '«"').replaceAll('›"', '"»');
const hooks = (event, matcher, rest) => ({
  hooks: { [event]: [{ matcher, hooks: [{ type: "command", command: "check", ...rest }] }] },
});

const OWN_FILE = ".github/mcp.json";
const COPILOT = { file: ".github/hooks/guard.json", siblings: { ".github/hooks/a.sh": "" } };
const copilotWith = (...names) => ({ ...COPILOT, siblings: { ".mcp.json": json(servers(...names)) } });
const codexWith = (name) => ({
  file: ".codex/hooks.json",
  siblings: { ".codex/config.toml": `[mcp_servers.${name}]\ncommand = "db"\n` },
});
const GEMINI = { file: ".gemini/settings.json" };
const inGemini = (matcher, ...names) => marked({ ...servers(...names), ...hooks("BeforeTool", matcher) });
const inCopilot = (matcher, rest) => marked(hooks("preToolUse", matcher, rest));

const misspelt = (code, reader, name, meant, place) =>
  fails(code, "misspeltMatcher", { reader, name, meant }, replace(name, meant), place);
const missesInCopilot = (name, meant, place = COPILOT) =>
  misspelt(inCopilot(`«${name}»`), "Copilot CLI", name, meant, place);

testRule("no-dead-guards", {
  valid: [
    ...["db-drop", "mcp_db_drop|db-drop", "mcp_db-drop", "bash.*", "read.*", ".*shell.*", "shell.*|bash"].map((one) =>
      works(inCopilot(one), COPILOT),
    ),
    works(inCopilot("shell.*"), copilotWith("shell")),
    works(inCopilot("mcp_db.*"), copilotWith("mcp_db")),
    works(inCopilot(undefined, { command: 'sh "$COPILOT_HOOK_DIR/a.sh"' }), COPILOT),
    works(marked(hooks("PreToolUse", "db-drop")), codexWith("docs")),
    works(inGemini("db_drop", "db"), GEMINI),
    works(inGemini("db-admin", "db", "db-admin"), GEMINI),
    works(inGemini("notion-search", "notion"), GEMINI),
  ],
  invalid: [
    missesInCopilot("mcp_db_drop", "db-drop"),
    missesInCopilot("mcp_db_.*", "db-.*"),
    missesInCopilot("mcp_my-db_drop", "my-db-drop", copilotWith("my-db")),
    missesInCopilot("shell.*", "bash"),
    missesInCopilot(".*Bash.*", "bash"),
    missesInCopilot("patch", "apply_patch"),
    misspelt(marked(hooks("PreToolUse", "«db-drop»")), "Codex", "db-drop", "mcp__db__drop", codexWith("db")),
    misspelt(inGemini("«db-drop»", "db"), "Gemini CLI", "db-drop", "mcp_db_drop", GEMINI),
    fails(
      inCopilot(undefined, { command: "bash «$COPILOT_HOOK_DIR/gone.sh»" }),
      "brokenScript",
      {
        problem: "does not exist",
        result: "the hook fails and blocks every call that it matches",
        advice: "Add it, or correct the path.",
      },
      undefined,
      COPILOT,
    ),
    fails(inCopilot(undefined, { cwd: "‹.github/hooks/a.sh›" }), "missingFolder", {}, undefined, COPILOT),
    fails(inCopilot(undefined, { cwd: "‹~/hooks›" }), "tildeInFolder", { reader: "Copilot CLI" }, undefined, {
      file: ".github/copilot/settings.json",
    }),
  ],
});

testRule("valid-mcp-servers", {
  file: OWN_FILE,
  valid: [works(json(servers("db")), { siblings: { ".mcp.json": json(servers("db")) } })],
  invalid: [
    fails(
      `«{»${JSON.stringify(servers("db", "docs")).slice(1)}`,
      "overriddenWithAdvice",
      {
        by: "`.mcp.json`",
        what: "this file",
        result: "Copilot CLI does not start `db`",
        advice: "Keep the servers in `.mcp.json`, and delete this file.",
      },
      undefined,
      { siblings: { ".mcp.json": json(servers("docs")) } },
    ),
  ],
});

testRule("no-ineffective-restriction", {
  file: OWN_FILE,
  valid: [works(marked({ db: { command: "db", excludeTools: ["db-drop", "drop"] } }))],
  invalid: [
    fails(
      marked({ db: { command: "db", excludeTools: ["‹db-drop›"] } }),
      "prefixedTool",
      { key: "excludeTools", prefix: "db-", meant: "drop" },
      replace("db-drop", "drop"),
    ),
  ],
});

const findingsIn = async (files) =>
  (await lint(createProject(files))).messages.map(({ file, rule, message }) => `${file} ${rule}: ${message}`);

it("only warns of a `~` in `cwd` where VS Code reads the file too", async () => {
  expect(await findingsIn({ [COPILOT.file]: inCopilot(undefined, { cwd: "~" }) })).toEqual([
    expect.stringMatching(/no-partial-support: .*`~`.* VS Code\.$/u),
  ]);
});

it("only warns of a copy of `.mcp.json`, and says nothing of a link to it", async () => {
  const shared = { ".mcp.json": json(servers("db")) };
  expect(await findingsIn({ ...shared, [OWN_FILE]: shared[".mcp.json"] })).toEqual([
    expect.stringMatching(/no-overridden-setting: .* delete this file\.$/u),
  ]);
  expect(await findingsIn({ ...shared, [OWN_FILE]: { linkTo: "../.mcp.json" } })).toEqual([]);
});

it.each([
  [".codex/config.toml", '[mcp_servers.db]\ncommand = "db"\nargs = ["${db_name}", "${cwd}"]\n'],
  [".vscode/mcp.json", json({ servers: { db: { command: "db", args: ["${dbName}", "${pathSeparator}"] } } })],
  ["opencode.json", json({ mcp: { db: { type: "local", command: ["db", "${name}"] } } })],
])("finds a variable in lower case in %s", async (path, text) => {
  expect(await findingsIn({ [path]: text })).toEqual([expect.stringContaining("does not expand `${NAME}`")]);
});

it("reports a slip in `policyPaths` once, where it is", async () => {
  const found = await findingsIn({
    [GEMINI.file]: json({ policyPaths: [".gemini/polices"] }),
    ".gemini/policies/team.toml": '[[rule]]\ntoolName = "glob"\ndecision = "deny"\npriority = 1\n',
  });
  expect(found).toEqual([expect.stringMatching(/^\.gemini\/settings\.json no-ineffective-restriction: .*policies`/u)]);
});

it.each(["sk-a1b2c3d4e5", "hunter2", "xKqZpLmWvRtY"])("does not print %s in the place of a choice", async (secret) => {
  const hook = json(hooks("PreToolUse", "Bash", { type: secret }));
  const found = await findingsIn({
    ".claude/settings.json": hook,
    ".codex/hooks.json": hook,
    [COPILOT.file]: hook,
    ".codex/config.toml": `sandbox_mode = "${secret}"\n`,
  });
  expect(found.length).toBeGreaterThan(3);
  expect(found.join()).not.toContain(secret);
});

it.each(["readOnly", "read-0nly", "full access"])("prints the wrong choice %s", async (word) => {
  const found = await findingsIn({ ".codex/config.toml": `sandbox_mode = "${word}"\n` });
  expect(found).toEqual([expect.stringContaining(`not "${word}"`)]);
});

it.each([
  ['if echo "$TOOL_INPUT" | grep -q rm; then echo no >&2; exit 2; fi', true],
  ['grep -q rm <<< "$TOOL_INPUT" && exit 2', true],
  ['echo "$TOOL_INPUT" | check', true],
  ['echo "$TOOL_INPUT" >> log; jq -e .tool_input.x && exit 2', false],
])("tells `status` whether the guard %s is dead", async (command, isDead) => {
  const root = createProject({ ".claude/settings.json": json(hooks("PreToolUse", "Bash", { command })) });
  const { summary } = JSON.parse((await runCommand(root, "status", "--json")).stdout);
  expect(summary.hosts[0].counts.guards).toEqual({ working: Number(!isDead), dead: Number(isDead) });
});
