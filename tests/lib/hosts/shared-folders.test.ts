import { describe, expect, it } from "vitest";
import plugin from "../../../lib/plugin.js";
import { rulesIn, runCommand } from "../../support/command.js";
import { agent, AGENT } from "../../support/fixtures.js";
import { createProject, lint, readFile } from "../../support/project.js";

const TEXT = agent("model: sonnet", "tools: Read", "color: red");
const to = (linkTo) => ({ linkTo });

describe.each([
  ["Claude Code's folder", AGENT, {}],
  ["a folder of neither", "team/reviewer.md", { ".claude/agents": to("../team") }],
])("%s, which OpenCode also reads through a link", (_, file, links) => {
  const create = () => createProject({ [file]: TEXT, ...links, ".opencode/agents": to("../.claude/agents") });

  it("is judged by both hosts, once, under ESLint and by the command", async () => {
    const root = create();
    const { messages } = await lint(root);
    expect(messages).toContainEqual(
      expect.objectContaining({ file, line: 5, message: expect.stringContaining("OpenCode") }),
    );
    const { code, stdout } = await runCommand(root);
    expect(code).toBe(1);
    expect(stdout).toContain(`${messages.length} problems`);
    expect(stdout).toContain("Checked 1 agent.");
  });

  it("gets the rules that only the other host has", async () => {
    const root = createProject({ [file]: agent("maxSteps: 3"), ...links, ".opencode/agents": to("../.claude/agents") });
    expect(rulesIn((await lint(root)).messages)).toContain("no-legacy-syntax");
    expect((await runCommand(root)).stdout).toContain("no-legacy-syntax");
  });

  it("is left to Claude Code under its preset", async () => {
    expect(await lint(create(), { config: plugin.configs["claude-code"] })).toEqual({ files: [file], messages: [] });
  });

  it("gets a fix that harms neither, and none that suits only one of them", async () => {
    const root = createProject({ [file]: agent("maxSteps: 3"), ...links, ".opencode/agents": to("../.claude/agents") });
    await runCommand(root, "--pin", "sonnet");
    expect(readFile(root, file)).toBe(agent("steps: 3"));
  });
});
