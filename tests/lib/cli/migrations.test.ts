import { describe, expect, it } from "vitest";
import plugin from "../../../lib/plugin.js";
import { findingsIn, rulesIn, runCommand } from "../../support/command.js";
import { agent, AGENT, json, SETTINGS } from "../../support/fixtures.js";
import { createProject, lint, readFile } from "../../support/project.js";

const GEMINI = ".gemini/agents/reviewer.md";
const OPENCODE = ".opencode/agents/reviewer.md";
const COPILOT = ".github/agents/reviewer.agent.md";
const CODEX = ".codex/agents/reviewer.toml";
const CONFIG = "agent-config.json";

const toml = (...lines) =>
  ['name = "reviewer"', ...lines, 'description = "Reviews"', 'developer_instructions = "Review."', ""].join("\n");
const withRules = (rules) => ({ [CONFIG]: json({ rules }) });

const UNPINNED = { [AGENT]: agent(), [GEMINI]: agent(), [OPENCODE]: agent(), [COPILOT]: agent(), [CODEX]: toml() };
const pinned = (path, model) => (path === CODEX ? toml(`model = "${model}"`) : agent(`model: ${model}`));

/** `changed` has the new text of each file that the command rewrote. */
async function run(files, ...args) {
  const root = createProject(files);
  const result = await runCommand(root, ...args);
  const texts = Object.keys(files).map((path) => [path, readFile(root, path)]);
  return { ...result, root, changed: Object.fromEntries(texts.filter(([path, text]) => text !== files[path])) };
}

async function rulesByFile(files, ...args) {
  const { stdout, root } = await run(files, "--format", "json", ...args);
  return Object.fromEntries(Object.entries(findingsIn(stdout, root)).map(([path, found]) => [path, rulesIn(found)]));
}

const forEach = (files, value) => Object.fromEntries(Object.keys(files).map((path) => [path, value]));

describe("the essential preset", () => {
  it("passes an unpinned agent of every host", async () => {
    const files = {
      ...UNPINNED,
      "opencode.json": json({ agent: { helper: { mode: "subagent" } } }),
      ".codex/config.toml": '[agents.helper]\ndescription = "Helps"\n',
    };
    expect(await rulesByFile(files)).toEqual(forEach(files, ["agent-model-declared"]));
    expect(await rulesByFile(files, "--preset", "essential")).toEqual(forEach(files, []));
  });

  it("fails a broken pin of every host", async () => {
    const files = Object.fromEntries(Object.keys(UNPINNED).map((path) => [path, pinned(path, "sonet")]));
    expect(await rulesByFile(files, "--preset", "essential")).toEqual(forEach(files, ["agent-model-declared"]));
  });
});

describe("a model policy", () => {
  const files = {
    [AGENT]: pinned(AGENT, "opus"),
    [GEMINI]: pinned(GEMINI, "pro"),
    [OPENCODE]: pinned(OPENCODE, "anthropic/claude-opus-5-5"),
    [COPILOT]: pinned(COPILOT, "Claude Opus 5.5"),
    [CODEX]: pinned(CODEX, "gpt-6.2-sol"),
    [SETTINGS]: json({ model: "opus" }),
  };

  it("is off until it is configured, even under strict", async () => {
    expect(await rulesByFile(files, "--strict")).toEqual(forEach(files, []));
  });

  it("holds on every host, and takes a reason for JSON from the config", async () => {
    const justified = [{ file: SETTINGS, model: "opus", why: "Sessions plan." }];
    const policy = { allow: ["sonnet"], allowWithReason: ["opus"], justified };
    expect(await rulesByFile({ ...files, ...withRules({ "no-restricted-models": ["error", policy] }) })).toEqual({
      ...forEach(files, ["no-restricted-models"]),
      [SETTINGS]: [],
    });
  });
});

