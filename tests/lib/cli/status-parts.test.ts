import { describe, expect, it } from "vitest";
import { runCommand } from "../../support/command.js";
import { agent, AGENT, json, PLUGIN, PLUGIN_AGENT, SETTINGS } from "../../support/fixtures.js";
import { createProject } from "../../support/project.js";

const statusOf = async (files) => JSON.parse((await runCommand(createProject(files), "status", "--json")).stdout);
const markdown = (...lines) => `---\n${lines.join("\n")}\n---\nPrompt.\n`;
const hook = (event, matcher, command) => ({ [event]: [{ matcher, hooks: [{ type: "command", command }] }] });
const works = { problem: null };
const fails = (words) => ({ problem: expect.stringContaining(words) });

describe("Claude Code", () => {
  it("lists skills and commands, with what they approve", async () => {
    expect(
      await statusOf({
        ".claude/skills/ship/SKILL.md": markdown("model: opus", "allowed-tools: Bash(git push:*), Nope"),
        ".claude/commands/a/b.md": markdown("model: opsu"),
      }),
    ).toMatchObject({
      skills: [{ name: "ship", host: "claude-code", model: "opus", ...works }],
      commands: [{ name: "a:b", ...fails("no model `opsu`") }],
      permissionRules: [
        { name: "Bash(git push:*)", action: "allow", owner: "ship", ...works },
        { name: "Nope", problem: expect.any(String) },
      ],
    });
  });

  it("tells working rules and modes from dead ones", async () => {
    const permissions = { defaultMode: "bypassPermissions", deny: ["Bash", "read(.env)"], allow: ["Bash(ls)", "Grep"] };
    expect(
      await statusOf({
        ...PLUGIN,
        [SETTINGS]: json({ permissions }),
        [AGENT]: agent("permissionMode: plan"),
        [PLUGIN_AGENT]: agent("permissionMode: acceptEdits"),
      }),
    ).toMatchObject({
      permissionModes: [
        { mode: "plan", owner: "reviewer", ...works },
        fails("in a project's settings"),
        fails("plugin"),
      ],
      permissionRules: [works, fails("denies no"), fails("never applies"), works],
    });
  });

  it.each([
    [hook("PreToolUse", "Bash", "npm test"), { name: "PreToolUse", matcher: "Bash", runs: "npm test", ...works }],
    [hook("PreToolUse", "bash", "true"), fails("`Bash`")],
    [hook("PreToolUse", "Edit|write", "true"), { ...works, note: expect.stringContaining("`Write`") }],
    [hook("Stopp", "", "true"), fails("Stopp")],
    [hook("Stop", "", "./gone.sh"), fails("does not exist")],
    [hook("Stop", "", "date; ./gone.sh"), { ...works, note: expect.stringContaining("does not exist") }],
    [{ Stop: [{ type: "command", command: "true" }] }, fails("has no `hooks`")],
  ])("judges the hook %j", async (hooks, expected) => {
    expect((await statusOf({ [SETTINGS]: json({ hooks }) })).hooks).toMatchObject([expected]);
  });

  it("shows nothing as working that is switched off, or whose agent does not run", async () => {
    expect(
      await statusOf({
        [SETTINGS]: json({ disableAllHooks: true, disabledMcpjsonServers: ["a"], hooks: hook("Stop", "", "true") }),
        ".mcp.json": json({ mcpServers: { a: { command: "a" }, b: { url: "https://b.test" }, c: { command: "c" } } }),
        [AGENT]: agent("model: opsu", "permissionMode: acceptEdits"),
      }),
    ).toMatchObject({
      hooks: [fails("disableAllHooks")],
      mcpServers: [fails("disabledMcpjsonServers"), fails("needs a `type`"), { runs: "c", ...works }],
      permissionModes: [fails("its agent does not run")],
    });
  });

  it("takes nothing from a lost settings file, and names the files that are never read", async () => {
    expect(
      await statusOf({
        [SETTINGS]: json({ model: 3, permissions: { deny: ["Bash"] } }),
        ".claude/skills/loose.md": markdown("description: x"),
      }),
    ).toMatchObject({
      permissionRules: [],
      unreadFiles: [
        { file: SETTINGS, ...fails("ignores the whole file") },
        { file: ".claude/skills/loose.md", ...fails("Move it to `loose/SKILL.md`") },
      ],
    });
  });
});

it.each([
  [
    { ".codex/config.toml": 'sandbox_mode = "read-only"\n[mcp_servers.a]\ncommand = "a"\nenabled = false\n' },
    { permissionModes: [{ mode: "read-only" }], mcpServers: [fails("switched off")] },
  ],
  [{ ".codex/config.toml": 'sandbox_mode = "no"\n' }, { permissionModes: [], unreadFiles: [fails("does not start")] }],
  [
    { ".codex/config.toml": 'sandbox_mode = "read-only"\n[' },
    { permissionModes: [], unreadFiles: [fails("does not start")] },
  ],
  [
    { ".gemini/settings.json": json({ tools: { allowed: ["glob"] }, hooks: hook("BeforeTool", "glob", "true") }) },
    { permissionRules: [{ name: "glob", action: "allow" }], hooks: [{ name: "BeforeTool" }] },
  ],
  [
    {
      "opencode.json": json({
        permission: { bash: { "rm *": "deny", "*": "allow" } },
        mcp: { a: { type: "local", command: ["a", "b"] } },
        command: { go: { template: "Go." } },
      }),
    },
    { permissionRules: [fails("comes later"), works], mcpServers: [{ runs: "a …" }], commands: [{ name: "go" }] },
  ],
  [
    {
      ".github/agents/a.agent.md": markdown("description: x", "mcp-servers: {a: {command: a, args: [], tools: []}}"),
      ".github/prompts/p.prompt.md": "Prompt.\n",
    },
    { mcpServers: [{ owner: "a", ...works }], commands: [{ name: "p" }] },
  ],
  [
    { ".gemini/skills/a/SKILL.md": markdown("name: a", "description: x"), ".gemini/skills/b/SKILL.md": "Text.\n" },
    {
      skills: [
        { name: "a", ...works },
        { name: "b", ...fails("frontmatter") },
      ],
    },
  ],
])("lists what %j sets up", async (files, expected) => {
  expect(await statusOf(files)).toMatchObject(expected);
});

