import { join } from "node:path";
import { ESLint } from "eslint";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { applyEdits } from "../../lib/document/edits.js";
import { withoutBom } from "../../lib/document/text.js";
import { classify, FILE_TYPES } from "../../lib/run/classify.js";
import plugin from "../../lib/plugin.js";
import { normalizePath } from "../../lib/project/paths.js";
import { createProject } from "../support/project.js";
import { BODY, junkDefinition, junkJson, runs } from "./arbitraries.js";
import * as texts from "./host-arbitraries.js";

/** These have their properties in rules.test.ts. */
const COVERED_ELSEWHERE = ["claude-code", "openspec", "pharn"];

const markdown = (path, generated) => ({ path, generated, junk: junkDefinition, prompt: `\n---\n${BODY}` });
const json = (path, generated) => ({ path, generated, junk: junkJson, prompt: "" });
const toml = (path, generated, prompt = "") => ({ path, generated, junk: texts.junkToml, prompt });

const TYPES = {
  "gemini/agent": markdown(".gemini/agents/probe.md", texts.geminiAgent),
  "gemini/skill": markdown(".gemini/skills/probe/SKILL.md", texts.skill),
  "gemini/settings": json(".gemini/settings.json", texts.geminiSettings),
  "gemini/misplaced": markdown(".gemini/agent/probe.md", texts.geminiAgent),
  "opencode/agent": markdown(".opencode/agents/probe.md", texts.opencodeDefinition),
  "opencode/mode": markdown(".opencode/modes/probe.md", texts.opencodeDefinition),
  "opencode/command": markdown(".opencode/commands/probe.md", texts.opencodeDefinition),
  "opencode/skill": markdown(".opencode/skills/probe/SKILL.md", texts.skill),
  "opencode/settings": json("opencode.json", texts.opencodeSettings),
  "opencode/misplaced": markdown(".opencode/agents/probe.markdown", texts.opencodeDefinition),
  "copilot/agent": markdown(".github/agents/probe.agent.md", texts.copilotDefinition),
  "copilot/prompt": markdown(".github/prompts/probe.prompt.md", texts.copilotDefinition),
  "copilot/instructions": markdown(".github/instructions/probe.instructions.md", texts.copilotDefinition),
  "copilot/skill": markdown(".github/skills/probe/SKILL.md", texts.skill),
  "copilot/mcp": { ...json("copilot/.mcp.json", texts.mcpServers), firstClaim: "claude-code/mcp" },
  "copilot/misplaced": markdown(".github/prompts/probe.md", texts.copilotDefinition),
  "codex/agent": toml(".codex/agents/probe.toml", texts.codexAgent, texts.CODEX_PROMPT),
  "codex/settings": toml(".codex/config.toml", texts.codexSettings),
  "codex/skill": markdown(".codex/skills/probe/SKILL.md", texts.skill),
  "codex/misplaced": markdown(".codex/agents/probe.md", texts.skill),
  "codex/hooks": json(".codex/hooks.json", texts.hooks),
  "codex/manifest": json(".codex-plugin/plugin.json", texts.mcpServers),
  "codex/rules": toml(".codex/rules/probe.rules", texts.codexRules),
  "copilot/hooks": json(".github/hooks/probe.json", texts.hooks),
  "copilot/settings": json(".github/copilot/settings.json", texts.hooks),
  "copilot/editorMcp": json(".vscode/mcp.json", texts.mcpServers),
  "gemini/command": toml(".gemini/commands/probe.toml", texts.geminiCommand),
  "gemini/policy": toml(".gemini/policies/probe.toml", texts.geminiPolicy),
  "cursor/agent": markdown(".cursor/agents/probe.md", texts.cursorDefinition),
  "cursor/rule": markdown(".cursor/rules/probe.mdc", texts.cursorDefinition),
  "cursor/skill": markdown(".cursor/skills/probe/SKILL.md", texts.skill),
  "cursor/claudeHooks": { ...json(".claude/settings.json", texts.hooks), firstClaim: "claude-code/settings" },
  "cursor/hooks": json(".cursor/hooks.json", texts.hooks),
  "cursor/mcp": json(".cursor/mcp.json", texts.mcpServers),
  "cursor/settings": json(".cursor/cli.json", texts.mcpServers),
  "cursor/ignore": json(".cursorignore", texts.ignoreLines),
  "cursor/misplaced": markdown(".cursor/agent/probe.md", texts.cursorDefinition),
  "skills/skill": markdown(".agents/skills/probe/SKILL.md", texts.skill),
  "skills/standalone": markdown("skills/probe/SKILL.md", texts.skill),
  "skills/misplaced": markdown(".agents/skills/probe/skill.md", texts.skill),
};

