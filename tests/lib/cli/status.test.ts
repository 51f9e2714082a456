import { describe, expect, it } from "vitest";
import { runCommand } from "../../support/command.js";
import {
  agent,
  AGENT,
  CHANGE_HARNESS,
  definition,
  GLOBAL_HARNESS,
  json,
  PHARN,
  pharnCommands,
  PLUGIN,
  PLUGIN_AGENT,
  SETTINGS,
} from "../../support/fixtures.js";
import { createProject } from "../../support/project.js";

const FORCED_HAIKU = { CLAUDE_CODE_SUBAGENT_MODEL: "haiku", CLAUDE_CODE_SUBAGENT_MODEL_FORCE: "1" };

async function statusOf(files) {
  return JSON.parse((await runCommand(createProject(files), "status", "--json")).stdout);
}

async function tableOf(files) {
  return (await runCommand(createProject(files), "status", "--all")).stdout.trimEnd().split("\n");
}

describe("agents", () => {
  it.each([
    [
      ["model: Opus", "effort: MED", "tools: Read, Task, Nope"],
      { model: "opus", effort: "medium", tools: { only: ["Read", "Agent"] }, problem: null, notes: [] },
    ],
    [[], { model: "inherit", effort: null, tools: { allExcept: [] }, notes: ["no model declared"] }],
    [
      ["# inherit: follows", "# the caller", "model: inherit"],
      { model: "inherit", inheritReason: "follows the caller", notes: [] },
    ],
    [["model: inherit"], { inheritReason: null, notes: ["no reason for inherit in the file"] }],
    [["model: claude-opus-4-6", "effort: xhigh"], { effort: "high", notes: ["effort lowered"] }],
    [["model: claude-haiku-4-5", "effort: low"], { effort: null, notes: ["effort ignored"] }],
    [["model: opus", "disallowedTools: Bash(rm:*), write"], { tools: { allExcept: ["Bash"] } }],
    [
      ["model: opus", "tools: Grep", "memory: project", "disallowedTools: Write"],
      { tools: { only: ["Grep", "Read", "Edit"] } },
    ],
    [["model: opus", "notes: a: b", "tools: Read # not Bash"], { tools: { only: ["Read", "Bash"] } }],
    [["model: opus", "effort: 50"], { effort: null, notes: ["a number sends no effort"] }],
    [["model: opus", "tools: Projects, Bash (git *)"], { tools: { only: ["Projects", "Bash"] } }],
    [["model: opus", "tools:", "  - Read", "\t- Grep"], { tools: { only: ["Read", "Grep"] } }],
    [["model: opus", "effort: -3.5"], { effort: null, notes: ["effort ignored"] }],
    [
      ["model: opus", "tools: Read, mcp__*, mcp__gh__search", "disallowedTools: mcp__gh"],
      { tools: { only: ["Read"] } },
    ],
    [["model: opus", "tools: codebase"], { loads: true, problem: expect.stringContaining("none of these tools") }],
    [["model: claude-3-5-sonnet-20241022"], { loads: true, problem: expect.stringContaining("was retired") }],
    [["model: opsu"], { loads: true, model: "opsu", problem: expect.stringContaining("no model `opsu`") }],
    [["model: opus", "hooks: []"], { loads: false, model: null, problem: expect.stringContaining("`hooks`") }],
    [
      ["model: opus", "hooks: {PreToolUse: []}", "color: a: b"],
      { loads: false, model: null, problem: expect.stringContaining("`hooks`") },
    ],
  ])("resolves %j", async (lines, expected) => {
    expect((await statusOf({ [AGENT]: agent(...lines) })).agents).toMatchObject([
      { file: AGENT, name: "reviewer", ...expected },
    ]);
  });

  it.each([
    [{ availableModels: ["sonnet"] }, { model: "inherit", effort: "max" }],
    [{ env: { CLAUDE_CODE_SUBAGENT_MODEL: "haiku" } }, { model: "opus" }],
    [{ env: { CLAUDE_CODE_SUBAGENT_MODEL: "haiku", CLAUDE_CODE_SUBAGENT_MODEL_FORCE: "1" } }, { model: "haiku" }],
    [{ availableModels: ["sonnet"], env: { CLAUDE_CODE_SUBAGENT_MODEL: "sonnet" } }, { model: "sonnet" }],
    [{ availableModels: ["sonnet"], env: { CLAUDE_CODE_SUBAGENT_MODEL: "haiku" } }, { model: "inherit" }],
    [
      { availableModels: ["opus"], env: FORCED_HAIKU },
      { model: "inherit", notes: ["forced model ruled out by availableModels"] },
    ],
    [
      { availableModels: ["claude-haiku-4-5"], env: FORCED_HAIKU },
      { model: "claude-haiku-4-5", effort: null },
    ],
    [{ maxEffortLevel: "low", modelSettings: { opus: { maxEffortLevel: "high" } } }, { effort: "high" }],
    [{ maxEffortLevel: "medium" }, { effort: "medium", notes: ["effort set by maxEffortLevel"] }],
    [{ agent: "reviewer" }, { effort: null, notes: ["effort not applied to the main session's agent"] }],
    [{ permissions: { deny: ["Bash", "Read(./.env)"] } }, { tools: { allExcept: ["Bash"] } }],
    [{ permissions: { deny: ["Agent(reviewer)"] } }, { problem: expect.stringContaining("under `permissions.deny`") }],
    [[], { notes: ["settings.json does not load"] }],
  ])("applies the settings %j", async (settings, expected) => {
    expect(
      (await statusOf({ [AGENT]: agent("model: opus", "effort: max"), [SETTINGS]: json(settings) })).agents,
    ).toMatchObject([expected]);
  });

  it.each([
    ["sonnet", { model: "sonnet", notes: ["model from settings"] }],
    ["haiku", { model: "inherit", notes: ["no model declared"] }],
  ])("gives an agent with no model the default %s only if it is available", async (model, expected) => {
    const settings = json({ availableModels: ["sonnet"], env: { CLAUDE_CODE_SUBAGENT_MODEL: model } });
    expect((await statusOf({ [AGENT]: agent(), [SETTINGS]: settings })).agents).toMatchObject([expected]);
  });

  it("tells a project's agent without keys from a plugin's", async () => {
    expect((await statusOf({ ...PLUGIN, [AGENT]: "Prompt.\n", [PLUGIN_AGENT]: "Prompt.\n" })).agents).toMatchObject([
      { file: AGENT, loads: false, problem: expect.stringContaining("has no frontmatter") },
      { name: "kit:reviewer", loads: true, problem: null, model: "inherit", tools: { allExcept: [] } },
    ]);
  });

  it("marks agents that share a name, in one project only", async () => {
    const text = agent("model: opus");
    const { agents } = await statusOf({ [AGENT]: text, ".claude/agents/twin.md": text, [`app/${AGENT}`]: text });
    expect(agents.map(({ notes }) => notes.length)).toEqual([1, 1, 0]);
  });

  it("aligns its tables by width on screen", async () => {
    expect(
      await tableOf({
        ".claude/agents/a.md": definition("name: 確認", "description: d", "model: opus", "tools: Read"),
        ".claude/agents/b.md": definition("name: tester", "description: d", "# inherit: cheap", "model: inherit"),
        ".claude/agents/c.md": definition("name: draft"),
      }),
    ).toEqual([
      "Agents",
      "  AGENT   MODEL       EFFORT  FILE                 TOOLS",
      "  確認    opus        -       .claude/agents/a.md  Read",
      "  tester  (caller's)  -       .claude/agents/b.md  all",
      "",
      "Agents that do not run",
      "  AGENT  FILE                 WHY",
      "  draft  .claude/agents/c.md  does not load: This agent has no `description`, so Claude Code skips this agent. Say in text when to use it.",
      "",
      "Justified inherits",
      "  AGENT   REASON",
      "  tester  cheap",
    ]);
  });
});