describe("a file with several readers", () => {
  const SHARED = ".agents/skills/a/SKILL.md";
  const CODEX_AND_GEMINI = { ".codex/config.toml": "", ".gemini/settings.json": "{}" };

  it("shows a key that one reader ignores and another honours", async () => {
    const files = {
      [SHARED]: markdown("name: a", "description: x", "disable-model-invocation: true"),
      ".gemini/settings.json": "{}",
      ".github/prompts/p.prompt.md": "Prompt.\n",
    };
    const root = createProject(files);
    expect((await runCommand(root)).stdout).not.toContain("disable-model-invocation");
    expect(await statusOf(files)).toMatchObject({
      skills: [{ name: "a", ...works }],
      partlySupported: [{ file: SHARED, reader: "Gemini CLI", note: "It ignores `disable-model-invocation`." }],
    });
    expect((await runCommand(root, "status", "--all")).stdout).toContain("What only some readers take");
  });

  it("lists a skill that only some readers lose as working, and names those", async () => {
    expect(await statusOf({ ...CODEX_AND_GEMINI, [SHARED]: markdown("description: x") })).toMatchObject({
      skills: [{ name: "a", ...works, note: expect.stringContaining("Gemini CLI") }],
      partlySupported: [{ file: SHARED, reader: "Gemini CLI", note: expect.stringContaining("`name`") }],
    });
  });

  it("lists a skill that all of them lose once", async () => {
    expect(await statusOf({ ...CODEX_AND_GEMINI, [SHARED]: "Text.\n" })).toMatchObject({
      skills: [{ name: "a", ...fails("frontmatter") }],
      partlySupported: [],
    });
  });
});

describe("rule options", () => {
  const rules = {
    "agent-model-declared": ["error", { allow: ["house", "anthropic/house"] }],
    "require-usable-tools": ["error", { additionalTools: ["Novel"] }],
  };

  it.each([
    [AGENT, agent("model: house")],
    [AGENT, agent("model: opus", "tools: Novel")],
    [".gemini/agents/a.md", markdown("name: a", "description: x", "model: house", "tools: [Novel]")],
    [".opencode/agents/a.md", markdown("description: x", "model: anthropic/house")],
  ])("let %s start", async (path, text) => {
    expect((await statusOf({ [path]: text })).agents).toMatchObject([{ problem: expect.any(String) }]);
    expect((await statusOf({ [path]: text, "agent-config.json": json({ rules }) })).agents).toMatchObject([works]);
  });

  it.each([
    ["inherit", { inheritReason: "It follows.", notes: [] }],
    ["gone", { inheritReason: null }],
  ])("take a reason from `justified` while its rationale %j holds", async (rationale, expected) => {
    const justified = [{ file: AGENT, why: "It follows.", rationale }];
    const config = json({ rules: { "no-silent-inherit": ["error", { justified }] } });
    const { agents } = await statusOf({ [AGENT]: agent("model: inherit"), "agent-config.json": config });
    expect(agents).toMatchObject([expected]);
  });

  it("take no comment for a reason where there is a `justified` list", async () => {
    const config = json({ rules: { "no-silent-inherit": ["error", { justified: [] }] } });
    const files = { [AGENT]: agent("# inherit: cheap", "model: inherit"), "agent-config.json": config };
    expect((await statusOf(files)).agents).toMatchObject([{ inheritReason: null }]);
  });
});

it.each([
  "curl -H 'Authorization: sesame' x",
  "TOKEN=sesame deploy",
  "TOKEN=$(echo sesame sesame) deploy",
  'TOKEN="a sesame" deploy',
  "mysql -psesame",
  "login --password sesame --token=sesame",
  "node sesame",
  "https://sesame:sesame@a.test/sesame?key=sesame#sesame",
  "https://sesame/x@a.test",
  "${URL:-https://a.test/sesame}",
])("repeats no secret from %s", async (text) => {
  const server = { command: text, args: [text], env: { A: "sesame" } };
  const remote = { type: "http", url: text, headers: { A: "sesame" } };
  const root = createProject({
    [SETTINGS]: json({
      env: { A: "sesame" },
      permissions: { allow: [`Bash(${text})`, `bash(${text})`, text], deny: [`WebFetch(${text})`] },
      hooks: hook("Stop", "", text),
    }),
    ".mcp.json": json({ mcpServers: { server, remote } }),
    "opencode.json": json({ permission: { bash: { [text]: "allow" } }, mcp: { remote } }),
  });
  for (const flags of [["--all"], ["--json"]]) {
    const { stdout } = await runCommand(root, "status", ...flags);
    expect(stdout).toContain("remote");
    expect(stdout).not.toContain("sesame");
  }
});

it("gives each of thousands of dead rules its own reason", async () => {
  const deny = Array.from({ length: 8000 }, (_, index) => `${index % 2 === 0 ? "Read" : "read"}(./a${index})`);
  const { permissionRules } = await statusOf({ [SETTINGS]: json({ permissions: { deny } }) });
  expect(permissionRules.map(({ problem }) => problem === null)).toEqual(deny.map((rule) => rule.startsWith("Read")));
});
