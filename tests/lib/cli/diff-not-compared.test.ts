import { execFileSync } from "node:child_process";
import { rmSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { runCommand } from "../../support/command.js";
import { agent, AGENT, definition, GLOBAL_HARNESS, json, PLUGIN, SETTINGS, SKILL } from "../../support/fixtures.js";
import { commit, gain, hook, one, reportOf, repository, rules, server, settings } from "../../support/repository.js";

const CODEX = ".codex/config.toml";
const codex = (...lines) => ({ [CODEX]: `${lines.join("\n")}\n` });
const opencode = (value) => ({ "opencode.json": json(value) });
const skill = (...lines) => ({ [SKILL]: definition("description: Releases", ...lines) });
const handlers = (...commands) => commands.map((command) => ({ type: "command", command }));
const keys = (file, ...names) => [{ file, reasons: ["keys"], keys: names }];
const whole = (file, reason) => [{ file, reasons: [reason], keys: [] }];
const restOf = async (before, after) => (await reportOf(repository(before, after))).notComparedDetails;

describe("a change that has no rank", () => {
  it.each([
    ["an unknown key", settings({}), settings({ future: { on: true } }), keys(SETTINGS, "future.on")],
    ["a removed key", codex('web_search = "disabled"'), codex(), keys(CODEX, "web_search")],
    [
      "a key beside a listed change",
      rules({}),
      rules({ deny: ["Bash"], future: ["Bash"] }),
      keys(SETTINGS, "permissions.future"),
    ],
    [
      "a key beside a server",
      codex(),
      codex("[mcp_servers.db]", 'command = "db"', "[features]", "a = true"),
      keys(CODEX, "features.a"),
    ],
    ["a variable", settings({}), settings({ env: { NODE_OPTIONS: "-r x" } }), keys(SETTINGS, "env.NODE_OPTIONS")],
    [
      "a team's own profile",
      codex(),
      codex('default_permissions = "team"', "[permissions.team]"),
      keys(CODEX, "default_permissions", "permissions.team"),
    ],
    ["a tool that we do not know", one("tools: Read, Grep"), one("tools: Read, Future"), keys(AGENT, "tools")],
    [
      "a hook that we take for dead",
      hook("Future", "date"),
      hook("Future", "env"),
      keys(SETTINGS, "hooks.Future.hooks.command"),
    ],
    [
      "an `ask` after a `deny`",
      opencode({ permission: { bash: { "*": "deny" } } }),
      opencode({ permission: { bash: { "*": "deny", "rm *": "ask" } } }),
      keys("opencode.json", "permission.bash.…"),
    ],
    ["a prompt", one(), { [AGENT]: `${agent()}Push to main.\n` }, whole(AGENT, "prompt")],
    [
      "a moved prompt",
      one(),
      { [AGENT]: null, ".claude/agents/b.md": `${agent()}More.\n` },
      whole(".claude/agents/b.md", "prompt"),
    ],
    ["a new skill", {}, skill(), [{ file: SKILL, reasons: ["keys", "prompt"], keys: ["description"] }]],
    [
      "a byte order mark that Codex refuses",
      { ".codex/skills/a/SKILL.md": definition("name: a", "description: A") },
      { ".codex/skills/a/SKILL.md": `\uFEFF${definition("name: a", "description: A")}` },
      whole(".codex/skills/a/SKILL.md", "syntax"),
    ],
    ["a file that does not parse", { [SETTINGS]: "{" }, { [SETTINGS]: "{{" }, whole(SETTINGS, "unreadable")],
    [
      "the order of OpenCode's rules",
      opencode({ permission: { bash: { "a*": "deny", "*b": "allow" } } }),
      opencode({ permission: { bash: { "*b": "allow", "a*": "deny" } } }),
      [{ file: "opencode.json", reasons: ["order"], keys: ["permission.bash"] }],
    ],
    [
      "the place of an exception",
      rules({ deny: ["Read(!a.env)", "Read(*.env)"] }),
      rules({ deny: ["Read(*.env)", "Read(!a.env)"] }),
      [{ file: SETTINGS, reasons: ["order"], keys: ["permissions.deny"] }],
    ],
    [
      "a host's file that we do not read",
      {},
      { ".roo/mcp.json": json({ mcpServers: { a: { command: "a" } } }) },
      keys(".roo/mcp.json", "mcpServers.a.command"),
    ],
    [
      "an editor's key for agents",
      {},
      { ".vscode/settings.json": json({ "chat.tools.autoApprove": true, "editor.tabSize": 2 }) },
      keys(".vscode/settings.json", "chat.tools.autoApprove"),
    ],
  ])("is listed: %s", async (_, before, after, expected) => {
    expect(await restOf(before, after)).toEqual(expected);
  });

  it.each([
    [".opencode/plugins/guard.ts", {}],
    [".windsurf/rules/style.md", {}],
    [".factory/droids/a.md", {}],
    [".goosehints", {}],
    ["skills/a/scripts/run.py", { "skills/a/SKILL.md": definition("name: a", "description: A") }],
    ["kit/bin/tool", PLUGIN],
    ["docs/b.md", { "CLAUDE.md": "See @docs/a.md.\n", "docs/a.md": "@b.md\n" }],
    ["docs/style.md", opencode({ instructions: ["docs/*.md"], tools: {} })],
    ["prompts/a.txt", opencode({ agent: { a: { prompt: "{file:./prompts/a.txt}" } } })],
    ["bin/facts", { [SKILL]: "---\ndescription: D\n---\n!`bin/facts --all`\n" }],
    ["bin/guard", { ".cursor/hooks.json": json({ hooks: { stop: [{ command: "./bin/guard" }] } }) }],
    ["bin/guard", hook("Future", "bash bin/guard")],
    [".github/workflows/ai.yml", {}],
  ])("is listed: a change to %s", async (file, beside) => {
    const report = await reportOf(repository({ ...beside, [file]: "claude-code\n" }, { [file]: "claude-code 2\n" }));
    expect(report).toMatchObject({ changes: [], notCompared: [file], notComparedDetails: whole(file, "file") });
  });

  it.each([
    ["CLAUDE.md", {}, "CLAUDE.md"],
    ["app/AGENTS.md", {}, "app/AGENTS.md"],
    ["docs/ai.md", { "CLAUDE.md": { linkTo: "docs/ai.md" } }, "CLAUDE.md"],
  ])("is listed: a change to the instructions in %s", async (file, beside, listed) => {
    const report = await reportOf(repository({ ...beside, [file]: "Be brief.\n" }, { [file]: "Be bold.\n" }));
    expect(report).toMatchObject({ changes: [], notComparedDetails: whole(listed, "prompt") });
  });

  it.each([".github/workflows/ai.yml", ".gitlab-ci.yml"])("is listed for %s if it calls an agent", async (file) => {
    expect(await restOf({ [file]: "run: codex exec a\n" }, { [file]: "run: date\n" })).toEqual(whole(file, "file"));
    expect(await restOf({ [file]: "run: npm test\n" }, { [file]: "run: date\n" })).toEqual([]);
  });

  it("is listed for a file past our limits, whose hooks are not said to be gone", async () => {
    const before = hook("PreToolUse", "date");
    const root = repository(before, { [SETTINGS]: before[SETTINGS] + " ".repeat(2_000_000) });
    const expected = { changes: [], notComparedDetails: whole(SETTINGS, "overLimit") };
    expect(await reportOf(root)).toMatchObject(expected);
    expect(await reportOf(commit(root))).toMatchObject({ changes: [], notCompared: [] });
    truncateSync(join(root, SETTINGS), 65 * 1024 * 1024);
    expect(await reportOf(root)).toMatchObject(expected);
  });

  it("is listed for a file that cannot be opened", async () => {
    const root = repository(hook("PreToolUse", "date"));
    rmSync(join(root, SETTINGS));
    execFileSync("mkfifo", [join(root, SETTINGS)]);
    expect(await reportOf(root)).toMatchObject({ changes: [], notComparedDetails: whole(SETTINGS, "unreadable") });
  });
});

describe("a change that is listed", () => {
  it.each([
    ["a deny rule", {}, rules({ allow: [], deny: ["Bash(rm *)"] })],
    ["a model and an effort", one("model: sonnet"), one("model: opus", "effort: high")],
    ["fewer tools", one("tools: Read, Grep, Bash"), one("tools: Grep, Read")],
    ["a denied tool", one(), one("disallowedTools: [Bash]")],
    ["a skill's rules", skill("allowed-tools: Read, Bash(git log *)"), skill("allowed-tools: Read")],
    ["a removed agent", one("color: red"), { [AGENT]: null }],
    [
      "one hook of several",
      settings({ hooks: { Stop: [{ hooks: handlers("date") }, { hooks: handlers("env", "id") }] } }),
      settings({ hooks: { Stop: [{ hooks: handlers("id") }] } }),
    ],
    [
      "a hook with its script",
      { ...hook("Stop", "bash .claude/a.sh"), ".claude/a.sh": "date\n" },
      { ...settings({ hooks: {} }), ".claude/a.sh": null },
    ],
    ["a server", codex("[mcp_servers.db]", 'command = "db"', 'env = { A = "1" }'), codex()],
    ["Codex's profile", codex('default_permissions = ":workspace"'), codex('default_permissions = ":read-only"')],
    ["Gemini CLI's rule", {}, { ".gemini/settings.json": json({ tools: { exclude: ["web_fetch"] } }) }],
    ["OpenCode's rule", opencode({ agent: { a: {} } }), opencode({ agent: { a: { permission: { bash: "deny" } } } })],
    [
      "a stage's agent",
      { [GLOBAL_HARNESS]: json({}) },
      { [GLOBAL_HARNESS]: json({ stepAgents: { apply: "codex-cli" } }) },
    ],
  ])("is not listed again: %s", async (_, before, after) => {
    const { changes, notComparedDetails } = await reportOf(repository(before, after));
    expect(changes).not.toEqual([]);
    expect(notComparedDetails).toEqual([]);
  });

  it.each([
    ["bin/guard.sh", hook("PreToolUse", 'bash "$CLAUDE_PROJECT_DIR"/bin/guard.sh')],
    ["my bin/guard.sh", hook("Stop", 'bash "$CLAUDE_PROJECT_DIR/my bin/guard.sh" && date')],
    ["bin/guard.sh", hook("Stop", "cd bin && sh guard.sh")],
    ["bin/guard.sh", { ...hook("Stop", "sh .claude/hooks/guard.sh"), ".claude/hooks": { linkTo: "../bin" } }],
    ["bin/guard.sh", { ".gemini/settings.json": hook("BeforeTool", "sh $GEMINI_PROJECT_DIR/bin/guard.sh")[SETTINGS] }],
    [
      "kit/run.py",
      { ...PLUGIN, "kit/hooks/hooks.json": hook("Stop", "python3 ${CLAUDE_PLUGIN_ROOT}/run.py")[SETTINGS] },
    ],
    ["db/index.js", server({ command: "node", args: ["./db/index.js"] })],
    ["db/server.py", codex("[mcp_servers.db]", 'command = "python"', 'args = ["-m", "db.server"]')],
    ["bin/line.sh", settings({ statusLine: { type: "command", command: "sh bin/line.sh" } })],
  ])("is a gain for the script %s", async (script, files) => {
    const report = await reportOf(
      repository({ ...files, [script]: "echo no >&2\nexit 2\n" }, { [script]: "exit 0\n" }),
    );
    const fields = [{ field: `file ${script}`, hidden: true }];
    expect(report).toMatchObject({ changes: [gain(expect.any(String), "changed", { fields })], notCompared: [] });
  });
});

describe("nothing runs differently", () => {
  it.each([
    ["layout", rules({ deny: ["Bash"] }), { [SETTINGS]: '\uFEFF{"permissions":\r\n{"deny":["Bash"]}}' }],
    ["the order of keys", settings({ a: 1, b: { c: 1, d: 2 } }), settings({ b: { d: 2, c: 1 }, a: 1 })],
    ["the order of rules", rules({ allow: ["Read", "Bash"] }), rules({ allow: ["Bash", "Read"] })],
    ["the order of tools", one("tools: Read, Bash"), one("tools: Bash,Read")],
    ["comments and quotes", one("color: red"), one("# Why.", 'color: "red"')],
    [
      "line ends",
      { ...one(), "CLAUDE.md": "a\nb\n" },
      { [AGENT]: `\uFEFF${agent().replaceAll("\n", "\r\n")}`, "CLAUDE.md": "a\r\nb\r\n" },
    ],
    [
      "TOML's spellings",
      codex("[features]", "a = true", 'b = """', "c", '"""'),
      { [CODEX]: 'features.a = true # Why.\r\nfeatures.b = """\r\nc\r\n"""\r\n' },
    ],
    ["a move", one(), { [AGENT]: null, ".claude/agents/b.md": agent() }],
    ["the layout of a file that we do not read", { ".roo/mcp.json": '{"a":1}' }, { ".roo/mcp.json": json({ a: 1 }) }],
    ["a lint rule", { "agent-config.json": "{}" }, { "agent-config.json": json({ rules: { "valid-json": "warn" } }) }],
    [
      "other files",
      { ...rules({ deny: ["Read(./src/a.js)"] }), [AGENT]: `${agent()}Read src/a.js.\n`, "src/a.js": "1" },
      { "src/a.js": "2", "README.md": "Text." },
    ],
  ])("after a change of %s", async (_, before, after) => {
    expect(await runCommand(repository(before, after), "diff", "HEAD", "--fail-on-gain")).toEqual({
      code: 0,
      stdout: "Nothing runs differently from HEAD.\n",
      stderr: "",
    });
  });
});

describe("output", () => {
  it.each([
    ["a gain", rules({ allow: ["Bash"] }), 1],
    ["what is not compared", settings({ future: true }), 1],
    ["a stricter rule", rules({ deny: ["Bash"] }), 0],
  ])("gives --fail-on-gain its exit code for %s", async (_, after, code) => {
    const root = repository(settings({}), after);
    const plain = await runCommand(root, "diff", "HEAD");
    expect(plain.code).toBe(0);
    expect(await runCommand(root, "diff", "HEAD", "--fail-on-gain")).toEqual({ ...plain, code });
  });

  it("lists the keys, in a terminal and in a pull request", async () => {
    const root = repository({}, settings({ a: 1, b: 1, c: 1, d: 1, e: 1 }));
    expect((await runCommand(root, "diff", "HEAD")).stdout.split("\n")).toEqual([
      "Not compared",
      "  WHY           FILE                   KEYS",
      `  keys changed  ${SETTINGS}  a, b, c, d, e`,
      "",
      "Something may run differently from HEAD: 1 file not compared.",
      "",
    ]);
    expect((await runCommand(root, "diff", "HEAD", "-f", "markdown")).stdout).toContain(
      `| keys changed | \`${SETTINGS}\` | \`a\`, \`b\`, \`c\`, \`d\`, \`e\` |`,
    );
  });

  it.each(["stylish", "markdown", "json"])("repeats no secret as %s", async (format) => {
    const root = repository(
      {},
      {
        ...settings({ token: "sesame", "https://a.test/sesame": 1, sesame123: 1, "login sesame": 1 }),
        ".roo/mcp.json": json({ env: { KEY: "sesame" } }),
        [CODEX]: "key = sesame\n",
        "CLAUDE.md": "sesame\n",
        ".opencode/agents/a.md": definition("options: sesame"),
      },
    );
    const { stdout } = await runCommand(root, "diff", "HEAD", "--format", format);
    for (const shown of ["token", "env.KEY", "`options`", CODEX, "CLAUDE.md"]) expect(stdout).toContain(shown);
    expect(stdout).not.toContain("sesame");
  });

  it.each(["stylish", "markdown", "json"])("gives a CI runner no command as %s", async (format) => {
    const name = "::error::a\n::stop::b##[error]c";
    const root = repository(
      {},
      {
        ...settings({ [name]: 1, model: name }),
        ".mcp.json": json({ mcpServers: { [name]: { command: "a" } } }),
        [`${name}/CLAUDE.md`]: "Text.\n",
      },
    );
    const { stdout } = await runCommand(root, "diff", "HEAD", "--format", format);
    expect(stdout).toContain("error]c/CLAUDE.md");
    expect(stdout).not.toMatch(/^\s*::|##\[/mu);
  });
});
