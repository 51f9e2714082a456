// Lint and `status` are compared as a user would: by what the findings say, and by what the status says.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { findingsIn, runCommand } from "../support/command.js";
import { AGENT, CHANGE_HARNESS, definition, GLOBAL_HARNESS, json, SETTINGS } from "../support/fixtures.js";
import { createProject } from "../support/project.js";
import { harnessText, runs } from "./arbitraries.js";

const DOES_NOT_RUN =
  /skips (?:this|the whole) agent|cannot start|refuses to start|never be started|every call|without end|never runs|does not load|no agent loads/u;
const RUNS_UNCHOSEN = /whatever (?:its caller runs on|a router picks)|caller's model|nobody chose/u;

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