describe("--pin", () => {
  it.each([
    ["sonnet", [AGENT]],
    ["claude-sonnet-5", [AGENT, COPILOT]],
    ["gemini-3.8-flash", [GEMINI, COPILOT]],
    ["anthropic/claude-sonnet-5-5", [OPENCODE]],
    ["gpt-6.1-sol", [COPILOT, CODEX]],
  ])("writes %s for the hosts that have it, and names the agents that it left", async (model, paths) => {
    const { changed, stderr, code } = await run(UNPINNED, "--pin", model);
    expect(changed).toEqual(Object.fromEntries(paths.map((path) => [path, pinned(path, model)])));
    const left = Array.from(stderr.matchAll(/^ {2}(.*):\d+: its host has no model/gmu), ([, path]) => path);
    expect([...left, ...paths].sort()).toEqual(Object.keys(UNPINNED).sort());
    expect(code).toBe(1);
  });

  it("works under essential, whose verdict stands", async () => {
    const { changed, stderr, code } = await run(UNPINNED, "--pin", "sonnet", "--preset", "essential");
    expect(changed).toEqual({ [AGENT]: agent("model: sonnet") });
    expect(stderr).toContain(`${GEMINI}:4: its host has no model \`sonnet\``);
    expect(code).toBe(0);
  });

  it("replaces an inherit that has no reason, and keeps a BOM and CRLF", async () => {
    const saved = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
    const { changed, stderr } = await run({ [AGENT]: saved(agent("model: inherit")) }, "--pin", "haiku");
    expect(changed).toEqual({ [AGENT]: saved(agent("model: haiku")) });
    expect(stderr).toBe("");
  });

  it("pins the agents in opencode.json, each comment staying with its key", async () => {
    const config = (a, b) =>
      `{ "agent": {\n"a": { ${a}"mode": "subagent" },\n"b": {\n  // why\n  "steps": 3${b}\n} } }\n`;
    const { changed } = await run({ "opencode.json": config("", "") }, "--pin", 'x/a"b');
    expect(changed).toEqual({ "opencode.json": config('"model": "x/a\\"b", ', ',\n  "model": "x/a\\"b"') });
  });

  it("writes a gateway's name as text", async () => {
    const name = "big: #1 --- $&";
    const files = { [AGENT]: agent(), ...withRules({ "agent-model-declared": ["error", { allow: [name] }] }) };
    const { changed, code } = await run(files, "--pin", name);
    expect(changed).toEqual({ [AGENT]: agent('model: "big: #1 --\\u002d $&"') });
    expect(code).toBe(0);
  });

  const justified = [{ file: AGENT, why: "Approved.", rationale: "prompt" }];

  it.each([
    ["a pin", { [AGENT]: agent("model: opus") }],
    ["a broken pin", { [AGENT]: agent("model: opsu") }],
    [
      "a default in the settings",
      { [AGENT]: agent(), [SETTINGS]: json({ env: { CLAUDE_CODE_SUBAGENT_MODEL: "opus" } }) },
    ],
    [
      "an approved inherit",
      { [AGENT]: agent("model: inherit"), ...withRules({ "no-silent-inherit": ["error", { justified }] }) },
    ],
  ])("does not touch %s", async (_, files) => {
    const { changed, stderr } = await run(files, "--pin", "sonnet");
    expect(changed).toEqual({});
    expect(stderr).toBe("");
  });

  it.each([
    ["`reviewer` has a reason to inherit", { [AGENT]: agent("# inherit: as the caller", "model: inherit") }],
    ["a comment may be its reason to inherit", { [AGENT]: agent("model: inherit # as the caller") }],
    ["its `Model` may be meant as `model`", { [AGENT]: agent("Model: opus") }],
    ["`availableModels` rules out `sonnet`", { [AGENT]: agent(), [SETTINGS]: json({ availableModels: ["opus"] }) }],
    ["it has no frontmatter that can be read", { [COPILOT]: "The prompt.\n" }],
    ["`model` cannot be written there safely", { [AGENT]: "---\n{ name: a, description: b }\n---\nGo.\n" }],
    ["a directive turns the rule off", { [AGENT]: agent("# eslint-disable agent-config/agent-model-declared") }],
    [
      "does not allow `sonnet`",
      { [AGENT]: agent(), ...withRules({ "no-restricted-models": ["error", { allow: ["haiku"] }] }) },
    ],
    [
      "wants a written reason for `sonnet`",
      {
        [AGENT]: agent(),
        ...withRules({ "no-restricted-models": ["error", { allowWithReason: ["claude-sonnet-*"] }] }),
      },
    ],
    [
      "is listed as retired",
      { [CODEX]: toml(), ...withRules({ "no-retired-model": ["error", { additionalModels: ["gpt-6-sol"] }] }) },
      "gpt-6-sol",
    ],
    ["lacks its effort, `ultra`", { [CODEX]: toml('model_reasoning_effort = "ultra"') }, "gpt-6-luna"],
    ["`gemini-2.5-pro` is retired", { [COPILOT]: agent() }, "gemini-2.5-pro"],
    ["settings rule out `x/y`", { [OPENCODE]: agent(), "opencode.json": json({ disabled_providers: ["x"] }) }, "x/y"],
    ["does not take its `effort`", { [OPENCODE]: agent("effort: minimal") }, "anthropic/claude-opus-5-5"],
  ])("leaves an agent, and says: %s", async (reason, files, model = "sonnet") => {
    const { changed, stderr } = await run(files, "--pin", model);
    expect(changed).toEqual({});
    expect(stderr).toContain(reason);
  });

  it.each(["sonet", "inherit", "auto", "", "claude-3-opus-20240229", "x/y\ntools: Bash"])(
    "refuses %j",
    async (model) => {
      const { changed, stderr, code } = await run(UNPINNED, "--pin", model);
      expect(changed).toEqual({});
      expect(stderr).toContain("No host has a current model");
      expect(code).toBe(2);
    },
  );
});

