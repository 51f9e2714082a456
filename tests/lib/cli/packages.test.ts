import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { findingsIn, rulesIn, runCommand, runWithInput } from "../../support/command.js";
import { agent, AGENT, json } from "../../support/fixtures.js";
import { createProject, readFile } from "../../support/project.js";

const CONFIG = "agent-config.json";
const SOUND = agent("model: opus");

async function rulesByFile(root, ...args) {
  const findings = findingsIn((await runCommand(root, "--format", "json", ...args)).stdout, root);
  return Object.fromEntries(Object.entries(findings).map(([file, messages]) => [file, rulesIn(messages)]));
}

describe("a package's own config, from the top", () => {
  const HOUSE = { rules: { "agent-model-declared": ["error", { allow: ["house"] }] } };
  const root = createProject({
    [CONFIG]: json({ preset: "essential" }),
    [AGENT]: agent(),
    [`app/${CONFIG}`]: json({ agents: ["team"], ignores: ["old/"], ...HOUSE }),
    [`app/${AGENT}`]: agent("model: house"),
    "app/team/a.md": agent().replace("reviewer", "a"),
    [`app/old/${AGENT}`]: agent(),
    [`app/inner/${CONFIG}`]: "{}",
    [`app/inner/${AGENT}`]: agent("model: house"),
  });
  const expected = {
    [AGENT]: [],
    [`app/${AGENT}`]: [],
    "app/team/a.md": ["agent-model-declared"],
    [`app/inner/${AGENT}`]: ["agent-model-declared"],
  };

  it.each([[[]], [[".claude", "app"]], [Object.keys(expected)]])("holds for the arguments %j", async (args) => {
    expect(await rulesByFile(root, ...args)).toEqual(expected);
    expect((await runCommand(root, ...args)).stdout).toMatch(/2 errors, 0 warnings[^]*Checked 4 agents/u);
  });

  it("holds for status", async () => {
    const { agents } = JSON.parse((await runCommand(root, "status", "--json")).stdout);
    expect(agents.map(({ file }) => file)).toEqual(Object.keys(expected));
    expect(agents.flatMap(({ file, problem }) => (problem ? file : []))).toEqual([`app/inner/${AGENT}`]);
  });

  it("holds for the hook", async () => {
    for (const [path, rules] of Object.entries(expected)) {
      const { code } = await runWithInput(json({ tool_input: { file_path: join(root, path) } }), root, "hook");
      expect([path, code]).toEqual([path, rules.length > 0 ? 2 : 0]);
    }
  });

  it.each([[["--no-config"]], [["--config", CONFIG]]])("gives way to %j", async (args) => {
    expect(await rulesByFile(root, ...args)).toMatchObject({ [`app/${AGENT}`]: ["agent-model-declared"] });
  });

  it("holds for --fix and --pin", async () => {
    const project = createProject({
      [AGENT]: agent(),
      [`a/${CONFIG}`]: json({ rules: { "no-restricted-models": ["error", { allow: ["haiku"] }] } }),
      [`a/${AGENT}`]: agent(),
      [`b/${CONFIG}`]: json({ ignores: [".claude/agents/kept.md"] }),
      [`b/${AGENT}`]: `\n${SOUND}`,
      "b/.claude/agents/kept.md": `\n${SOUND}`,
    });
    const { stderr } = await runCommand(project, "--pin", "opus");
    expect(stderr).toContain(`  a/${AGENT}:`);
    const texts = [AGENT, `a/${AGENT}`, `b/${AGENT}`, "b/.claude/agents/kept.md"].map((path) =>
      readFile(project, path),
    );
    expect(texts).toEqual([SOUND, agent(), SOUND, `\n${SOUND}`]);
  });

  it.each([
    [{ [`app/${CONFIG}`]: '{ "agents": ["gone"] }' }],
    [{ [`app/${CONFIG}`]: '{ "preset": "codex" }', [`app/${AGENT}`]: SOUND }],
  ])("carries the finding about what it asks for: %j", async (files) => {
    expect(await rulesByFile(createProject({ [AGENT]: SOUND, ...files }))).toEqual({
      [AGENT]: [],
      [`app/${CONFIG}`]: ["no-empty-scan"],
    });
  });

  it.each([[`app/${AGENT}`], ["app/team/a.md"]])("stops the run with a slip, beside %s", async (path) => {
    const files = { [AGENT]: SOUND, [`app/${CONFIG}`]: '{ "agents": ["team"], "prest": 1 }', [path]: SOUND };
    expect(await runCommand(createProject(files))).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(`app/${CONFIG}:1:23: This file takes no \`prest\``),
    });
  });

  it.each([
    [{ ".gitignore": "app/" }, []],
    [{ [CONFIG]: json({ ignores: ["app/"] }) }, []],
    [{}, ["--ignore-pattern", "app/"]],
  ])("is not read in a package that is left out by %j %j", async (files, args) => {
    const project = createProject({ [AGENT]: SOUND, [`app/${CONFIG}`]: "{", [`app/${AGENT}`]: agent(), ...files });
    expect(await rulesByFile(project, ...args)).toEqual({ [AGENT]: [] });
  });
});

it.each([[[]], [[AGENT, "scripts/run.js"]]])("passes over another program's file of that name: %j", async (args) => {
  const foreign = json({ agents: ["researcher"], timeout: 30 });
  const root = createProject({ [AGENT]: SOUND, [`scripts/${CONFIG}`]: foreign, "scripts/run.js": "" });
  expect(await runCommand(root, ...args)).toMatchObject({ code: 0, stdout: "Checked 1 agent.\n" });
});
