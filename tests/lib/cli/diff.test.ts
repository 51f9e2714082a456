import { chmodSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, it, vi } from "vitest";
import { runCommand } from "../../support/command.js";
import { agent, AGENT, GLOBAL_HARNESS, json, PHARN, pharnCommands, SETTINGS } from "../../support/fixtures.js";
import { createProject } from "../../support/project.js";
import {
  changesOf,
  commit,
  gain,
  git,
  hook,
  one,
  other,
  reportOf,
  repository,
  rules,
  server,
  settings,
} from "../../support/repository.js";

afterEach(() => vi.unstubAllEnvs());

describe("changes", () => {
  it.each([
    ["a new agent", {}, one(), [gain("agent", "added")]],
    ["a removed agent", one("permissionMode: plan"), { [AGENT]: null }, [other("agent", "removed"), { gain: false }]],
    [
      "a broken agent",
      one(),
      { [AGENT]: "Text.\n" },
      [other("agent", "stopped", { problem: expect.stringContaining("has no frontmatter") })],
    ],
    ["a mended agent", one("model: opsu"), one("model: opus"), [gain("agent", "started")]],
    ["a moved agent", one(), { [AGENT]: null, ".claude/agents/new.md": agent() }, []],
    [
      "a model and an effort",
      one("model: sonnet"),
      one("model: opus", "effort: high"),
      [other("agent", "changed", { fields: [{ field: "model", before: "sonnet", after: "opus" }, { after: "high" }] })],
    ],
    ["another tool", one("tools: Read"), one("tools: Bash"), [gain("agent", "changed")]],
    ["a lost list of tools", one("tools: Read"), one("tool: Read"), [gain("agent", "changed")]],
    ["fewer tools", one(), one("tools: Read"), [other("agent", "changed")]],
    ["tools in another order", one("tools: Read, Bash"), one("tools: Bash, Read"), []],
    ["a looser mode", one(), one("permissionMode: acceptEdits"), [gain("permission mode", "added")]],
    [
      "a mode that grants a subagent nothing",
      one(),
      one("permissionMode: bypassPermissions"),
      [other("permission mode", "added", { problem: expect.stringContaining("grants a subagent nothing") })],
    ],
    ["a stricter mode", rules({ defaultMode: "acceptEdits" }), rules({ defaultMode: "plan" }), [{ gain: false }]],
    ["an allow rule", rules({}), rules({ allow: ["Bash"] }), [gain("permission rule", "added")]],
    ["a deny rule", rules({}), rules({ deny: ["Bash"] }), [other("permission rule", "added")]],
    ["a weaker rule", rules({ deny: ["Bash"] }), rules({ ask: ["Bash"] }), [gain("permission rule", "changed")]],
    ["a rule that was there twice", rules({ deny: ["Bash", "Bash"] }), rules({ deny: ["Bash"] }), []],
    [
      "a lost settings file",
      rules({ deny: ["Bash"] }),
      { [SETTINGS]: "{" },
      [other("file", "stopped"), gain("permission rule", "removed")],
    ],
    ["a new hook", {}, hook("Stop", "date"), [gain("hook", "added")]],
    ["a removed hook", hook("Stop", "date"), settings({}), [other("hook", "removed")]],
    ["a dead guard", hook("PreToolUse", "date", "Bash"), hook("PreToolUse", "date", "bash"), [gain("hook", "stopped")]],
    ["a server", {}, server({ command: "db" }), [gain("MCP server", "added")]],
    [
      "keys in another order",
      server({ command: "db", env: { A: "", B: "" } }),
      server({ env: { B: "", A: "" }, command: "db" }),
      [],
    ],
    [
      "a harness",
      { [GLOBAL_HARNESS]: json({}) },
      { [GLOBAL_HARNESS]: json({ autonomyLevel: "semi-autonomous", stepAgents: { apply: "codex-cli" } }) },
      [gain("stage", "changed", { name: "harness" }), other("stage", "changed", { name: "apply" })],
    ],
    [
      "a PHARN stage",
      { [PHARN]: json({}), ...pharnCommands() },
      { ".claude/commands/pharn-plan.md": "---\nmodel: haiku\n---\n" },
      [other("command", "changed"), other("stage", "changed", { name: "plan" })],
    ],
  ])("reports %s", async (_, before, after, expected) => {
    expect(await changesOf(repository(before, after))).toMatchObject(expected);
  });

  it.each([
    ["env", (secret) => server({ command: "db", env: { KEY: secret } })],
    ["args", (secret) => server({ command: "db", args: ["--key", secret] })],
    ["headers", (secret) => server({ type: "http", url: "https://a.test", headers: { Key: secret } })],
    ["url", (secret) => server({ type: "http", url: `https://a.test/?key=${secret}` })],
    ["command", (secret) => hook("Stop", `notify ${secret}`)],
    ["value", (secret) => settings({ env: { KEY: secret } })],
  ])("notices a change of %s, and shows neither value", async (field, files) => {
    const root = repository(files("sesame1"), files("sesame2"));
    expect(await changesOf(root)).toMatchObject([{ change: "changed", fields: [{ field, hidden: true }] }]);
    for (const format of ["stylish", "markdown", "json"]) {
      expect((await runCommand(root, "diff", "HEAD", "--format", format)).stdout).not.toContain("sesame");
    }
  });
});

