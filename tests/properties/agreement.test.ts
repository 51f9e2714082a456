// Lint and `status` are compared as a user would: by what the findings say, and by what the status says.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { findingsIn, runCommand } from "../support/command.js";
import { AGENT, CHANGE_HARNESS, definition, GLOBAL_HARNESS, json, SETTINGS } from "../support/fixtures.js";
import { createProject } from "../support/project.js";
import { harnessText, runs } from "./arbitraries.js";

const DOES_NOT_RUN =
  /skips (?:this|the whole) agent|cannot start|refuses to start|never be started|every call|without end|never runs|does not load|no agent loads/u;
const RUNS_UNCHOSEN =
  /whatever (?:its caller runs on|a router picks)|caller's model|nobody chose|no model is chosen|finds no `model`/u;

/** Mostly the first choice, so that a project has few faults at once. */
const mostly = (usual, ...others) =>
  fc.oneof({ weight: 3, arbitrary: fc.constant(usual) }, { weight: 1, arbitrary: fc.constantFrom(...others) });
const any = (...choices) => fc.constantFrom(...choices);
const agentOf = (...lines) => fc.tuple(...lines).map((written) => definition(...written.filter(Boolean)));
const settingsOf = (...parts) => fc.tuple(...parts).map((chosen) => json(Object.assign({}, ...chosen)));

const MODEL = "CLAUDE_CODE_SUBAGENT_MODEL";
const claudeCode = fc.record({
  [AGENT]: agentOf(
    mostly("name: reviewer", "", "name: a:b"),
    mostly("description: d", "description: a: b"),
    any(
      "",
      "model: opus",
      "model: haiku",
      "model: sonet",
      "model: inherit",
      "# inherit: cheap\nmodel: inherit",
      "model: claude-3-opus-20240229",
      "model: [opus]",
    ),
    mostly("", "tools: Read", "tools: Nope", "tools: Read, mcp__db__query", "hooks: { PreToolUse: x }"),
  ),
  [SETTINGS]: settingsOf(
    mostly(
      {},
      { env: { [MODEL]: "haiku" } },
      { env: { [MODEL]: "hiaku" } },
      { env: { [MODEL]: "opus", [`${MODEL}_FORCE`]: "1" } },
    ),
    mostly({}, { availableModels: ["haiku"] }, { availableModels: ["opus", "haiku"] }),
    mostly({}, ...["Agent(reviewer)", "Agent(other)", "mcp__db"].map((rule) => ({ permissions: { deny: [rule] } }))),
  ),
});

const overriding = (override) => ({ agents: { overrides: { reviewer: override } } });
const gemini = fc.record({
  ".gemini/agents/reviewer.md": agentOf(
    fc.constant("name: reviewer"),
    mostly("description: d", "", "description: a: b"),
    any("", "model: pro", "model: sonnet", "model: auto", "model: inherit", "# inherit: cheap\nmodel: inherit"),
    mostly("", "tools: [read_file]", "tools: [Read]", "color: blue", "---\n${HOME}"),
  ),
  ".gemini/settings.json": settingsOf(
    mostly(
      {},
      ...["flash", "inherit", "sonnet"].map((model) => overriding({ modelConfig: { model } })),
      overriding({ tools: [] }),
      { experimental: { enableAgents: false } },
    ),
  ),
});

async function inspect(files) {
  const root = createProject(files);
  const status = JSON.parse((await runCommand(root, "status", "--json")).stdout);
  const findings = findingsIn((await runCommand(root, "--format", "json")).stdout, root);
  expect(findings).toHaveProperty([Object.keys(files)[0]]);
  return { status, findings };
}

describe.each([
  ["Claude Code", claudeCode],
  ["Gemini CLI", gemini],
])("lint and status on %s", (_, projects) => {
  it("agree on whether an agent runs, and on whether somebody chose its model", async () => {
    const outcomes = new Set();
    const property = fc.asyncProperty(projects, async (files) => {
      const { status, findings } = await inspect(files);
      const [{ problem, model, inheritReason }] = status.agents;
      const said = Object.values(findings)
        .flat()
        .map(({ message }) => message)
        .join("\n");
      const isUnchosen = ["inherit", "auto"].includes(model) && inheritReason === null;

      expect(DOES_NOT_RUN.test(said), `${problem}\n${said}`).toBe(problem !== null);
      if (problem === null) expect(RUNS_UNCHOSEN.test(said), `${model}\n${said}`).toBe(isUnchosen);
      outcomes.add(problem === null ? isUnchosen : "does not run");
    });
    await fc.assert(property, runs(300));
    expect(outcomes.size).toBe(3);
  });
});

it("lint and status agree on whether the harness refuses a file", async () => {
  const outcomes = new Set();
  const projects = fc.record({ [GLOBAL_HARNESS]: mostly("{}", '{ "nope": 1 }'), [CHANGE_HARNESS]: harnessText });
  const property = fc.asyncProperty(projects, async (files) => {
    const { status, findings } = await inspect(files);
    const isRefused = (file) => findings[file].some(({ message }) => /refuses|cannot reach/u.test(message));
    for (const { file, problem } of status.harnesses) {
      expect(problem !== null, problem).toBe(isRefused(file) || isRefused(GLOBAL_HARNESS));
      outcomes.add(problem === null);
    }
  });
  await fc.assert(property, runs(200));
  expect(outcomes.size).toBe(2);
});

