import { describe, expect, test } from "vitest";
import { runCommand } from "../support/command.js";
import { createProject, lint, readFile } from "../support/project.js";
import { reportOf, repository } from "../support/repository.js";

const CLAUDE = ".claude/settings.json";
const GEMINI = ".gemini/settings.json";
const OPENCODE = "opencode.json";
const RULES = ".codex/rules/a.rules";
const LOST_LIMIT = "no-ineffective-restriction";

async function findingsIn(files) {
  const { messages } = await lint(createProject(files));
  return messages.map(({ rule, message }) => [rule, message]);
}

test.each([
  [GEMINI, '{ "tools": { "excludeTools": ["glob"] } }', LOST_LIMIT, "Use `exclude`."],
  [GEMINI, '{ "tool": { "exclude": ["glob"] } }', LOST_LIMIT, "Use `tools`."],
  [GEMINI, '{ "ui": { "security": { "disableYoloMode": true } } }', LOST_LIMIT, "at the top level"],
  [GEMINI, '{ "model": { "name": "gemini-1.5-pro" } }', "no-deprecated-model", "retired"],
  [OPENCODE, '{ "permission.bash": "deny" }', LOST_LIMIT, "`bash` inside `permission`"],
  [OPENCODE, '{ "tools.bash": false }', LOST_LIMIT, "`bash` inside `tools`"],
  [OPENCODE, '{ "model": "openrouter/google/gemini-1.5-pro" }', "no-deprecated-model", "retired"],
  [OPENCODE, '{ "model": "openrouter/anthropic/claude-3.5-sonnet" }', "no-deprecated-model", "retired"],
  [OPENCODE, '{ "permission": { "bash": { "x --key sesame": "no" } } }', "valid-settings", "`permission.bash.…` must"],
  [CLAUDE, '{ "env.DEBUG": "1" }', "no-ineffective-keys", "`DEBUG` inside `env`"],
  [CLAUDE, '{ "sandbox": { "allowAppleEvents": 1 } }', "valid-settings", "ignores the whole file"],
  [".codex/config.toml", '[rules]\ndeny = ["rm"]', LOST_LIMIT, "`.codex/rules/*.rules`"],
  [".codex/config.toml", '[rules]\nallow = ["ls"]', "no-ineffective-keys", "`.codex/rules/*.rules`"],
  [".codex/a.rules", 'prefix_rule(["rm"], "forbidden")', "no-misplaced-definition", "directly in `.codex/rules`"],
  [RULES, "- do not push\n- never", "valid-settings", "Nothing defines this name"],
  [RULES, 'for word in ["a"]:\n', "valid-settings", "Nothing follows `:`"],
])("reports %s with %j once", async (path, text, rule, words) => {
  expect(await findingsIn({ [path]: text })).toEqual([[rule, expect.stringContaining(words)]]);
});

test.each([
  ["git (push|pull", [[LOST_LIMIT, expect.stringContaining("no partner")]]],
  ["git (push|pull)", []],
  ["(?i)git \\(", []],
  ["git \\Q(\\E", []],
])("judges the brackets of a policy's pattern %j", async (regex, expected) => {
  const rule = `[[rule]]\ntoolName = "run_shell_command"\ncommandRegex = '${regex}'\ndecision = "deny"\npriority = 1`;
  expect(await findingsIn({ [GEMINI]: '{ "policyPaths": ["p"] }', "p/a.toml": rule })).toEqual(expected);
});

describe("--fix on Gemini CLI's keys", () => {
  test.each([
    ['{"theme":"a",/* why */"hideTips":true}', '{"ui":{"theme":"a"},/* why */"hideTips":true}'],
    ['{"theme":"a","ui.theme":"b"}', '{"ui":{"theme":"a"},"ui.theme":"b"}'],
    ['{"coreTools":["glob"/* why */]}', '{"tools":{"core":["glob"/* why */]}}'],
    ['{"checkpointing":true}', '{"checkpointing":true}'],
  ])("loses nothing of %s", async (text, expected) => {
    const root = createProject({ [GEMINI]: text });
    await lint(root, { fix: true });
    expect(readFile(root, GEMINI)).toBe(expected);
  });
});

test.each(["gemini-1.5-pro", "google/gemini-2.0-flash", "openrouter/google/gemini-2.0-flash"])(
  "--pin refuses %s",
  async (model) => {
    const agent = "---\nname: a\ndescription: Reviews\n---\nReview it.\n";
    const paths = [".gemini/agents/a.md", ".opencode/agents/a.md"];
    const root = createProject(Object.fromEntries(paths.map((path) => [path, agent])));
    const { stderr } = await runCommand(root, "--pin", model);
    expect(stderr).toMatch(/is retired|No host has a current model/u);
    expect(paths.map((path) => readFile(root, path))).toEqual([agent, agent]);
  },
);

describe("diff on Codex's rules", () => {
  const FORBID = 'prefix_rule(["rm"], "forbidden")';

  test.each([
    [FORBID, []],
    [`${FORBID}\nprefix_rule([WORD])`, [RULES]],
    [`${FORBID}; prefix_rule([WORD])`, [RULES]],
    ['prefix_rule(["rm"], "forbidden", justification = str(prefix_rule([WORD])))', [RULES]],
  ])("accounts for the literal calls of %j, and for no more", async (added, files) => {
    const before = 'WORD = "curl"\n';
    const { changes, notCompared } = await reportOf(repository({ [RULES]: before }, { [RULES]: before + added }));
    expect(changes).toMatchObject([{ change: "added", gain: false }]);
    expect(notCompared).toEqual(files);
  });
});
