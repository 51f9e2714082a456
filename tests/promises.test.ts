// Files that once made a fix do damage, a run pass in silence, or a run never end.
import { describe, expect, it } from "vitest";
import { findingsIn, rulesIn, runCommand } from "./support/command.js";
import { agent, AGENT, COMMAND, definition, json, SETTINGS } from "./support/fixtures.js";
import { createProject, lint, readFile } from "./support/project.js";

const GEMINI = ".gemini/agents/reviewer.md";
const COPILOT = ".github/agents/reviewer.agent.md";
const OPENCODE = ".opencode/agents/reviewer.md";

async function check(files, ...flags) {
  const root = createProject(files);
  const { stdout, stderr } = await runCommand(root, "--format", "json", ...flags);
  const [path] = Object.keys(files);
  const messages = findingsIn(stdout, root)[path];
  return { messages, rules: rulesIn(messages), stdout, stderr, text: readFile(root, path) };
}

async function agentIn(files) {
  return JSON.parse((await runCommand(createProject(files), "status", "--json")).stdout).agents[0];
}

describe("a lone carriage return", () => {
  it.each([
    [AGENT, "model: haiku", "tools: Read", ["Read"]],
    [GEMINI, "model: flash", "tools: [read_file]", ["read_file"]],
    [COPILOT, "model: claude-haiku-4.5", "tools: [read]", ["read"]],
    [OPENCODE, "model: anthropic/claude-haiku-5-5", 'permission: { "*": deny, read: allow }', ["read"]],
  ])("ends a line of %s, which --fix leaves alone", async (path, model, tools, only) => {
    const text = definition("name: reviewer", model, `description: Reviews\r${tools}`);
    expect(await check({ [path]: text }, "--fix")).toMatchObject({ messages: [], text });
    expect(await agentIn({ [path]: text })).toMatchObject({ loads: true, tools: { only } });
  });

  it("keeps Claude Code from repairing its line, and is not quoted into a value", async () => {
    const text = definition("name: reviewer", "model: haiku", "description: Use when: x\rtools: Read");
    expect(await check({ [AGENT]: text }, "--fix")).toMatchObject({ text });
    expect(await agentIn({ [AGENT]: text })).toMatchObject({ loads: false });
  });
});

it.each([
  [AGENT, "description: Rev\0iews"],
  [AGENT, "description: 'Use when: \0'"],
  [AGENT, "description: d\n# \0"],
  [COPILOT, "target: github-copilot\ndescription: Rev\u001Biews"],
])("%s does not load with %j", async (path, lines) => {
  const files = { [path]: definition("name: reviewer", lines) };
  expect((await check(files)).stdout).toContain("unprintable character");
  expect(await agentIn(files)).toMatchObject({ loads: false });
});

it("Gemini CLI loads an agent whose opening `---` is doubled, and a directive there holds", async () => {
  const lines = ["model: flash", "# eslint-disable-next-line agent-config/no-ineffective-keys", "temperature: 1"];
  const files = { [GEMINI]: `---\n${agent(...lines)}` };
  expect((await check(files)).messages).toEqual([]);
  expect(await agentIn(files)).toMatchObject({ loads: true, model: "flash" });
});

describe("a JSON string in single quotes", () => {
  it("keeps its escapes through --fix", async () => {
    const { text } = await check({ [SETTINGS]: String.raw`{ "language": 'a\\b\u00e9"c"\'d' }` }, "--fix");
    expect(text).toBe(String.raw`{ "language": "a\\b\u00e9\"c\"'d" }`);
  });

  it.each([String.raw`grep "\.env\s"`, String.raw`grep "\brm\b"`, String.raw`bin\run`])(
    "gets only a suggestion, which keeps the backslashes of %s as text",
    async (value) => {
      const written = `{ "language": '${value}' }`;
      expect((await check({ [SETTINGS]: written }, "--fix")).text).toBe(written);
      const [{ suggestions }] = (await lint(createProject({ [SETTINGS]: written }))).messages;
      expect(suggestions.map(({ fix }) => JSON.parse(fix.text))).toEqual([value]);
    },
  );
});

it("no suggestion changes a value that it does not touch", async () => {
  // Without `temperature`, the block needs no repair, and YAML would cut the description at its `#`.
  const text = definition("name: reviewer", "description: Fix issue #12 now", "model: opus", "temperature: a: b");
  const { messages } = await lint(createProject({ [AGENT]: text }));
  expect(messages.find(({ rule }) => rule === "no-ineffective-keys").suggestions).toBeUndefined();
});