const root = createProject({ "copilot/.github/copilot-instructions.md": "Be brief.\n" });
const [checker, fixer] = [false, true].map(
  (fix) => new ESLint({ cwd: root, overrideConfigFile: true, overrideConfig: plugin.configs.strict, fix }),
);

it("has a row for each type of file", () => {
  // Instruction files have theirs in instructions.test.ts.
  const types = FILE_TYPES.filter(
    ({ host, format }) => !COVERED_ELSEWHERE.includes(host.id) && format.name !== "markdown",
  );
  const ids = types.map(({ id }) => id);
  expect(Object.keys(TYPES).sort()).toEqual(ids.sort());
});

describe.each(Object.entries(TYPES))("%s", (id, { path, generated, junk, prompt, firstClaim = id }) => {
  const run = async (eslint, text) => (await eslint.lintText(text, { filePath: join(root, path) }))[0];
  const findingsIn = async (text) => (await run(checker, text)).messages;
  const fixed = async (text) => (await run(fixer, text)).output ?? text;
  const anyText = fc.oneof({ weight: 2, arbitrary: generated }, { weight: 1, arbitrary: junk });
  const holdsFor = (arbitrary, predicate) => fc.assert(fc.asyncProperty(arbitrary, predicate), runs(60));

  it("nothing throws, and every range lies inside the file", async () => {
    expect(classify(normalizePath(path, root)).type.id).toBe(firstClaim);
    let seen = 0;
    await holdsFor(anyText, async (text) => {
      const lines = withoutBom(text).split(/\r\n|[\r\n\u2028\u2029]/u);
      for (const { fatal, ruleId, line, column, endLine, endColumn } of await findingsIn(text)) {
        expect(fatal).toBeUndefined();
        expect(ruleId).not.toBeNull();
        expect(column - 1).toBeLessThanOrEqual(lines[line - 1].length);
        expect(endColumn - 1).toBeLessThanOrEqual(lines[endLine - 1].length);
        expect(endLine > line || (endLine === line && endColumn >= column)).toBe(true);
        seen += 1;
      }
    });
    expect(seen).toBeGreaterThan(0);
  });

  it("a second --fix changes nothing", () =>
    holdsFor(anyText, async (text) => {
      const once = await fixed(text);
      expect(await fixed(once)).toBe(once);
    }));

  it("applying any suggestion removes its finding", () =>
    holdsFor(anyText, async (text) => {
      const before = await findingsIn(text);
      for (const { ruleId, message, suggestions = [] } of before) {
        const count = (messages) =>
          messages.filter((other) => other.ruleId === ruleId && other.message === message).length;
        for (const { fix, desc } of suggestions) {
          const edited = (text.startsWith("\uFEFF") ? "\uFEFF" : "") + applyEdits(withoutBom(text), [fix]);
          expect(count(await findingsIn(edited)), `${desc} ${JSON.stringify(edited)}`).toBeLessThan(count(before));
        }
      }
    }));

  it("--fix keeps the prompt and the line ends", () =>
    holdsFor(generated, async (text) => {
      const output = await fixed(text);
      expect(output.replaceAll("\r\n", "\n").endsWith(prompt)).toBe(true);
      expect(new Set(output.match(/\r?\n/gu))).toEqual(new Set(text.match(/\r?\n/gu)));
    }));
});
