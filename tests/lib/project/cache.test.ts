import * as fs from "node:fs";
import { join } from "node:path";
import { ESLint } from "eslint";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import plugin from "../../../lib/plugin.js";
import { forgetDisk } from "../../../lib/project/cache.js";
import { rulesIn } from "../../support/command.js";
import {
  agent,
  AGENT,
  CHANGE_HARNESS,
  definition,
  GLOBAL_HARNESS,
  json,
  PHARN,
  pharnCommands,
  SETTINGS,
  SKILL,
} from "../../support/fixtures.js";
import { createProject, lint, writeFiles } from "../../support/project.js";

const parsedTexts = vi.hoisted(() => []);

vi.mock("node:fs", { spy: true });
vi.mock("../../../parsers/libraries.js", async (importOriginal) => {
  const libraries = await importOriginal();
  const recording = (load, method) => () => ({
    ...load(),
    [method](text, options) {
      parsedTexts.push(text);
      return load()[method](text, options);
    },
  });
  return {
    ...libraries,
    yamlParser: recording(libraries.yamlParser, "parseYAML"),
    jsoncParser: recording(libraries.jsoncParser, "parseJSON"),
  };
});

const named = (name, ...lines) => definition(`name: ${name}`, "description: d", "model: opus", ...lines);

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["performance"] });
  forgetDisk();
  parsedTexts.length = 0;
});

afterEach(() => {
  vi.useRealTimers();
});

function openInEditor(root) {
  const eslint = new ESLint({ cwd: root, overrideConfigFile: true, overrideConfig: plugin.configs.recommended });
  return async (text, path = AGENT) =>
    rulesIn((await eslint.lintText(text, { filePath: join(root, path) }))[0].messages);
}

it("parses each file once in a run, however many siblings read it", async () => {
  const files = {
    // Equal frontmatter may be parsed once for several files.
    ...Object.fromEntries(
      Object.entries(pharnCommands()).map(([path, text]) => [path, text.replace("model:", `# ${path}\nmodel:`)]),
    ),
    [PHARN]: json({ models: { stages: { default: { model: "sonnet", effort: "high" } } } }),
    [GLOBAL_HARNESS]: json({ checkpoints: { requireConfirmationBetweenSteps: true } }),
    [CHANGE_HARNESS]: json({ autonomyLevel: "autonomous" }),
    "openspec/changes/other/harness.json": "{}",
    ".claude/agents/a.md": named("twin", "skills: [release]"),
    ".claude/agents/b.md": named("twin", "skills: [release]", "color: red"),
    ".claude/agents/c.md": named("My Agent"),
    [SKILL]: definition("context: fork", "agent: twin"),
  };
  const { files: linted, messages } = await lint(createProject(files));
  expect(linted).toEqual(Object.keys(files).sort());
  expect(rulesIn(messages)).toEqual(["no-duplicate-agent-names", "no-duplicate-agent-names"]);
  expect(parsedTexts).toHaveLength(linted.length);
});

it("parses a skill once, however many hosts read it", async () => {
  const path = ".agents/skills/release/SKILL.md";
  const { files, messages } = await lint(createProject({ [path]: definition("name: release") }));
  expect(files).toEqual([path]);
  expect(messages).toMatchObject([{ message: expect.stringMatching(/Gemini CLI.*Codex/u) }]);
  // The other texts are those of its suggestions.
  expect(parsedTexts.filter((text) => text === "---\nname: release\n")).toHaveLength(1);
});

it("gives an open file the rules of a host that links to it later", async () => {
  const [path, text] = ["skills/release/SKILL.md", definition("name: release", "description: d", "modle: opus")];
  const root = createProject({ [path]: text });
  const lintInEditor = openInEditor(root);
  expect(await lintInEditor(text, path)).toEqual([]);
  writeFiles(root, { ".claude/skills": { linkTo: "../skills" } });
  expect(await lintInEditor(text, path)).toEqual(["no-ineffective-keys"]);
});

it("reads no sibling on a keystroke, and later only the one that changed", async () => {
  const root = createProject({
    [AGENT]: named("reviewer"),
    ".claude/agents/a.md": named("a"),
    ".claude/agents/b.md": named("b"),
    [SETTINGS]: "{}",
  });
  const type = openInEditor(root);
  const readsOf = async (text) => {
    const readers = [fs.readFileSync, fs.openSync];
    for (const reader of readers) reader.mockClear();
    await type(text);
    return readers.flatMap(({ mock }) => mock.calls).map(([path]) => path.slice(root.length + 1));
  };
  expect(await readsOf(named("reviewer"))).toContain(".claude/agents/a.md");
  expect(await readsOf(named("reviewer2"))).toEqual([]);

  writeFiles(root, { ".claude/agents/b.md": named("renamed") });
  vi.advanceTimersByTime(2000);
  // A file this short is itself read once, because it may be a link that git wrote as text.
  expect(await readsOf(named("reviewer3"))).toEqual([AGENT, ".claude/agents/b.md"]);
});

it.each([
  ["a new agent", { ".claude/agents/twin.md": agent("model: opus") }, "no-duplicate-agent-names"],
  ["new settings", { [SETTINGS]: json({ availableModels: ["haiku"] }) }, "no-vetoed-model"],
])("sees %s within two seconds of steady typing", async (_, change, rule) => {
  const text = agent("model: opus");
  const root = createProject({ [AGENT]: text });
  const type = openInEditor(root);
  expect(await type(text)).toEqual([]);
  writeFiles(root, change);
  for (let elapsed = 0; elapsed < 1900; elapsed += 100) {
    vi.advanceTimersByTime(100);
    await type(text);
  }
  expect(await type(text)).toEqual([rule]);
});

it("sees a sibling's change on going back to a file that was opened earlier", async () => {
  const OTHER = ".claude/agents/b.md";
  const root = createProject({ [AGENT]: named("reviewer"), [OTHER]: named("b") });
  const type = openInEditor(root);
  await type(named("b"), OTHER);
  await type(named("reviewer"));
  forgetDisk();
  expect(await type(named("b"), OTHER)).toEqual([]);
  writeFiles(root, { [OTHER]: named("reviewer") });
  vi.advanceTimersByTime(2000);
  expect(await type(named("reviewer"))).toEqual(["no-duplicate-agent-names"]);
});

it("starts a new run from the disk as it is", async () => {
  const root = createProject({ [AGENT]: agent("model: opus"), [SETTINGS]: "{}" });
  expect((await lint(root)).messages).toEqual([]);
  writeFiles(root, { [SETTINGS]: json({ availableModels: ["haiku"] }) });
  expect(rulesIn((await lint(root)).messages)).toEqual(["no-vetoed-model"]);
});

it("sees a new twin at once in a new run, from both sides", async () => {
  const root = createProject({ [AGENT]: agent("model: opus") });
  expect((await lint(root)).messages).toEqual([]);
  writeFiles(root, { ".claude/agents/twin.md": agent("model: opus") });
  expect(rulesIn((await lint(root)).messages)).toEqual(["no-duplicate-agent-names", "no-duplicate-agent-names"]);
});

it("judges an unsaved buffer, and not the file behind it", async () => {
  const root = createProject({ [AGENT]: named("reviewer"), ".claude/agents/b.md": named("b") });
  const type = openInEditor(root);
  expect(await type(named("b"))).toEqual(["no-duplicate-agent-names"]);
  expect(await type(named("b"), ".claude/agents/b.md")).toEqual([]);
});