describe("harness", () => {
  const global = {
    stepAgents: {
      propose: { agent: "claude-cli", dispatch: "vscode-chat" },
      review: { agent: "claude-cli", model: "opus" },
      apply: { agent: "claude-cli", model: "opus", effort: "low", budget: { maxCostUsd: 2 } },
    },
  };

  it("shows each change after merging", async () => {
    const change = {
      skipStages: ["review"],
      stepAgents: { review: "codex-cli", apply: { agent: "claude-cli", effort: "max" } },
      taskAgents: { 2.1: "gemini-cli" },
    };
    expect((await tableOf({ [GLOBAL_HARNESS]: json(global), [CHANGE_HARNESS]: json(change) })).slice(7)).toEqual([
      `Harness: ${CHANGE_HARNESS} (assisted)`,
      "  STAGE     AGENT             MODEL  EFFORT  BUDGET        FROM    NOTE",
      "  propose   vscode-chat                                    global  handed off to the editor's chat",
      "  review    codex-cli                                      change  skipped in chains",
      "  apply     claude-cli        opus   max     maxCostUsd 2  change",
      "  verify    (host's default)",
      "  task 2.1  gemini-cli                                     change",
    ]);
  });

  it("runs a change on the defaults when the global file cannot be opened", async () => {
    const { harnesses } = await statusOf({ [`${GLOBAL_HARNESS}/`]: "", [CHANGE_HARNESS]: "{}" });
    expect(harnesses).toMatchObject([
      { problem: expect.stringContaining("it is a folder") },
      { problem: null, autonomyLevel: "assisted" },
    ]);
  });

  it("lists a change without a file of its own, which runs on the global one", async () => {
    const files = {
      [GLOBAL_HARNESS]: json(global),
      [CHANGE_HARNESS]: "{}",
      "openspec/changes/plain/tasks.md": "",
      "openspec/changes/Bad Name/tasks.md": "",
      "openspec/changes/archive/old/tasks.md": "",
    };
    expect((await statusOf(files)).harnesses.map(({ alsoFor }) => alsoFor)).toEqual([["plain"], []]);
    expect(await tableOf(files)).toContain("  Also for the changes without a file of their own: plain");
  });

  it.each([
    ['{ "stepAgents": { "apply": "nobody" } }', '"nobody" is not an agent'],
    ["{ , }", "not valid JSON"],
  ])("resolves nothing on top of %s", async (text, cause) => {
    expect((await statusOf({ [GLOBAL_HARNESS]: text, [CHANGE_HARNESS]: "{}" })).harnesses).toMatchObject([
      { change: null, problem: expect.stringContaining(cause), stages: [] },
      { change: "add-login", problem: "The global file does not load.", stages: [] },
    ]);
  });
});

