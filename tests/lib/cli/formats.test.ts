import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { runCommand } from "../../support/command.js";
import { agent, AGENT } from "../../support/fixtures.js";
import { createProject } from "../../support/project.js";

it("writes GitHub annotations, relative to the repository and escaped", async () => {
  const root = createProject({ ".git/": "", "app/.claude/agents/a,b:c.md": agent('model: "5%\\n::error::x"') });
  const { code, stdout } = await runCommand(join(root, "app"), "--format", "github");
  const [properties, message] = stdout.split("declared::");
  expect(code).toBe(1);
  expect(properties).toBe(
    "::error file=app/.claude/agents/a%2Cb%3Ac.md,line=4,endLine=4,col=8,endColumn=24,title=agent-config/agent-model-",
  );
  expect(message).toMatch(
    /^app\/\.claude\/agents\/a,b:c\.md:4:8: There is no model `5%25\\u000a::error::x`.* \(agent-config\/agent-model-declared\)\n$/u,
  );
});

it("names the file that git tracks, once, unless a link leaves the repository", async () => {
  const root = createProject({
    "outside/reviewer.md": agent(),
    "repo/.git/": "",
    "repo/shared/reviewer.md": agent(),
    "repo/a/.claude/agents": { linkTo: "../../shared" },
    [`repo/b/${AGENT}`]: { linkTo: "../../../shared/reviewer.md" },
    "repo/c/.claude/agents": { linkTo: "../../../outside" },
    alias: { linkTo: "repo" },
  });
  const cwd = join(root, "alias");
  const tracked = ["shared/reviewer.md", `c/${AGENT}`];
  expect((await runCommand(cwd, "--format", "github")).stdout.match(/(?<=file=)[^,]+/gu)).toEqual(tracked);
  const [{ results }] = JSON.parse((await runCommand(cwd, "--format", "@microsoft/sarif")).stdout).runs;
  expect(results.map(({ locations }) => locations[0].physicalLocation.artifactLocation.uri)).toEqual(
    tracked.toSorted().map((path) => pathToFileURL(join(cwd, path)).href),
  );
});

it.each(["no-lost-text", "agent-config/no-lost-text"])("explains %s with its page", async (name) => {
  const page = readFileSync(new URL("../../../docs/rules/no-lost-text.md", import.meta.url), "utf8");
  const { code, stdout } = await runCommand(createProject(), "explain", name);
  expect(code).toBe(0);
  expect(stdout).toContain(page.slice(page.indexOf("## Examples")));
});

it("lists the rules, and names the one that was meant", async () => {
  const root = createProject({ [AGENT]: agent() });
  expect((await runCommand(root, "explain")).stdout).toMatch(/agent-model-declared +error +Require/u);
  expect(await runCommand(root, "explain", "no-lost-txt")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('"no-lost-text"'),
  });
});

it("leaves a file's text out of a JSON report", async () => {
  const root = createProject({ ".claude/settings.json": '{ "env": { "TOKEN": "hunter2" }, "modle": "opus" }' });
  const { stdout } = await runCommand(root, "--format", "json");
  expect(stdout).toContain("modle");
  expect(stdout).not.toContain("hunter2");
});