describe("power", () => {
  const skill = (...lines) => ({
    ".claude/skills/s/SKILL.md": ["---", "description: S", ...lines, "---", "Go."].join("\n"),
  });
  const fork = (name) => skill("context: fork", `agent: ${name}`);
  const main = (tools) => ({ ...one(`tools: ${tools}`), ...settings({ agent: "reviewer" }) });
  const sandbox = (value) => settings({ sandbox: value });
  const prompt = (tools) => ({ ".github/prompts/p.prompt.md": `---\ntools: [${tools}]\n---\nGo.\n` });
  const codex = (isOn) => ({ ".codex/config.toml": `[sandbox_workspace_write]\nnetwork_access = ${isOn}\n` });
  const profile = (name) => ({ ".codex/config.toml": `default_permissions = "${name}"\n` });
  const gemini = (tools) => ({ ".gemini/settings.json": json({ tools }) });
  const opencode = (plugin) => ({ "opencode.json": json({ $schema: "https://opencode.ai/config.json", plugin }) });
  const gainsOf = async (before, after) => (await changesOf(repository(before, after))).map((change) => change.gain);

  it.each([
    ["a server's name", one("tools: Read"), one("tools: Read", "mcpServers: [db]")],
    ["a server's denied tool", one("tools: mcp__db", "disallowedTools: mcp__db__drop"), one("tools: mcp__db")],
    ["a whole server", one("tools: mcp__db__q"), one("tools: mcp__db")],
    ["a server's wildcard", one("tools: mcp__db__q"), one("tools: mcp__db__*")],
    ["a denied server", one("disallowedTools: mcp__db"), one("disallowedTools: mcp__db__q")],
    ["every subagent", main("Agent(b)"), main("Agent")],
    ["another subagent", main("Agent(b)"), main("Agent(b, c)")],
    ["the session's agent", main("Read"), { ...main("Read"), ...settings({}) }],
    ["the sandbox", sandbox({ enabled: true }), sandbox({ enabled: false })],
    ["a way out of the sandbox", sandbox({ allowUnsandboxedCommands: false }), sandbox({})],
    ["a domain", sandbox({}), sandbox({ network: { allowedDomains: ["a.test"] } })],
    ["the bypass mode", rules({ disableBypassPermissionsMode: "disable" }), rules({})],
    ["a status line", settings({}), settings({ statusLine: { type: "command", command: "date" } })],
    ["a key helper", settings({}), settings({ apiKeyHelper: "key" })],
    ["a plugin", settings({ enabledPlugins: { "a@b": false } }), settings({ enabledPlugins: { "a@b": true } })],
    ["every server", settings({}), settings({ enableAllProjectMcpServers: true })],
    ["isolation", one("isolation: worktree"), one("isolation: worktre")],
    ["a skill that Claude may start", skill("disable-model-invocation: true"), skill("disable-model-invocation: no")],
    ["a skill's denied tool", skill("disallowedTools: Bash"), skill()],
    ["a fork's agent", fork("Explore"), fork("general-purpose")],
    ["a prompt's tools", prompt("search"), prompt("search, edit")],
    ["Codex's network", codex(false), codex(true)],
    ["Codex's profile", profile(":workspace"), profile(":danger-full-access")],
    ["Gemini CLI's tools", gemini({ core: ["run_shell_command(ls)"] }), gemini({ core: ["run_shell_command"] })],
    ["Gemini CLI's sandbox", gemini({ sandbox: "docker" }), gemini({ sandbox: false })],
    ["an OpenCode plugin", opencode(["a"]), opencode(["a", "@b/c"])],
  ])("is gained by %s, and not by the reverse", async (_, narrow, wide) => {
    expect(await gainsOf(narrow, wide)).toEqual([true]);
    expect(await gainsOf(wide, narrow)).toEqual([false]);
  });

  it("is gained when Codex's profile no longer overrides a looser sandbox", async () => {
    const loose = 'sandbox_mode = "danger-full-access"\n';
    const [before, after] = [`${loose}default_permissions = ":workspace"\n`, loose].map((text) => ({
      ".codex/config.toml": text,
    }));
    expect(await changesOf(repository(before, after))).toContainEqual(
      expect.objectContaining(gain("permission mode", "started")),
    );
  });

  it.each([
    ["build", true],
    ["helper", false],
  ])("goes with the limits of OpenCode's %s only if that agent is built in", async (name, isGain) => {
    const file = `.opencode/agents/${name}.md`;
    const root = repository({ [file]: "---\ndescription: D\npermission:\n  bash: deny\n---\nGo.\n" }, { [file]: null });
    expect(await changesOf(root)).toMatchObject([other("agent", "removed"), { name: "bash", gain: isGain }]);
  });

  it("is gained by a space before a specifier", async () => {
    const root = repository(skill("allowed-tools: Bash(git log *)"), skill("allowed-tools: Bash (git log *)"));
    expect(await changesOf(root)).toMatchObject([
      gain("permission rule", "added", { name: "Bash", problem: null }),
      other("permission rule", "removed"),
    ]);
  });

  it("is not gained by a model, an effort or another spelling", async () => {
    expect(await gainsOf(settings({ model: "sonnet" }), settings({ model: "opus", effortLevel: "high" }))).toEqual([
      false,
      false,
    ]);
    expect(await gainsOf(one("tools: mcp__db__*"), one("tools: mcp__db"))).toEqual([false]);
    expect(await gainsOf(one("tools: Agent(b)"), one("tools: Agent"))).toEqual([]);
  });

  it.each([
    ["Bash(deploy:…:*)", rules({ allow: ["Bash(deploy:sesame:*)"] })],
    ["WebFetch(domain:a.test)", rules({ allow: ["WebFetch(domain:a.test)"] })],
    ["Skill(kit:ship)", rules({ allow: ["Skill(kit:ship)"] })],
    ["deploy:…", hook("Stop", "deploy:sesame")],
    ["apiKeyHelper", settings({ apiKeyHelper: "sesame" })],
    ["show …", settings({ statusLine: { type: "command", command: "show sesame" } })],
    ["run_shell_command(login …)", gemini({ core: ["run_shell_command(login sesame)"] })],
    ["https://a.test/…", opencode(["https://a.test/sesame.tgz"])],
  ])("is shown as %s, without a secret", async (shown, files) => {
    const root = repository({}, files);
    for (const args of [
      ["status", "--all"],
      ["status", "--json"],
      ["diff", "HEAD"],
      ["diff", "HEAD", "--json"],
    ]) {
      const { stdout } = await runCommand(root, ...args);
      expect(stdout).toContain(shown);
      expect(stdout).not.toContain("sesame");
    }
  });
});