it("reports a model that is both retired and ruled out once, as status resolves it", async () => {
  const { status, findings } = await inspect({
    [AGENT]: definition("name: reviewer", "description: d", "model: claude-3-opus-20240229"),
    [SETTINGS]: json({ availableModels: ["haiku"] }),
  });
  expect(status.agents).toMatchObject([{ problem: null, model: "inherit" }]);
  expect(findings[AGENT]).toMatchObject([{ messageId: "vetoedModel" }]);
});

describe("lint and status on every kind of thing", () => {
  const skillOf = (...lines) => agentOf(fc.constant("description: d"), ...lines);
  const hooksOf = (event, matcher, command) => ({
    hooks: { [event]: [{ matcher, hooks: [{ type: "command", command }] }] },
  });
  const serversOf = (...servers) => any(...servers).map((server) => json({ mcpServers: { db: server } }));
  const pluginScript = (name) => ({ command: "node", args: [`\${CLAUDE_PLUGIN_ROOT}/${name}`] });
  const optionsOf = (rule, ...choices) => any({}, ...choices.map((options) => ({ [rule]: ["error", options] })));

  // Each fault here costs one thing as a whole, so the findings and the problems must be the same sentences.
  const projects = fc.record({
    [AGENT]: agentOf(
      fc.constant("name: reviewer\ndescription: d"),
      any("model: opus", "model: house", "model: claude-opus-4-6", "model: opus\ntools: Novel"),
    ),
    ".claude/skills/ship/SKILL.md": skillOf(any("model: opus", "model: house", "model: opsu")),
    ".claude/commands/go.md": skillOf(any("model: opus", "model: claude-opus-4-6", "model: claude-3-opus-20240229")),
    [SETTINGS]: settingsOf(
      any(
        hooksOf("PreToolUse", "Bash", "true"),
        hooksOf("PreToolUse", "bash", "true"),
        hooksOf("Later", "", "true"),
        hooksOf("Stop", "", "./gone.sh"),
      ),
      fc
        .record({
          defaultMode: any("plan", "bypassPermissions"),
          deny: any(["Read(./.env)"], ["read(./.env)"], ["Bash(rm:* -f)"]),
        })
        .map((permissions) => ({ permissions })),
      any({ env: { LEVEL: "1" } }, { env: { CLAUDE_CONFIG_DIR: "x" } }),
      any({ model: "opus" }, { model: "house" }),
    ),
    ".mcp.json": serversOf({ command: "db" }, { command: "npx db" }, { url: "https://db.test" }),
    "kit/.claude-plugin/plugin.json": fc.constant(json({ name: "kit" })),
    "kit/server.js": fc.constant(""),
    "kit/.mcp.json": serversOf(pluginScript("server.js"), pluginScript("gone.js")),
    "gemini/.gemini/agents/a.md": skillOf(
      fc.constant("name: a"),
      any("model: pro", "model: house", "model: pro\ntools: [Novel]"),
    ),
    "gemini/.gemini/skills/b/SKILL.md": any(definition("name: b", "description: d"), definition("name: b")),
    "codex/.codex/agents/a.toml": any("gpt-6.1-sol", "house").map(
      (model) => `name = "a"\ndescription = "d"\ndeveloper_instructions = "Go."\nmodel = "${model}"\n`,
    ),
    "opencode/.opencode/agents/a.md": skillOf(any("model: anthropic/claude-sonnet-5-5", "model: anthropic/house")),
    "opencode/opencode.json": any({ "*": "allow", "rm *": "deny" }, { "rm *": "deny", "*": "allow" }).map((bash) =>
      json({ permission: { bash } }),
    ),
    [GLOBAL_HARNESS]: any("{}", '{ "nope": 1 }'),
    "agent-config.json": fc
      .tuple(
        optionsOf("agent-model-declared", { allow: ["house", "anthropic/house"] }),
        optionsOf("no-retired-model", { additionalModels: ["claude-opus-4-6"] }),
        optionsOf("no-ineffective-tools", { additionalTools: ["Novel"] }),
        optionsOf("no-dead-hooks", { additionalEvents: ["Later"] }),
      )
      .map((chosen) => json({ rules: Object.assign({}, ...chosen) })),
  });
  const LISTS = [
    "agents",
    "skills",
    "commands",
    "permissionModes",
    "permissionRules",
    "hooks",
    "mcpServers",
    "settings",
    "variables",
    "harnesses",
  ];

  it("agree on what does not work, and on why, under any options", async () => {
    const outcomes = new Set();
    const property = fc.asyncProperty(projects, async (files) => {
      const { status, findings } = await inspect(files);
      const said = Object.entries(findings).flatMap(([file, messages]) =>
        messages.map(({ message }) => `${file}: ${message}`),
      );
      const shown = LISTS.flatMap((list) => status[list]).flatMap(({ file, problem }) =>
        problem === null ? [] : `${file}: ${problem}`,
      );
      expect(shown.sort()).toEqual(said.sort());
      for (const list of LISTS) for (const { problem } of status[list]) outcomes.add(`${list} ${problem === null}`);
    });
    await fc.assert(property, runs(100));
    expect([...outcomes].sort()).toEqual(LISTS.flatMap((list) => [`${list} true`, `${list} false`]).sort());
  });

  it("agree that a plugin's server whose script is missing does not work", async () => {
    const { status, findings } = await inspect({
      "kit/.mcp.json": json({ mcpServers: { db: pluginScript("gone.js") } }),
      "kit/.claude-plugin/plugin.json": json({ name: "kit" }),
    });
    const [finding] = findings["kit/.mcp.json"];
    expect(finding).toMatchObject({ messageId: "missingServerScript" });
    expect(status.mcpServers).toMatchObject([{ name: "db", problem: finding.message }]);
  });
});
