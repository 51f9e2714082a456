import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { findingsIn, rulesIn, runCommand } from "../../support/command.js";
import { agent, AGENT, GLOBAL_HARNESS, json } from "../../support/fixtures.js";
import { createProject, lint, readFile } from "../../support/project.js";
import { configSchema } from "../../../lib/eslint/config-file/schema.js";
import plugin from "../../../lib/plugin.js";

const CONFIG = "agent-config.json";

async function rulesByFile(root, ...args) {
  const findings = findingsIn((await runCommand(root, "--format", "json", ...args)).stdout, root);
  return Object.fromEntries(Object.entries(findings).map(([file, messages]) => [file, rulesIn(messages)]));
}

describe("the essential preset", () => {
  it.each([
    [agent(), 0],
    [agent("model: inherit"), 0],
    [agent("model: sonet"), 1],
    [agent("model: claude-3-opus-20240229"), 1],
    ["No frontmatter.\n", 1],
  ])("on %j exits %i", async (text, code) => {
    expect(await runCommand(createProject({ [AGENT]: text }), "--preset", "essential")).toMatchObject({ code });
  });
});

it("fails a host's preset that has none of its files", async () => {
  const root = createProject({ [GLOBAL_HARNESS]: "{}", ".claude/commands/a.md": "Go.\n" });
  expect(await runCommand(root, "--preset", "openspec")).toMatchObject({
    code: 0,
    stdout: "Checked 1 harness file.\n",
  });
  expect(await runCommand(root, "--preset", "claude-code")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("There is no agent"),
  });
});

describe(CONFIG, () => {
  const options = {
    $schema: "./schema.json",
    preset: "essential",
    agents: ["team"],
    ignores: ["old/"],
    rules: {
      "no-ineffective-keys": "error",
      "agent-config/valid-skill-model": ["error", { allow: ["house"] }],
      "agent-model-declared": 1,
    },
  };
  const root = createProject({
    [CONFIG]: `\uFEFF${json(options)}`,
    [AGENT]: agent(),
    "team/a.md": agent("model: opus", "temperature: 1").replace("reviewer", "a"),
    ".claude/commands/go.md": "---\nmodel: house\n---\nGo.\n",
    [`old/${AGENT}`]: agent("model: sonet"),
  });
  const expected = { [AGENT]: [], ".claude/commands/go.md": [], "team/a.md": ["no-ineffective-keys"] };

  it("gives the command and ESLint the same findings", async () => {
    expect(await rulesByFile(root)).toEqual(expected);
    expect(await runCommand(root)).toMatchObject({ code: 1, stdout: expect.stringContaining("1 problem (1 error") });
    expect(await lint(root, { config: plugin.createConfig(options) })).toMatchObject({
      files: Object.keys(expected),
      messages: [{ file: "team/a.md", rule: "no-ineffective-keys", severity: 2 }],
    });
  });

  it.each([["."], ["a.md"]])("is found from a folder below it, for %s", async (path) => {
    expect(await runCommand(join(root, "team"), path)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("Checked 1 agent."),
    });
  });

  it("is honoured by status", async () => {
    const { agents } = JSON.parse((await runCommand(root, "status", "--json")).stdout);
    expect(agents.map(({ file }) => file)).toEqual([AGENT, "team/a.md"]);
  });

  it("gives way to --no-config, --config and --preset", async () => {
    expect(await rulesByFile(root, "--no-config")).toMatchObject({ [`old/${AGENT}`]: ["agent-model-declared"] });
    const other = join(createProject({ "other.json": '{ "ignores": ["*", "!old/"] }' }), "other.json");
    expect(Object.keys(await rulesByFile(root, "--config", other))).toEqual([`old/${AGENT}`]);
    expect(await rulesByFile(root, "--preset", "recommended")).toMatchObject({ [AGENT]: ["agent-model-declared"] });
  });

  it("is not looked for above the repository", async () => {
    const outer = createProject({ [CONFIG]: "nonsense", "inner/.git/": "", [`inner/${AGENT}`]: agent("model: opus") });
    expect(await runCommand(join(outer, "inner"))).toMatchObject({ code: 0 });
  });

  it("says why a named file is not checked", async () => {
    const { stderr } = await runCommand(
      createProject({ [CONFIG]: '{ "ignores": [".claude"] }', [AGENT]: agent(), "a.md": "" }),
      AGENT,
      "a.md",
    );
    expect(stderr).toContain(
      `"${AGENT}" was not checked, because it is ignored.\n"a.md" was not checked, because agent-config does not read a file at that path.`,
    );
  });

  it.each([
    ['{ "agents": ["gone"] }', "no-empty-scan"],
    [
      '{ "rules": { "no-silent-inherit": [2, { "justified": [{ "file": "a.md", "why": "w", "rationale": "r" }] }] } }',
      "no-silent-inherit",
    ],
  ])("carries the finding about %s", async (text, rule) => {
    expect(await rulesByFile(createProject({ [CONFIG]: text, [AGENT]: agent("model: opus") }))).toEqual({
      [CONFIG]: [rule],
      [AGENT]: [],
    });
  });

  it.each([
    ['{\n  "prest": "strict"\n}', "2:3: This file takes no `prest`. Use `preset`."],
    ['{ "preset": "strict", }', "1:21: This is not valid JSON: Trailing comma."],
    ["", "1:1: This is not valid JSON"],
    ["[]", "1:1: This file must be an object, not an empty list."],
    ['{ "preset": "all" }', "1:13: `preset` must be `essential`"],
    ['{ "agents": ["../x"] }', '1:14: `agents[0]` must be a plain folder below this file, not "../x".'],
    ['{ "gemini": { "agent": [] } }', "1:15: `gemini` takes no `agent`. Use `agents`."],
    ['{ "rules": { "no-lost-txt": 0 } }', "1:14: `rules` takes no `no-lost-txt`. Use `no-lost-text`."],
    ['{ "rules": { "no-lost-text": "on" } }', "1:30: `rules.no-lost-text` must be `off`, `warn` or `error`"],
    ['{ "rules": { "no-lost-text": [1, {}] } }', "1:30: `rules.no-lost-text` must be"],
    [
      '{ "rules": { "no-custom-keys": [1, { "allow": "x" }] } }',
      "1:47: `rules.no-custom-keys[1].allow` must be a list",
    ],
    ['{ "ignores": [], "ignores": [] }', "1:3: `ignores` is set twice."],
  ])("refuses %j, with its position", async (text, message) => {
    const project = createProject({ [CONFIG]: text, [AGENT]: agent("model: opus") });
    expect(await runCommand(project)).toEqual({
      code: 2,
      stdout: "",
      stderr: expect.stringContaining(`${CONFIG}:${message}`),
    });
  });

  // `npx vitest run tests/lib/cli/config --update` rewrites the file.
  it("has the schema that the package ships", () =>
    expect(json(configSchema())).toMatchFileSnapshot("../../../agent-config.schema.json"));
});

