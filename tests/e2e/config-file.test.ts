// ESLint and the command go by the same `agent-config.json` files.
import { describe, expect, it } from "vitest";
import plugin from "../../lib/plugin.js";
import { runCommand, runWithInput } from "../support/command.js";
import { agent, AGENT, json } from "../support/fixtures.js";
import { createProject, lint, readFile } from "../support/project.js";
import { changesOf, repository } from "../support/repository.js";
import { CONFIG, createSetup, eslint, MAJORS, readRun, recipe, shell } from "./support/setup.js";

const FILE = "agent-config.json";
const SETUP = { [CONFIG]: recipe("../README", "With ESLint", 1) };
const VENDORED = ".claude/agents/vendor/kit.md";
const named = (name, ...lines) => agent(...lines).replace("reviewer", name);
const allowing = (model) => ({ "agent-model-declared": ["error", { allow: [model] }] });

function expectBoth(root, found, from = ".") {
  const command = readRun(root, shell(`${root}/${from}`, `${root}/node_modules/.bin/agent-config --format json`));
  const linted = eslint(root, ".", { from });
  const brief = ({ messages }) => messages.map(({ file, line, severity, message }) => [file, line, severity, message]);
  expect(command.found).toEqual(found);
  expect(brief(linted)).toEqual(brief(command));
}

describe.each(MAJORS)("the README's setup under ESLint %i", (major) => {
  it("is recommended without a file", () => {
    expectBoth(createSetup(major, { ...SETUP, [AGENT]: agent() }), [`${AGENT} agent-model-declared`]);
  });

  it("goes by the file, its overrides, and the files of packages", () => {
    const root = createSetup(major, {
      ...SETUP,
      "README.md": "# Not ours\n",
      [FILE]: json({
        preset: "essential",
        ignores: ["fixtures/"],
        rules: { ...allowing("house"), "no-ineffective-keys": "off" },
        overrides: [
          { files: ["**/*.md"], rules: { "agent-model-declared": "warn" } },
          { files: ["./.claude/agents/vendor/**"], rules: { "agent-model-declared": "off" } },
        ],
      }),
      [AGENT]: agent("model: house", "temperature: 1"),
      ".claude/agents/typo.md": named("typo", "model: sonet"),
      [VENDORED]: named("kit", "model: sonet"),
      [`fixtures/${FILE}`]: "{ ,",
      [`fixtures/${AGENT}`]: agent("model: sonet"),
      [`other/${FILE}`]: json({ program: "another" }),
      [`app/${FILE}`]: json({
        agents: ["team"],
        ignores: ["old/"],
        overrides: [{ files: ["team/b.md"], rules: allowing("own") }],
      }),
      [`app/${AGENT}`]: agent("model: house", "temperature: 1"),
      "app/team/a.md": named("a"),
      "app/team/b.md": named("b", "model: own"),
      [`app/old/${AGENT}`]: agent(),
      [`app/inner/${FILE}`]: json({ preset: "gemini" }),
      "app/inner/.gemini/agents/reviewer.md": agent("model: flash"),
      [`app/inner/${AGENT}`]: agent("model: sonet"),
    });
    expectBoth(root, [
      ".claude/agents/typo.md agent-model-declared",
      `app/${AGENT} agent-model-declared`,
      `app/${AGENT} no-ineffective-keys`,
      "app/team/a.md agent-model-declared",
    ]);
  });

  it("goes by a file above the ESLint config", () => {
    const overrides = [{ files: ["app/team/b.md"], rules: allowing("house") }];
    const root = createSetup(major, {
      [FILE]: json({ agents: ["app/team"], ignores: ["app/old/"], overrides }),
      [`app/${CONFIG}`]: SETUP[CONFIG],
      "app/team/a.md": named("a", "model: house"),
      "app/team/b.md": named("b", "model: house"),
      [`app/old/${AGENT}`]: agent(),
    });
    expectBoth(root, ["app/team/a.md agent-model-declared"], "app");
  });
});

it("readConfig throws on a slip, with its place, and without a folder", () => {
  const root = createProject({ [FILE]: '{\n  "rulez": {}\n}' });
  expect(() => plugin.readConfig(root)).toThrow(/agent-config\.json:2:3: .*Use `rules`/u);
  expect(() => plugin.readConfig()).toThrow("import.meta.dirname");
});