describe("--replace-retired", () => {
  it("moves each pin to its successor, and changes nothing but the name", async () => {
    const project = (claude, copilot) => ({
      [AGENT]: agent(`model: '${claude}' # fast`),
      [SETTINGS]: json({ model: `${claude}[1m]` }),
      [OPENCODE]: agent(`model: anthropic/${claude}`),
      "opencode.json": json({ model: `anthropic/${claude}`, agents: { a: { model: `anthropic/${claude}#high` } } }),
      [COPILOT]: agent(`model: ${copilot}:defaultReasoningEffort=high`),
    });
    const retired = project("claude-sonnet-4-5", "gpt-5");
    expect((await run(retired, "--fix")).changed).toEqual({});
    const { changed, code } = await run(retired, "--replace-retired");
    expect(changed).toEqual(project("claude-sonnet-5-5", "gpt-6.1-sol"));
    expect(code).toBe(0);
  });
});

it("does both under ESLint, by the rules' options", async () => {
  const root = createProject({ [AGENT]: agent(), [GEMINI]: agent(), [COPILOT]: agent("model: GPT-5") });
  const rules = {
    "agent-config/agent-model-declared": ["error", { pin: "sonnet", allowUnpinned: true }],
    "agent-config/no-retired-model": ["error", { replace: true }],
  };
  const { messages } = await lint(root, { config: [...plugin.configs.recommended, { rules }], fix: true });
  expect(messages).toEqual([]);
  expect([AGENT, GEMINI, COPILOT].map((path) => readFile(root, path))).toEqual([
    agent("model: sonnet"),
    agent(),
    agent("model: GPT-6.1 Sol"),
  ]);
});

it.each(["model:", 'model: ""'])("--pin says that it left %s", async (line) => {
  const root = createProject({ ".claude/agents/a.md": `---\nname: a\ndescription: d\n${line}\n---\nGo.\n` });
  expect((await runCommand(root, "--pin", "sonnet")).stderr).toContain("a.md: its `model` is empty");
});
