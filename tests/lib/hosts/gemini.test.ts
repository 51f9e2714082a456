import { expect, it } from "vitest";
import plugin from "../../../lib/plugin.js";
import { AGENT, agent, overriding } from "../../rules/gemini/support.js";
import { runCommand } from "../../support/command.js";
import { AGENT as CLAUDE_AGENT } from "../../support/fixtures.js";
import { createProject, lint, readFile } from "../../support/project.js";

const rulesByFile = ({ messages }) => messages.map(({ file, rule }) => [file, rule]);

it("shows in status what an agent will run on", async () => {
  const root = createProject({
    [AGENT]: agent("model: pro", "tools: [search_file_content, invoke_agent]"),
    ".gemini/agents/copied.md": agent("color: blue"),
    ...overriding({ modelConfig: { model: "flash" } }),
  });
  expect(JSON.parse((await runCommand(root, "status", "--json")).stdout).agents).toMatchObject([
    { file: ".gemini/agents/copied.md", loads: false, problem: expect.stringContaining("There is no key `color`") },
    { file: AGENT, problem: null, model: "flash", tools: { only: ["grep_search"] }, notes: ["model from settings"] },
  ]);
});

it("has a preset that covers its own files alone", async () => {
  const root = createProject({ [AGENT]: agent(), [CLAUDE_AGENT]: agent() });
  expect(rulesByFile(await lint(root, { config: plugin.configs.gemini }))).toEqual([[AGENT, "agent-model-declared"]]);
});

it("reads each of a team's own folders as the host that it is given for", async () => {
  const root = createProject({
    "ours/claude/a.md": agent("model: sonnet"),
    "ours/gemini/a.md": agent("model: sonnet"),
  });
  const result = await lint(root, {
    config: plugin.createConfig({ agents: ["ours/claude"], gemini: { agents: ["ours/gemini"] } }),
  });
  expect(result.files).toEqual(["ours/claude/a.md", "ours/gemini/a.md"]);
  expect(rulesByFile(result)).toEqual([["ours/gemini/a.md", "agent-model-declared"]]);
  expect(() => plugin.createConfig({ gemini: { agent: ["a"] } })).toThrow('no option "gemini.agent"');
});

it("reports an agent that is a link, which Gemini CLI does not follow", async () => {
  const root = createProject({ "a.md": agent("model: pro"), [AGENT]: { linkTo: "../../a.md" } });
  expect(rulesByFile(await lint(root))).toEqual([[AGENT, "no-misplaced-definition"]]);
});

it.each([
  ["LF", (text) => text],
  ["CRLF and a BOM", (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
])("makes every migration in one --fix, with %s", async (_, save) => {
  const text = (description, ...lines) => save(agent("model: pro", ...lines).replace("Reviews code", description));
  const root = createProject({
    [AGENT]: text("確認: x", "tools: glob, search_file_content", "maxTurns: 5", "displayName: R"),
  });
  expect((await runCommand(root, "--fix")).code).toBe(0);
  expect(readFile(root, AGENT)).toBe(
    text('"確認: x"', "tools: [glob, grep_search]", "max_turns: 5", "display_name: R"),
  );
});

it.each([
  ["flash", null, 0],
  ["sonnet", expect.stringContaining("`sonnet`, which does not exist"), 1],
])("follows a custom alias to the model %s, in status as in lint", async (model, problem, code) => {
  const settings = { modelConfigs: { customAliases: { careful: { modelConfig: { model } } } } };
  const root = createProject({ [AGENT]: agent("model: careful"), ".gemini/settings.json": JSON.stringify(settings) });
  expect(JSON.parse((await runCommand(root, "status", "--json")).stdout).agents).toMatchObject([{ problem }]);
  expect(await runCommand(root)).toMatchObject({ code });
});

it("checks a skill that is linked from `.claude/skills` into a folder of its own, under its preset", async () => {
  const skill = ".claude/skills/release/SKILL.md";
  for (const folder of [".gemini/skills", ".agents/skills"]) {
    const root = createProject({
      [AGENT]: agent("model: pro"),
      [skill]: "---\ndescription: Releases\n---\nText\n",
      [`${folder}/release`]: { linkTo: "../../.claude/skills/release" },
    });
    const { messages } = await lint(root, { config: plugin.configs.gemini });
    expect(messages).toMatchObject([{ file: skill, message: expect.stringContaining("Gemini CLI skips this skill") }]);
  }
});

it("repeats no secret of a refused value, in lint or in status", async () => {
  const root = createProject({
    [AGENT]: agent('tools: ["run_shell_command(curl -u me:s3cret)"]'),
    ".gemini/agents/b.md": agent("tools: run_shell_command(login s3cret)", "mcp_servers: { db: { args: s3cret } }"),
  });
  const results = [await runCommand(root), await runCommand(root, "status", "--json")];
  for (const { stdout } of results) {
    expect(stdout).toContain("skips this agent");
    expect(stdout).not.toContain("s3cret");
  }
});

it.each([
  [{ agents: { overrides: { reviewer: { enabled: false } } } }, false, "switch it off"],
  [{ agents: { overrides: { reviewer: { tools: [] } } } }, false, "An override takes no `tools`"],
  [{ experimental: { enableAgents: false } }, false, "switch it off"],
  [[], true, "refuses .gemini/settings.json and does not start"],
])("shows in status that the settings %j stop an agent", async (settings, loads, cause) => {
  const root = createProject({ [AGENT]: agent("model: pro"), ".gemini/settings.json": JSON.stringify(settings) });
  const { agents } = JSON.parse((await runCommand(root, "status", "--json")).stdout);
  expect(agents).toMatchObject([{ loads, problem: expect.stringContaining(cause) }]);
});