describe("overrides", () => {
  const forVendor = (rules) => ({ overrides: [{ files: [".claude/agents/vendor/**"], rules }] });
  const options = forVendor(allowing("house"));
  const files = { [AGENT]: agent("model: house"), [VENDORED]: named("kit", "model: house"), [FILE]: json(options) };
  const root = createProject(files);

  it("hold for createConfig", async () => {
    expect((await lint(root, { config: plugin.createConfig(options) })).messages).toMatchObject([{ file: AGENT }]);
  });

  it("hold for status", async () => {
    const { agents } = JSON.parse((await runCommand(root, "status", "--json")).stdout);
    expect(agents.flatMap(({ file, problem }) => (problem ? file : []))).toEqual([AGENT]);
  });

  it("hold for diff", async () => {
    const changes = await changesOf(repository({ ...files, [FILE]: "{}" }, { [FILE]: files[FILE] }));
    expect(changes.map(({ file }) => file)).toContain(VENDORED);
    expect(changes.map(({ file }) => file)).not.toContain(AGENT);
  });

  it("hold for the hook", async () => {
    const codeOn = async (file_path) => (await runWithInput(json({ tool_input: { file_path } }), root, "hook")).code;
    expect([await codeOn(AGENT), await codeOn(VENDORED)]).toEqual([2, 0]);
  });

  it.each([
    [{ "agent-model-declared": "off" }, false],
    [{ "no-restricted-models": ["error", { allow: ["haiku"] }] }, false],
    [allowing("house"), true],
  ])("hold for --pin: %j", async (rules, isPinned) => {
    const project = createProject({ [AGENT]: agent(), [VENDORED]: named("kit"), [FILE]: json(forVendor(rules)) });
    await runCommand(project, "--pin", "sonnet");
    expect([AGENT, VENDORED].map((path) => readFile(project, path).includes("sonnet"))).toEqual([true, isPinned]);
  });

  it("hold for --fix", async () => {
    const config = json(forVendor({ "agent-model-declared": ["error", { pin: "haiku" }] }));
    const project = createProject({ [AGENT]: agent(), [VENDORED]: named("kit"), [FILE]: config });
    await runCommand(project, "--fix");
    expect([AGENT, VENDORED].map((path) => readFile(project, path).includes("haiku"))).toEqual([false, true]);
  });

  it.each([
    [{ files: ["vendor/"], rules: {} }, "vendor/**"],
    [{ files: "vendor/**", rules: {} }, "files"],
    [{ rules: {} }, "files"],
    [{ files: ["a.md"], rules: { "no-such-rule": "off" } }, "no-such-rule"],
  ])("refuse %j", async (override, word) => {
    const project = createProject({ [FILE]: json({ overrides: [override] }), [AGENT]: agent() });
    expect(await runCommand(project)).toMatchObject({ code: 2, stderr: expect.stringContaining(word) });
    expect(() => plugin.createConfig({ overrides: [override] })).toThrow(word);
  });
});

it("opens the agent-config.json of 0.2.0's guide unchanged", async () => {
  const root = createProject({
    [FILE]: `{
  "$schema": "./node_modules/eslint-plugin-agent-config/agent-config.schema.json",
  "preset": "essential",
  "ignores": ["fixtures/"],
  "rules": {
    "no-ineffective-keys": "error",
    "agent-model-declared": ["error", { "allowUnpinned": true, "allow": ["house-model"] }]
  }
}`,
    [AGENT]: agent("model: house-model", "temperature: 1"),
    [VENDORED]: named("kit"),
    [`fixtures/${AGENT}`]: agent("model: sonet"),
  });
  const expected = [{ ruleId: "agent-config/no-ineffective-keys", severity: 2 }];
  const { stdout } = await runCommand(root, "--format", "json");
  expect(JSON.parse(stdout).flatMap(({ messages }) => messages)).toMatchObject(expected);
  for (const config of [plugin.readConfig(root), plugin.createConfig(JSON.parse(readFile(root, FILE)))]) {
    expect((await lint(root, { config })).messages).toMatchObject(expected);
  }
});
