import { describe, expect, it } from "vitest";
import { createProject, lint } from "../support/project.js";
import { testRule } from "../support/rule-tester.js";
import { accepts, agent, AGENT, block, CLI, reports } from "./copilot/cases.js";

const SERVERS = ".mcp.json";
const CLAUDE_AGENT = ".claude/agents/a.md";
const CLAUDE_SKILL = ".claude/skills/a/SKILL.md";
const SHARED_SKILL = ".agents/skills/a/SKILL.md";

const WITH_COPILOT = { ".github/copilot-instructions.md": "Be brief.\n" };
const WITH_CLAUDE = { ".claude/settings.json": "{}\n" };
const WITH_CODEX = { ".codex/config.toml": "" };
const WITH_BOTH = { ...WITH_COPILOT, ...WITH_CLAUDE };

const skill = (...lines) => block("name: a", "description: d", ...lines);
const claudeAgent = (...lines) => block("name: a", "description: d", "model: haiku", ...lines);
const servers = (db) => JSON.stringify({ mcpServers: { db } });
const local = (keys) => servers({ command: "db-server", ...keys });

/** The rules that report on one file of a project. */
async function rulesOn(file, text, siblings = {}) {
  const { messages } = await lint(createProject({ ...siblings, [file]: text }));
  return messages.filter((message) => message.file === file).map(({ ruleId }) => ruleId.replace("agent-config/", ""));
}

describe("a key that one reader ignores", () => {
  it.each([
    ["the other program honours it", AGENT, agent("skills: [a]", "argument-hint: x"), {}],
    ["VS Code honours it in a skill", ".github/skills/a/SKILL.md", skill("context: fork"), {}],
    [
      "another host in use honours it",
      SERVERS,
      local({ disabled: true, excludeTools: ["drop"], cwd: "db" }),
      WITH_BOTH,
    ],
    ["the Agent Skills format defines it", SHARED_SKILL, skill("allowed-tools: Read"), WITH_CODEX],
  ])("is no finding when %s", async (_, file, text, siblings) => {
    expect(await rulesOn(file, text, siblings)).toEqual([]);
  });

  it("is a finding when the host that honours it is not in use", async () => {
    expect(await rulesOn(SERVERS, local({ excludeTools: ["drop"] }), WITH_CLAUDE)).toEqual([
      "no-ineffective-restriction",
    ]);
  });
});

describe("a fault goes to the rule of its subject", () => {
  it.each([
    ["every reader suffers", SERVERS, local({ args: "--quiet" }), WITH_BOTH, "valid-mcp-servers"],
    [
      "every reader suffers in its own way",
      SERVERS,
      '{ "servers": { "db": { "command": "x" } } }',
      WITH_BOTH,
      "valid-mcp-servers",
    ],
    ["the only reader in use suffers", SERVERS, servers({ type: "local" }), WITH_COPILOT, "valid-mcp-servers"],
    [
      "the only reader in use loses a limit",
      SERVERS,
      local({ includeTools: ["get"] }),
      WITH_COPILOT,
      "no-ineffective-restriction",
    ],
    [
      "the only reader in use starts a server that is off",
      SERVERS,
      local({ enabled: false }),
      WITH_COPILOT,
      "no-ineffective-restriction",
    ],
    ["the host whose own file it is suffers", SERVERS, local({ type: "local" }), WITH_BOTH, "valid-mcp-servers"],
    ["no reader is in use, and the usual one suffers", SERVERS, local({ type: "local" }), {}, "valid-mcp-servers"],
    ["the only program that it targets suffers", AGENT, block("model: gpt-6-sol", CLI), {}, "require-agent-identity"],
  ])("when %s", async (_, file, text, siblings, rule) => {
    expect(await rulesOn(file, text, siblings)).toEqual([rule]);
  });
});

describe("what only a reader that is not in use suffers is no finding", () => {
  it.each([
    ["`type: local`", SERVERS, local({ type: "local", tools: ["*"] }), WITH_COPILOT],
    ["a URL without a type", SERVERS, servers({ url: "https://example.com/mcp" }), WITH_COPILOT],
    ["no wrapper", SERVERS, '{ "db": { "command": "db-server" } }', WITH_COPILOT],
    ["`$NAME`", SERVERS, local({ env: { TOKEN: "$TOKEN" } }), WITH_COPILOT],
    ["a nested shared skill", ".agents/skills/pack/a/SKILL.md", skill(), WITH_CODEX],
    ["Claude Code's skill without frontmatter", CLAUDE_SKILL, "Tidy up.\n", {}],
    ["a list of skills as a string", CLAUDE_AGENT, claudeAgent("skills: a"), { [CLAUDE_SKILL]: skill() }],
  ])("%s", async (_, file, text, siblings) => {
    expect(await rulesOn(file, text, siblings)).toEqual([]);
  });
});

const inCopilot = (code, finding, rest) =>
  reports(code, "someReaders", { finding, others: "Claude Code" }, { siblings: WITH_BOTH, ...rest });

testRule("no-partial-support", {
  file: CLAUDE_SKILL,
  valid: [
    accepts(skill("model: haiku", "context: fork"), { siblings: WITH_COPILOT }),
    accepts(claudeAgent("tools: Read, Grep", "color: red"), { file: CLAUDE_AGENT, siblings: WITH_COPILOT }),
    // Claude Code's own finding is enough.
    accepts(block("name: a", "description: Use when: x"), { file: CLAUDE_AGENT, siblings: WITH_COPILOT }),
  ],
  invalid: [
    reports(
      "«Tidy up.»\n",
      "someReaders",
      {
        finding:
          "This file has no frontmatter, so Copilot CLI skips this skill. Start it with its settings between two `---` lines.",
        others: "Claude Code or VS Code",
      },
      { siblings: WITH_COPILOT },
    ),
    inCopilot(
      claudeAgent("skills: «a»"),
      "`skills` must be a list, not this string, so Copilot CLI skips this agent.",
      {
        file: CLAUDE_AGENT,
        siblings: { ...WITH_COPILOT, [CLAUDE_SKILL]: skill() },
      },
    ),
    inCopilot(
      '{ "mcpServers": { "db": { "command": "db-server", "tools": «"get"» } } }',
      "`db.tools` must be a list, not this string, so Copilot CLI drops this server.",
      { file: SERVERS },
    ),
  ],
});