describe("output", () => {
  it("prints tables for a terminal and for a pull request", async () => {
    const root = repository(one("tools: Read"), one("tools: Read, Bash"));
    expect((await runCommand(root, "diff", "HEAD")).stdout.split("\n")).toEqual([
      "Gains in power",
      "  WHAT            CHANGE   FILE                          DETAILS",
      `  agent reviewer  changed  ${AGENT}:4  tools: Read → Bash, Read`,
      "",
      "1 change from HEAD, with 1 gain in power.",
      "",
    ]);
    expect((await runCommand(root, "diff", "HEAD", "--format", "markdown")).stdout).toContain(
      `| agent \`reviewer\` | changed | \`${AGENT}:4\` | tools: \`Read\` → \`Bash, Read\` |`,
    );
  });

  it("keeps a user's text as text", async () => {
    const root = repository({}, { ".mcp.json": json({ mcpServers: { "`|<b>@a\n\u001b[2J": { command: "a" } } }) });
    expect((await runCommand(root, "diff", "HEAD")).stdout).toContain("@a\\u000a\\u001b[2J");
    expect((await runCommand(root, "diff", "HEAD", "-f", "markdown")).stdout).toContain(
      "| MCP server `` `\\|<b>@a\\u000a\\u001b[2J `` | added |",
    );
  });
});