describe("PHARN", () => {
  const sonnet = { model: "sonnet", effort: "high" };
  const opus = { model: "opus", effort: "max" };

  it("sets what each command runs on beside what it is held to", async () => {
    const files = { ...pharnCommands(), [PHARN]: json({ models: { stages: { default: sonnet, plan: opus } } }) };
    const [{ stages }] = (await statusOf(files)).pharn;
    expect(stages).toHaveLength(13);
    expect(stages.slice(0, 2)).toEqual([
      {
        stage: "spec",
        command: "pharn-spec.md",
        runsOn: sonnet,
        heldTo: sonnet,
        viaDefault: true,
        agrees: true,
        notes: [],
      },
      {
        stage: "plan",
        command: "pharn-plan.md",
        runsOn: sonnet,
        heldTo: opus,
        viaDefault: false,
        agrees: false,
        notes: [],
      },
    ]);
    expect((await tableOf(files)).slice(1, 4)).toEqual([
      "  STAGE           COMMAND                  RUNS ON (ITS FRONTMATTER)  MUST MATCH (CONFIG)      NOTE",
      "  spec            pharn-spec.md            sonnet / high              sonnet / high (default)",
      "  plan            pharn-plan.md            sonnet / high              opus / max               differs",
    ]);
  });

  it("applies the project's settings to what a command runs on", async () => {
    const settings = json({ availableModels: ["opus"], env: { CLAUDE_CODE_EFFORT_LEVEL: "low" } });
    const [{ stages }] = (await statusOf({ ...pharnCommands(), [PHARN]: "{}", [SETTINGS]: settings })).pharn;
    expect(stages[0]).toMatchObject({
      runsOn: { model: null, effort: "low" },
      notes: ["pin ruled out by availableModels", "effort set by env.CLAUDE_CODE_EFFORT_LEVEL"],
    });
  });

  it("leaves out the stages that the install predates", async () => {
    const [{ stages }] = (
      await statusOf({ [PHARN]: json({ skillsVersion: "7.7.0", models: { stages: { default: sonnet } } }) })
    ).pharn;
    const names = stages.map(({ stage }) => stage);
    expect(names).toContain("triage");
    expect(names).not.toContain("supervise");
  });

  it.each([
    [{}, "no block"],
    [{ models: { default: sonnet } }, "old format"],
    [{ models: { stages: {} } }, "refuses"],
  ])("holds the commands to nothing under %j", async (config, cause) => {
    const [{ problem, stages }] = (await statusOf({ ...pharnCommands(), [PHARN]: json(config) })).pharn;
    expect(problem).toContain(cause);
    expect(stages[0]).toMatchObject({ runsOn: sonnet, heldTo: null });
  });
});

it("exits 0 on faults, and 1 when there is nothing to show", async () => {
  expect(await runCommand(createProject({ [AGENT]: "Prompt.\n" }), "status")).toMatchObject({ code: 0 });
  expect(await runCommand(createProject(), "status")).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining("Found no"),
  });
});

it("shows PHARN's stages and values as the install's own checker reads them", async () => {
  const {
    pharn: [{ stages }],
  } = await statusOf({
    ...pharnCommands(),
    ".claude/commands/pharn-plan.md": definition("model: sonnet # cheap", "effort: high"),
    [PHARN]: json({ skillsVersion: "6.25.0", models: { stages: { default: { model: "sonnet", effort: "high" } } } }),
  });
  expect(stages).toHaveLength(11);
  expect(stages.filter(({ agrees }) => !agrees)).toMatchObject([
    { stage: "plan", runsOn: { model: "sonnet" }, notes: ["PHARN cannot read its model line"] },
  ]);
});

it("shows a stage whose model the team lists as retired, in the check's words", async () => {
  const root = createProject({
    "agent-config.json": json({ rules: { "no-retired-model": ["error", { additionalModels: ["claude-opus-9"] }] } }),
    [GLOBAL_HARNESS]: json({ stepAgents: { apply: { agent: "claude-cli", model: "claude-opus-9" } } }),
  });
  const message = "`claude-opus-9` is listed as retired, so this stage cannot run on it. Use a current model.";
  expect((await runCommand(root, "--format", "json")).stdout).toContain(message);
  expect((await runCommand(root, "status")).stdout).toContain(message);
  expect(JSON.parse((await runCommand(root, "status", "--json")).stdout).harnesses[0].failures).toEqual([message]);
});
