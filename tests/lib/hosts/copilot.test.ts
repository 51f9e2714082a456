import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import plugin from "../../../lib/plugin.js";
import { agent, AGENT, block, CLI, INSTRUCTIONS, PROMPT, VSCODE } from "../../rules/copilot/cases.js";
import { findingsIn, runCommand } from "../../support/command.js";
import { createProject, lint, readFile } from "../../support/project.js";

async function statusOf(root) {
  return JSON.parse((await runCommand(root, "status", "--json")).stdout).agents[0];
}

async function findingsOf(root, file = AGENT) {
  return findingsIn((await runCommand(root, "--format", "json")).stdout, root)[file];
}

describe("status", () => {
  it.each([
    [
      block("description: d", "model: [GPT-4.1, GPT-6 Sol]", "reasoning-effort: low", "tools: [read, serach, x/bash]"),
      {
        name: "probe",
        loads: true,
        model: "gpt-6-sol",
        effort: "low",
        tools: { only: ["read", "x/bash", "execute"] },
        notes: [],
      },
    ],
    [block("description: d", "model: sonnet"), { model: "inherit", notes: ["no model matches"] }],
    [block("description: d", "# inherit: why not", "model: Auto"), { model: "auto", inheritReason: "why not" }],
    [block("model: gpt-6-sol"), { loads: true, notes: ["Copilot CLI does not load it"] }],
    [block("model: gpt-6-sol", CLI), { loads: false, problem: expect.stringContaining("has no `description`") }],
    ["The prompt.\n", { loads: true, model: "inherit", tools: { allExcept: [] } }],
    [agent("agents: []"), { notes: ["Copilot CLI ignores `agents`"] }],
    [`\uFEFF${agent("tools: []", VSCODE)}`, { model: "inherit", tools: { allExcept: [] } }],
  ])("describes %j", async (text, expected) => {
    expect(await statusOf(createProject({ [AGENT]: text }))).toMatchObject(expected);
  });

  it.each([
    [["description: d"], null],
    [[], expect.stringContaining("Copilot CLI skips this agent")],
    [[VSCODE], expect.stringContaining("VS Code ignores `mcp-servers`")],
  ])("lists an agent's server once, as working only if the CLI loads it: %j", async (lines, problem) => {
    const root = createProject({
      [AGENT]: block(...lines, "mcp-servers:", "  db: { command: x, args: [], tools: [] }"),
    });
    const { mcpServers } = JSON.parse((await runCommand(root, "status", "--json")).stdout);
    expect(mcpServers).toMatchObject([{ name: "db", problem }]);
  });

  it("names an agent in a subfolder as the CLI does", async () => {
    const root = createProject({ ".github/agents/team/a.agent.md": agent() });
    expect(await statusOf(root)).toMatchObject({
      name: "team--a",
      notes: ["VS Code does not load it"],
    });
  });
});

it("reads a team's own folder", async () => {
  const root = createProject({ "agents/a.agent.md": block("description: d") });
  const { messages } = await lint(root, { config: plugin.createConfig({ copilot: { agents: ["agents"] } }) });
  expect(messages).toMatchObject([{ file: "agents/a.agent.md", messageId: "missingModel" }]);
});

it("gives CRLF, and a BOM that no reader minds, the plain file's findings", async () => {
  const text = agent(CLI, "name: a: b", "tools:", "\t- todos", "effort: high");
  const plain = await findingsOf(createProject({ [AGENT]: text }));
  const summarize = (messages) => messages.map(({ message, line, column }) => [message, line, column]);
  expect(plain).toHaveLength(3);
  for (const variant of [text.replaceAll("\n", "\r\n"), `\uFEFF${text}`]) {
    expect(summarize(await findingsOf(createProject({ [AGENT]: variant })))).toEqual(summarize(plain));
  }
});

const bomb = Array.from({ length: 9 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`);

describe.each([AGENT, PROMPT, INSTRUCTIONS])("bad input in %s", (file) => {
  it.each([
    ["binary", Buffer.from([0xff, 0xfe, 0, 1]), "notUtf8"],
    ["huge", block(`description: ${"a: ".repeat(100_000)}`), "overLimit"],
    ["deep", block(`tools: ${"[".repeat(500)}${"]".repeat(500)}`), "overLimit"],
    ["an alias bomb", block("a0: &a0 x", ...bomb), "overLimit"],
    ["never closed", `---\n${"\n".repeat(200_000)}`, "unterminated"],
  ])("names the cause: %s", async (_, text, messageId) => {
    expect(await findingsOf(createProject({ [file]: text }), file)).toContainEqual(
      expect.objectContaining({ messageId }),
    );
  });
});

/** For each key, what may be written and what it means. */
const SETTINGS = [
  [
    ["description: d", { description: "d" }],
    ['description: Use when: "x"', { description: 'Use when: "x"' }],
    ["# no description", {}],
  ],
  [
    ["model: GPT-6 Sol", { model: "GPT-6 Sol" }],
    ["model: opus", { model: "opus" }],
  ],
  [
    ["tools:\n\t- todos\n\t- x/y", { tools: ["todo", "x/y"] }],
    ["tools: ['fetch', read] # few", { tools: ["web/fetch", "read"] }],
    ["tools: *", { tools: "*" }],
  ],
  [
    ["infer: true # why", {}],
    ['infer: "false"', { "disable-model-invocation": true }],
    ["infer: False", { "disable-model-invocation": true }],
  ],
  [
    [CLI, { target: "github-copilot" }],
    ["# for all", {}],
  ],
];

const definitions = fc
  .tuple(...SETTINGS.map((choices) => fc.constantFrom(...choices)))
  .chain((settings) => fc.shuffledSubarray(settings, { minLength: settings.length }));

it("keeps the meaning, comments and prompt through --fix, and agrees with status", { timeout: 60_000 }, async () => {
  const property = fc.asyncProperty(definitions, fc.constantFrom("\n", "\r\n"), async (settings, lineBreak) => {
    const text = `${block(...settings.map(([line]) => line))}---\ninfer: true\n`.replaceAll("\n", lineBreak);
    const root = createProject({ [AGENT]: text });

    const [status, findings] = [await statusOf(root), await findingsOf(root)];
    const skips = findings.filter(({ message }) => /Copilot CLI skips/u.test(message));
    expect(skips.some(({ severity }) => severity === 2)).toBe(!status.loads);
    expect(skips.length > 0).toBe(!status.loads || status.notes.some((note) => note.includes("does not load")));
    if (status.loads) {
      expect(findings.some(({ messageId }) => messageId === "unknownModel")).toBe(status.model === "inherit");
    }

    await runCommand(root, "--fix");
    const fixed = readFile(root, AGENT);
    const [, header, ...prompt] = fixed.split("---");
    expect(parse(header)).toEqual(Object.assign({}, ...settings.map(([, meaning]) => meaning)));
    expect(prompt).toEqual(text.split("---").slice(2));
    expect(fixed.match(/#.*/gu)).toEqual(text.match(/#.*/gu));
  });
  await fc.assert(property, { numRuns: 60 });
});

it.each([
  ["description: d", "start"],
  ['applyTo: "**"', "start"],
  ['applyTo: "**/*.ts"', "later"],
])("shows when the CLI loads instructions with %s", async (line, when) => {
  const { stdout } = await runCommand(createProject({ [INSTRUCTIONS]: block(line) }), "status", "--json");
  expect(JSON.parse(stdout).instructions.map(({ loads }) => loads)).toEqual([when]);
});