describe("the old tree", () => {
  it("has the scripts that hooks name, with their executable bit", async () => {
    const root = createProject({ ...hook("PreToolUse", "$CLAUDE_PROJECT_DIR/bin/guard"), "bin/guard": "exit 2\n" });
    chmodSync(join(root, "bin/guard"), 0o755);
    expect(await changesOf(commit(root))).toEqual([]);
    chmodSync(join(root, "bin/guard"), 0o644);
    expect(await changesOf(root)).toMatchObject([gain("hook", "stopped")]);
  });

  it("is read from a subfolder, which may be new", async () => {
    const root = repository({ [`a/${AGENT}`]: agent() }, { [`a/${AGENT}`]: null, [`b/${AGENT}`]: agent(), ...one() });
    expect(await changesOf(join(root, "a"))).toMatchObject([{ file: `a/${AGENT}`, change: "removed" }]);
    expect(await changesOf(root, "HEAD", "b")).toMatchObject([{ file: `b/${AGENT}`, change: "added" }]);
  });

  it("follows links within the repository, and no others", async () => {
    const outside = createProject({ "a.md": "Text.\n" });
    const links = { ".claude/agents": { linkTo: "../team" }, ".claude/commands": { linkTo: outside } };
    const root = repository({ ...links, "team/a.md": agent("model: opus") }, { "team/a.md": agent("model: haiku") });
    expect(await reportOf(root)).toMatchObject({
      changes: [other("agent", "changed")],
      notCompared: [".claude/commands/a.md"],
    });
  });

  it("is compared with no file that git ignores", async () => {
    const local = { ".claude/settings.local.json": json({ permissions: { allow: ["Bash"] } }) };
    const root = repository({ ".gitignore": "*.local.json\n" }, local);
    expect(await changesOf(root)).toEqual([]);
    git(root, "add -f .claude");
    expect(await changesOf(root)).toMatchObject([gain("permission rule", "added")]);
  });

  it("is read without its config file if that is not valid", async () => {
    const root = repository({ "agent-config.json": "{", ...one() }, { "agent-config.json": "{}" });
    expect(await runCommand(root, "diff", "HEAD")).toEqual({
      code: 0,
      stdout: expect.stringContaining("file changed  agent-config.json"),
      stderr: expect.stringContaining("not valid"),
    });
  });

  it("leaves nothing behind, whatever names it holds", async () => {
    const [root, temporary, outside] = [repository({}), createProject(), createProject()];
    const blob = (text) => git(root, "hash-object -w --stdin", text);
    const tree = (...entries) => git(root, "mktree", entries.join("\n"));
    const inner = tree(`100644 blob ${blob("x")}\ta.md`);
    const odd = tree(
      `040000 tree ${tree(`040000 tree ${inner}\t..`)}\t..`,
      `120000 blob ${blob(outside)}\tout`,
      `040000 tree ${inner}\tout`,
      `100644 blob ${blob("x")}\t${"n".repeat(300)}.md`,
    );
    vi.stubEnv("TMPDIR", temporary);
    expect(await changesOf(root, git(root, `commit-tree -m odd ${odd}`))).toEqual([]);
    expect([...readdirSync(temporary), ...readdirSync(outside)]).toEqual([]);
  });
});

describe("git", () => {
  function addProgram(root) {
    const folder = createProject({ run: '#!/bin/sh\ntouch "$0.ran"\n' });
    chmodSync(join(folder, "run"), 0o755);
    const keys = "core.fsmonitor core.pager diff.external diff.x.textconv filter.x.smudge filter.x.clean";
    for (const key of [...keys.split(" "), "remote.origin.uploadpack"]) git(root, `config ${key} ${folder}/run`);
    return () => existsSync(join(folder, "run.ran"));
  }

  it("runs no program that the repository names", async () => {
    const root = repository({ ...one(), ".gitattributes": "* filter=x diff=x\n" }, one("model: opus"));
    const hasRun = addProgram(root);
    expect(await changesOf(root)).toHaveLength(1);
    expect(hasRun()).toBe(false);
    git(root, "status");
    expect(hasRun()).toBe(true);
  });

  it("fetches nothing in a partial clone", async () => {
    const [origin, root, temporary] = [commit(repository(one(), one("model: opus"))), createProject(), createProject()];
    git(origin, "config uploadpack.allowFilter true");
    git(root, `clone --filter=blob:none --no-checkout file://${origin} .`);
    const hasRun = addProgram(root);
    vi.stubEnv("TMPDIR", temporary);
    expect(await runCommand(root, "diff", "HEAD~")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("fetches nothing"),
    });
    expect([hasRun(), readdirSync(temporary)]).toEqual([false, []]);
  });

  it.each([
    [[], "needs a git ref"],
    [["nope"], 'no commit "nope"'],
    [["--", "--all"], 'no commit "--all"'],
    [["HEAD..HEAD"], "no commit"],
    [["HEAD", "nope"], 'no folder "nope"'],
    [["HEAD", "--format", "html"], 'no format "html"'],
  ])("refuses %j", async (args, words) => {
    expect(await runCommand(repository({}), "diff", ...args)).toEqual({
      code: 2,
      stdout: "",
      stderr: expect.stringContaining(words),
    });
  });

  it("says when there is no repository, or no git", async () => {
    expect((await runCommand(createProject(), "diff", "HEAD")).stderr).toContain("not in a git repository");
    vi.stubEnv("PATH", createProject());
    expect((await runCommand(createProject(), "diff", "HEAD")).stderr).toContain("diff needs git");
  });
});