describe("warnings", () => {
  const root = createProject({ [AGENT]: agent("model: opus", "temperature: 1") });

  it.each([
    [["--quiet"], 0, false],
    [["--max-warnings", "1"], 0, true],
    [["--max-warnings", "0"], 1, true],
    [["--max-warnings", "0", "--quiet"], 1, false],
    [["--max-warnings", "few"], 2, false],
  ])("under %j exit %i", async (args, code, isShown) => {
    const result = await runCommand(root, ...args);
    expect([result.code, result.stdout.includes("temperature")]).toEqual([code, isShown]);
  });
});

it.each([
  ["team/**", 0],
  [".claude/agents/**", 1],
])("matches an override for %s against a linked file's real path, as ESLint does", async (pattern, code) => {
  const root = createProject({
    "agent-config.json": json({ overrides: [{ files: [pattern], rules: { "agent-model-declared": "off" } }] }),
    ".claude/agents": { linkTo: "../team" },
    "team/reviewer.md": agent(),
  });
  expect(await runCommand(root)).toMatchObject({ code, stdout: expect.stringContaining("Checked 1 agent") });
});

it("prunes only our records of a file that is gone", async () => {
  const other = { "no-undef": { count: 2 } };
  const root = createProject({
    "CLAUDE.md": "Be brief.\n",
    "eslint-suppressions.json": json({ "gone.js": { ...other, "agent-config/valid-json": { count: 1 } } }),
  });
  await runCommand(root, "--prune-suppressions");
  expect(JSON.parse(readFile(root, "eslint-suppressions.json"))).toEqual({ "gone.js": other });
});
