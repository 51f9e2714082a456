// Carriage returns, byte order marks, backslashes and control characters, put anywhere in a file that has a fix.
import { join } from "node:path";
import { ESLint } from "eslint";
import fc from "fast-check";
import { expect, it } from "vitest";
import { withoutBom } from "../../lib/document/text.js";
import { toPlain } from "../../lib/document/values.js";
import { classify } from "../../lib/run/classify.js";
import plugin from "../../lib/plugin.js";
import { normalizePath } from "../../lib/project/paths.js";
import { AGENT, definition, GLOBAL_HARNESS, PHARN, pharnCommands, SETTINGS } from "../support/fixtures.js";
import { createProject } from "../support/project.js";
import { runs } from "./arbitraries.js";

const STRAYS = ["\r", "\uFEFF", "\uFEFF\uFEFF", "\\", "\\.", "\0", "\u001B", "\t", "\u0085", "\u2028", "\u00A0"];
const GEMINI = ".gemini/agents/a.md";
const OPENCODE = ".opencode/agents/a.md";
const COPILOT = ".github/agents/a.agent.md";
const NAMED = ["name: a", "description: Keeps this"];
const OLD_MODELS = '"models": { "default": { "model": "sonnet-5", "effort": "high" }, "stages": {} }';

/** A file, and the top-level keys that its fixes are about. */
const FIXABLE = [
  [AGENT, definition("name: a", "description: Use when: x", "tools: Read", "model: opus"), "description"],
  [AGENT, definition(...NAMED, "tools: Read", "model:opus"), "model"],
  [AGENT, `\n${definition(...NAMED, "model: opus")}`],
  [AGENT, definition(...NAMED, "tools: Read"), "model"],
  [AGENT, definition(...NAMED, "model: claude-sonnet-4-5", "tools: Read"), "model"],
  [AGENT, definition(...NAMED, "// eslint-disable-next-line agent-config/no-custom-keys", "model: opus")],
  [SETTINGS, `{ "language": "Keeps this", "permissions": { "deny": ["Bash(rm *)"],}}`],
  [SETTINGS, `{ language: 'Keeps this', "permissions": { "deny": ["Bash(rm *)"] } }`],
  [GEMINI, definition(...NAMED, "model: pro", "maxTurns: 3", "tools: glob, read_file"), "maxTurns max_turns tools"],
  [GEMINI, definition("name: a", "description: Use when: x", "model: pro", "tools: [glob]"), "description"],
  [OPENCODE, definition(...NAMED, "model: a/b", "tools:", "  bash: false", "steps: 3"), "tools permission"],
  ["opencode.json", `{ "mode": { "a": { "model": "a/b" } }, "model": "Keeps/this" }`, "mode agent"],
  [COPILOT, definition(...NAMED, "model: gpt-6-sol", "infer: false"), "infer disable-model-invocation"],
  [COPILOT, definition(...NAMED, "model: gpt-6-sol", "tools: [todos, read]"), "tools"],
  [".agents/skills/a/SKILL.md", `\uFEFF${definition(...NAMED)}`],
  [".codex/config.toml", 'notify = ["Keeps this"]\n[agents]\nmax_threads = 2\n', "agents"],
  [".codex/agents/a.toml", 'name = "a"\ndescription = "Keeps this"\ndeveloper_instructions = "Go"\n', "model"],
  [GLOBAL_HARNESS, '{ "stepAgents": { "apply": { "dispatch": "vscode-chat" } }, "maxStageAttempts": 2 }', "stepAgents"],
  [PHARN, `{ "note": "Keeps this", ${OLD_MODELS} }`, "models"],
];

const root = createProject(pharnCommands());

function fixerFor(path) {
  const pin = path.endsWith(".toml") ? "gpt-6.1-sol" : "sonnet";
  const rules = { "agent-model-declared": ["error", { pin }], "no-retired-model": ["error", { replace: true }] };
  return new ESLint({ cwd: root, overrideConfigFile: true, overrideConfig: plugin.createConfig({ rules }), fix: true });
}

/** The keys that the host finds, if it finds any, and the prompt. */
function read(path, written) {
  const text = withoutBom(written);
  const { root: keys, block } = classify(normalizePath(path, root)).type.format.parse(text).document;
  const values = keys && toPlain(keys);
  return { values: Object.keys(values ?? {}).length > 0 ? values : undefined, prompt: block && text.slice(block[1]) };
}

const without = (values, keys) => Object.entries(values).filter(([key]) => !keys.some((one) => key.includes(one)));
const countOf = (text, character) => text.split(character).length;

it.each(FIXABLE)("%s %j", async (path, sound, keys = "") => {
  const fixer = fixerFor(path);
  const fix = async (text) => (await fixer.lintText(text, { filePath: join(root, path) }))[0].output ?? text;
  expect(await fix(sound), "the file has a fix").not.toBe(sound);

  const offset = fc.oneof(fc.constant(0), { weight: 5, arbitrary: fc.nat(sound.length) });
  const strays = fc.array(fc.tuple(offset, fc.constantFrom(...STRAYS)), { minLength: 1, maxLength: 2 });
  const property = fc.asyncProperty(strays, async (insertions) => {
    const text = insertions.reduce((so, [at, stray]) => so.slice(0, at) + stray + so.slice(at), sound);
    const fixed = await fix(text);
    const [before, after] = [read(path, text), read(path, fixed)];
    expect(countOf(fixed, "]")).toBeGreaterThanOrEqual(countOf(text, "]"));
    if (!keys) expect(countOf(fixed, "\\")).toBeGreaterThanOrEqual(countOf(text, "\\"));
    if (before.prompt) expect(after.prompt).toBe(before.prompt);
    if (!before.values) return;
    // A stray character may have made one of those keys into another, or `model` into one that is missing.
    const changeable = [...keys.split(" ").filter(Boolean), "eslint-", ...("model" in before.values ? [] : ["model"])];
    expect(without(after.values, changeable)).toEqual(without(before.values, changeable));
  });
  await fc.assert(property, runs(150));
});