describe("a comment that says in other words why an agent inherits", () => {
  it.each([
    [AGENT, "sonnet", agent("# Must see what the main thread sees.", "model: inherit")],
    [AGENT, "sonnet", agent("# No model on purpose", "color: red")],
    [GEMINI, "flash", agent("# Follows its caller", "model: inherit")],
    [".codex/agents/a.toml", "gpt-6.1-sol", '# Inherits deliberately\nname = "a"\ndescription = "d"\n'],
    ["opencode.json", "anthropic/claude-sonnet-5-5", '{ "agent": {\n// uses the session\'s model\n"a": {} } }'],
  ])("keeps --pin out of %s", async (path, model, written) => {
    const { text, stderr } = await check({ [path]: written }, "--pin", model);
    expect(text).toBe(written);
    expect(stderr).toContain("start it with `inherit:`");
  });

  it("can be reworded by a suggestion", async () => {
    const written = agent("# Must see what the main", "# thread sees.", "model: inherit");
    const [{ suggestions }] = (await lint(createProject({ [AGENT]: written }))).messages;
    const [{ range, text }] = suggestions.map(({ fix }) => fix);
    const reworded = written.slice(0, range[0]) + text + written.slice(range[1]);
    expect(await agentIn({ [AGENT]: reworded })).toMatchObject({
      inheritReason: "Must see what the main thread sees.",
    });
  });
});

it.each([
  [SETTINGS, { permissions: { deny: ["Bash(rm\u00A0*)"] } }],
  [SETTINGS, { permissions: { deny: ["Bash(\u200Brm *)"] } }],
  ["opencode.json", { agent: { build: { permission: { bash: { "rm\u00A0*": "deny" } } } } }],
])("an invisible character in a command's pattern denies nothing in %s", async (path, settings) => {
  const { rules, stdout } = await check({ [path]: json(settings) });
  expect(rules).toEqual(["no-ineffective-restriction"]);
  expect(stdout).toContain("no-break space");
});

it("does not repeat what follows a `$` in a hook's header", async () => {
  const hook = { type: "http", url: "https://example.com", headers: { Authorization: "pa$SECRET" } };
  const { rules, stdout } = await check({ [SETTINGS]: json({ hooks: { Stop: [{ hooks: [hook] }] } }) });
  expect(rules).toEqual(["no-dead-hooks"]);
  expect(stdout).not.toContain("SECRET");
});

describe("a run comes to an end", () => {
  it("on a path rule of 33,000 characters", async () => {
    const permissions = { deny: [`Read(${"a".repeat(33_000)})`], allow: [`Read(${"a".repeat(33_000)}b)`] };
    expect((await check({ [SETTINGS]: json({ permissions }) })).messages).toEqual([]);
  });

  it("on a line of 60,000 characters in .gitignore", async () => {
    const files = { [`app/${AGENT}`]: agent(), ".gitignore": "*a".repeat(30_000) };
    expect((await check(files)).rules).toEqual(["agent-model-declared"]);
  });

  it("on a model's pattern with many stars", async () => {
    const rules = { "no-restricted-models": ["error", { allow: [`${"*a".repeat(12)}*b`] }] };
    const files = { [AGENT]: agent(`model: claude-${"a".repeat(80)}`), "agent-config.json": json({ rules }) };
    expect((await check(files)).rules).toEqual(["no-restricted-models"]);
  });

  it("on thousands of injected commands beside thousands of rules", async () => {
    const numbers = Array.from({ length: 10_000 }, (_, index) => index);
    const files = {
      [COMMAND]: numbers.map((number) => `Run !\`tool${number} go\`\n`).join(""),
      [SETTINGS]: json({ permissions: { allow: numbers.slice(1).map((number) => `Bash(tool${number} *)`) } }),
    };
    expect((await check(files)).messages).toMatchObject([{ line: 1 }]);
  });

  it.each([
    [SETTINGS, `{ "x": [${"1,".repeat(900_000)}1] }`],
    [SETTINGS, `{ ${"/**/".repeat(400_000)} }`],
    [".codex/config.toml", `x = [${"1,".repeat(900_000)}1]`],
  ])("on a %s of very many values, and names the limit", async (path, text) => {
    const { messages } = await check({ [path]: text });
    expect(messages).toMatchObject([{ severity: 2, message: expect.stringContaining("more than 100000 values") }]);
  });
});
