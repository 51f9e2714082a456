import { expect, it } from "vitest";
import { runCommand } from "../../../support/command.js";
import { agent, definition, json, PLUGIN, PLUGIN_AGENT, SKILL } from "../../../support/fixtures.js";
import { createProject } from "../../../support/project.js";

it.each([
  [["tools: Read, TaskCreate", "background: true"], { tools: { only: ["Read"] } }],
  [["tools: TaskCreate", "background: true"], { problem: expect.stringContaining("no other tool resolves") }],
  [["tools: mcp__gh__se*, mcp__gh__*"], { tools: { only: ["mcp__gh__*"] } }],
  [["tools: Read, mcp__db__query"], { tools: { only: ["Read"] } }],
  [["disallowedTools: mcp__db, Bash"], { tools: { allExcept: ["Bash"] } }],
])("shows in `status` what lint says of %j", async (lines, expected) => {
  const servers = { "kit/.mcp.json": json({ db: { command: "db" } }) };
  const project = createProject({ ...PLUGIN, ...servers, [PLUGIN_AGENT]: agent("model: opus", ...lines) });
  const { stdout } = await runCommand(project, "status", "--json");
  expect(JSON.parse(stdout).agents).toMatchObject([expected]);
});

it("shows in `status` which of a skill's approvals name no tool, by the team's own list", async () => {
  const project = createProject({
    [SKILL]: definition("description: Releases", "allowed-tools: Read, Browse, Raed"),
    "agent-config.json": json({ rules: { "require-usable-tools": ["error", { additionalTools: ["Browse"] }] } }),
  });
  const { stdout } = await runCommand(project, "status", "--json");
  const problems = JSON.parse(stdout).permissionRules.flatMap(({ problem }) => problem ?? []);
  expect(problems).toEqual([expect.stringContaining("There is no tool `Raed`")]);
});
