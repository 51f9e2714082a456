import { expect, it } from "vitest";
import { agent, AGENT, definition, PLUGIN, SETTINGS } from "../../support/fixtures.js";
import { createProject, lint } from "../../support/project.js";
import { testRule } from "../../support/rule-tester.js";
import { dead, fault, HOOKS_FILE, LOCAL, LOST, marked, renaming, replacing, sound } from "./support.js";

const REVIEWER = { siblings: { [AGENT]: agent("model: haiku") } };

function refused(code, name, expected, actual, rest) {
  return fault(code, "refusedValue", { name: `\`${name}\``, expected, actual, outcome: LOST, advice: "" }, rest);
}

function pins(code, ...models) {
  const output = (model) => code.replace(/«.*»/u, `"${model}"`);
  return { suggestions: models.map((model) => ({ messageId: "pin", data: { model }, output: output(model) })) };
}

const marketplace = (source) => marked({ extraKnownMarketplaces: { m: { source: { source } } } });
const CHANNEL = marked({ autoUpdatesChannel: "‹Stable›" });

testRule("valid-settings", {
  file: SETTINGS,
  valid: [
    sound("", { name: "an empty file" }),
    sound(marked({ feedbackSurveyRate: 0, sandbox: { filesystem: { deny: ["a", { path: "b", access: "read" }] } } })),
    ...["github", "skills-dir", "settings"].map((kind) => sound(marketplace(kind))),
    sound(marked({ team: 1, effortLevel: 5, attribution: false, enableAllProjectMcpServers: null, env: { A: 1 } })),
    sound(marked({ enabledPlugins: { "a@b": true, "c@d": ["1"] }, permissions: { deny: [1], _why: 1 } })),
  ],
  invalid: [
    refused('{ "model": «null» }', "model", "a string", "null"),
    refused('{ "claudeMd": «1» }', "claudeMd", "a string", "1", { file: LOCAL }),
    refused(
      '{ "enabledPlugins": { "a@b": «{ "enabled": true }» } }',
      "enabledPlugins.a@b",
      "true or false",
      "an object",
    ),
    refused('{ "skillListingBudgetFraction": «5» }', "skillListingBudgetFraction", "a number above 0 and up to 1", "5"),
    refused('{ "feedbackSurveyRate": «-1» }', "feedbackSurveyRate", "a number from 0 to 1", "-1"),
    refused('{ "skillListingMaxDescChars": «0» }', "skillListingMaxDescChars", "a whole number above 0", "0"),
    refused(
      '{ "sandbox": { "filesystem": { "deny": [«1»] } } }',
      "sandbox.filesystem.deny[0]",
      "a string or an object",
      "1",
    ),
    refused(marked({ env: "‹A=b›" }), "env", "an object", "this string"),
    refused(
      '{ "sandbox": { "network": { "allowedDomains": «true» } } }',
      "sandbox.network.allowedDomains",
      "a list",
      "true",
    ),
    refused(CHANNEL, "autoUpdatesChannel", "`latest`, `stable` or `rc`", '"Stable"', replacing(CHANNEL, "stable")),
    ...[["local"], ["path"], ["githb", "github"]].map(([kind, meant]) => {
      const code = marketplace(`‹${kind}›`);
      const expected = "a kind such as `github`, `git`, `url` or `directory`";
      return refused(
        code,
        "extraKnownMarketplaces.m.source.source",
        expected,
        `"${kind}"`,
        meant && replacing(code, meant),
      );
    }),
    fault(marked({ "‹statusLine›": { command: "a" } }), "missingKey", {
      name: "`statusLine`",
      key: "type",
      outcome: LOST,
      advice: "Add it.",
    }),
    fault("«[]»", "refusedValue", {
      name: "This file",
      expected: "an object",
      actual: "an empty list",
      outcome: LOST,
      advice: "",
    }),
    fault(marked({ env: { PATH: "‹./bin:$PATH›" } }), "replacedPath"),
  ],
});

testRule("valid-json", {
  file: SETTINGS,
  valid: [sound("\uFEFF{}")],
  invalid: [
    fault('{ "a": 1«,» }', "trailingComma", { outcome: LOST }, { output: '{ "a": 1 }' }),
    fault(
      "\uFEFF«»{}",
      "bom",
      { outcome: "Claude Code loads none of these hooks" },
      { file: HOOKS_FILE, siblings: PLUGIN, output: "{}" },
    ),
  ],
});

const MISSPELT = marked({ "‹output_style›": "a" });
const ALLOWED = marked({ permissions: { "‹allowed›": ["Bash"] } });
const GUESSED = marked({ "‹effort›": "low" });
const EFFORT = marked({ effortLevel: "‹High›" });
const ignored = (code, key, where, advice) => fault(code, "deadKey", dead(key, where, "it does nothing", advice));
const IN_PROJECT = "in a project's settings";
const ELSEWHERE = "Move it to the user's or the managed settings.";

testRule("no-ineffective-keys", {
  file: SETTINGS,
  valid: [
    sound(marked({ agents: { a: 1 }, _model: "opus", version: "1", permissions: { _comment: "why" } })),
    sound(marked({ skipDangerousModePermissionPrompt: true }), { file: LOCAL }),
    sound(marked({ claudeMd: 1, autoMode: true, allowManagedHooksOnly: "true" }), {
      name: "values that lose the file",
    }),
    sound(marked({ rules: [] }), { options: [{ allow: ["rules"] }] }),
    sound(marked({ effortLevel: "xhigh", theme: "custom:ours", sandbox: { network: { deny: "a.com" } } })),
    sound(marked({ ignorePatterns: [], sandbox: { ripgrep: {} } })),
    sound(marked({ keybindingFlavor: 1 }), { name: "a bad value under a key that is deprecated" }),
    sound(marked({ extraKnownMarketplaces: { m: { source: { source: "directory", path: "./m" } } } })),
    sound(marked({ autoMode: {}, permissions: { defaultMode: "auto" }, env: { TMPDIR: "/a" } }), {
      name: "a repository of dot files holds the user's own settings",
      siblings: { ".zshrc": "" },
    }),
  ],
  invalid: [
    fault(MISSPELT, "misspeltKey", { key: "output_style", meant: "outputStyle" }, renaming(MISSPELT, "outputStyle")),
    fault(
      ALLOWED,
      "deadKey",
      dead("allowed", "in `permissions`", "it does nothing", "Use `allow`."),
      renaming(ALLOWED, "allow"),
    ),
    fault(
      GUESSED,
      "deadKey",
      dead("effort", "at the top level", "it does nothing", "Use `effortLevel`."),
      renaming(GUESSED, "effortLevel"),
    ),
    ignored(
      marked({ permissions: { "‹env›": { A: "b" } } }),
      "env",
      "in `permissions`",
      "Write `env` at the top level.",
    ),
    ignored(
      marked({ "‹deny›": ["Bash"], permissions: { deny: ["Edit", "Bash"] } }),
      "deny",
      "at the top level",
      "Keep only `permissions.deny`.",
    ),
    fault(
      marked({ enabledPlugins: { "‹kit@›": true } }),
      "deadKey",
      dead("kit@", "without its marketplace", "the plugin stays off", "Write `kit@marketplace`."),
    ),
    ignored(marked({ sandbox: { "‹bwrapPath›": 1 } }), "sandbox.bwrapPath", IN_PROJECT, ELSEWHERE),
    ignored(marked({ "‹autoMode›": {} }), "autoMode", IN_PROJECT, ELSEWHERE),
    ignored(marked({ sandbox: { "‹ripgrep›": { command: "rg" } } }), "sandbox.ripgrep", IN_PROJECT, ELSEWHERE),
    ignored(
      marked({ "‹syncClaudeAiSkills›": true }),
      "syncClaudeAiSkills",
      "in the shared file",
      "Move it to `settings.local.json`.",
    ),
    ignored(
      marked({ env: { "‹HOME›": "/a" } }),
      "env.HOME",
      IN_PROJECT,
      "Set it in your shell or in `~/.claude/settings.json`.",
    ),
    ignored(
      marked({ permissions: { "‹defaultMode›": "auto" } }),
      '"defaultMode": "auto"',
      IN_PROJECT,
      "Set it in `~/.claude/settings.json`.",
    ),
    fault(
      EFFORT,
      "ignoredValue",
      { name: "`effortLevel`", actual: '"High"', expected: "`low`, `medium`, `high` or `xhigh`" },
      replacing(EFFORT, "high"),
    ),
    fault(marked({ extraKnownMarketplaces: { m: { source: "‹github›" } } }), "refusedValue", {
      name: "`extraKnownMarketplaces.m.source`",
      expected: "an object",
      actual: "this string",
      outcome: "Claude Code ignores this marketplace",
      advice: ' Write `"source": { "source": "github", "repo": "owner/name" }`.',
    }),
    fault(marked({ extraKnownMarketplaces: { m: { "‹source›": { source: "github" } } } }), "missingKey", {
      name: "`extraKnownMarketplaces.m.source`",
      key: "repo",
      outcome: "Claude Code ignores this marketplace",
      advice: "Add it.",
    }),
    fault('{ "maxProseWidth": «39» }', "ignoredValue", {
      name: "`maxProseWidth`",
      actual: "39",
      expected: "a whole number of at least 40",
    }),
  ],
});

testRule("no-duplicate-keys", {
  file: SETTINGS,
  valid: [sound('{ "//": "a", "//": "b", "permissions": { "_comment": "a", "_comment": "b" } }')],
  invalid: [fault('{ "env": { «"_A"»: "a", "_A": "b" } }', "duplicateKey", { key: "_A" })],
});

testRule("no-ineffective-placeholder", {
  file: SETTINGS,
  valid: [sound(marked({ env: { A: "pa$SWORD", B: true, PS1: "$PWD" } }))],
  invalid: [
    fault(marked({ env: { A: "‹${HOME}/x›" } }), "unexpandedInEnv", { key: "A" }),
    fault(
      marked({ env: { TMPDIR: "‹$HOME/x›" } }),
      "unexpandedInEnv",
      { key: "TMPDIR" },
      { siblings: { ".zshrc": "" } },
    ),
  ],
});

testRule("no-legacy-syntax", {
  file: SETTINGS,
  valid: [sound(marked({ attribution: false }))],
  invalid: [
    fault(marked({ "‹includeCoAuthoredBy›": false }), "deprecated", {
      old: "includeCoAuthoredBy",
      advice: "Use `attribution`.",
    }),
  ],
});

const STYLE = { siblings: { ".claude/output-styles/terse.md": definition("name: Short") } };
const [BY_CASE, BY_FILE] = [marked({ agent: "‹Reviewer›" }), marked({ outputStyle: "‹terse›" })];
const [NEARLY, NEARLY_BUILT_IN] = [marked({ agent: "‹reviewer2›" }), marked({ outputStyle: "‹Explanatry›" })];
const noAgent = (name) => ({
  noun: "agent",
  name,
  outcome: "Claude Code starts an ordinary session with every tool",
  advice: "Use `reviewer`.",
});
const noStyle = (name, meant) => ({
  noun: "output style",
  name,
  outcome: "Claude Code selects no style",
  advice: `Use \`${meant}\`.`,
});

testRule("require-named-agent", {
  file: SETTINGS,
  valid: [sound(marked({ agent: "reviewer2" }), REVIEWER)],
  invalid: [fault(BY_CASE, "missingAgent", noAgent("Reviewer"), { ...REVIEWER, ...replacing(BY_CASE, "reviewer") })],
});

testRule("no-unresolved-agent", {
  file: SETTINGS,
  valid: [
    ...["reviewer", "Explore", "kit:a"].map((name) => sound(marked({ agent: name }), REVIEWER)),
    sound(marked({ agent: "mine" }), { file: LOCAL }),
    ...["Short", "learning", "the user's"].map((name) => sound(marked({ outputStyle: name }), STYLE)),
  ],
  invalid: [
    fault(NEARLY, "unresolvedName", noAgent("reviewer2"), { ...REVIEWER, ...replacing(NEARLY, "reviewer") }),
    fault(
      NEARLY_BUILT_IN,
      "unresolvedName",
      noStyle("Explanatry", "Explanatory"),
      replacing(NEARLY_BUILT_IN, "Explanatory"),
    ),
    fault(BY_FILE, "unresolvedName", noStyle("terse", "Short"), { ...STYLE, ...replacing(BY_FILE, "Short") }),
  ],
});

const FAILS = "Claude Code fails every request of the session";

testRule("agent-model-declared", {
  file: SETTINGS,
  valid: [
    sound(marked({ model: "opusplan" })),
    sound(marked({ model: "glm", env: { ANTHROPIC_BASE_URL: "https://example.com" } })),
    sound(marked({ model: "glm" }), { options: [{ allow: ["glm"] }] }),
  ],
  invalid: ["opsu", "inherit", "default"].map((model) => {
    const code = marked({ model: `‹${model}›` });
    const data = {
      model,
      outcome: FAILS,
      advice: "Use an alias such as `sonnet` or a `claude-…` id, or remove the key.",
    };
    return fault(code, "unknownModel", data, pins(code, "opus", "sonnet", "haiku", "fable"));
  }),
});

const RETIRED = marked({ model: "‹claude-sonnet-4›" });

testRule("no-retired-model", {
  file: SETTINGS,
  valid: [sound(marked({ model: "claude-sonnet-4", env: { ANTHROPIC_MODEL: "opus" } }))],
  invalid: [
    fault(
      RETIRED,
      "retiredModel",
      { model: "claude-sonnet-4", when: " on 2026-06-15", outcome: FAILS, successor: "claude-sonnet-5-5" },
      pins(RETIRED, "sonnet", "opus", "haiku", "fable"),
    ),
  ],
});

const ONLY_OPUS = { availableModels: ["opus"] };

testRule("no-vetoed-model", {
  file: AGENT,
  valid: [
    ...[{ verbose: "yes" }, { PreToolUse: [{}] }].map((cause) => ({
      name: `settings that are lost over ${JSON.stringify(cause)} set nothing`,
      code: agent("model: haiku"),
      siblings: { [SETTINGS]: marked({ ...ONLY_OPUS, ...cause }) },
    })),
    { name: "the local file has no say", code: agent("model: haiku"), siblings: { [LOCAL]: marked(ONLY_OPUS) } },
  ],
  invalid: [
    fault(
      agent("model: «haiku»"),
      "vetoedModel",
      { model: "haiku", kind: "agent", fallback: "its caller's model" },
      { siblings: { [SETTINGS]: marked({ ...ONLY_OPUS, theme: "a value that loses only its key" }) } },
    ),
    fault(
      marked({ model: "‹haiku›", ...ONLY_OPUS }),
      "vetoedModel",
      { model: "haiku", kind: "session", fallback: "the default model" },
      { file: SETTINGS },
    ),
  ],
});

testRule("no-overridden-setting", {
  file: SETTINGS,
  valid: [
    sound(marked({ model: "haiku", agent: "reviewer" }), REVIEWER),
    sound(agent("effort: high"), { file: AGENT, siblings: { [SETTINGS]: marked({ maxEffortLevel: "Low" }) } }),
  ],
  invalid: [
    fault(
      marked({ model: "‹opus›", agent: "reviewer" }),
      "overridden",
      { by: "The `model` of the session's `agent`", what: "`model`", result: "it does nothing here" },
      REVIEWER,
    ),
    fault(marked({ effortLevel: "‹high›", maxEffortLevel: "low" }), "overridden", {
      by: "`maxEffortLevel`",
      what: "`effortLevel`",
      result: "the session runs at `low`",
    }),
  ],
});

const LOWERED = marked({ model: "claude-opus-4-6", effortLevel: "‹xhigh›" });

testRule("no-ineffective-effort", {
  file: SETTINGS,
  valid: [sound(marked({ model: "opus", effortLevel: "xhigh" }))],
  invalid: [
    fault(
      LOWERED,
      "effortLowered",
      { model: "`claude-opus-4-6`", asked: "xhigh", sent: "high" },
      replacing(LOWERED, "high"),
    ),
    fault(
      marked({ model: "claude-haiku-4-5", effortLevel: "‹high›" }),
      "effortDropped",
      { model: "`claude-haiku-4-5`", key: "effortLevel" },
      {
        suggestions: [
          { messageId: "remove", data: { key: "effortLevel" }, output: marked({ model: "claude-haiku-4-5" }) },
        ],
      },
    ),
  ],
});

it("blames lost settings on that file alone", async () => {
  const { files, messages } = await lint(createProject({ [SETTINGS]: '{ "a": 1, }', [AGENT]: agent("model: opus") }));
  expect(files).toEqual([AGENT, SETTINGS]);
  expect(messages).toMatchObject([{ file: SETTINGS, rule: "valid-json" }]);
});

it("repeats no secret, in a message or in a suggestion's label", async () => {
  const handlers = [
    "run SECRET",
    { type: "http", url: "SECRET" },
    { type: "http", url: "https://example.com", headers: "SECRET" },
    { type: "command", command: "./SECRET.sh SECRET $1", if: "Bash(SECRET *:*)" },
  ];
  const settings = {
    env: { A: "SECRET ${SECRET}" },
    statusLine: "SECRET",
    permissions: { deny: ["Bash(KEY=SECRET *:*)", "KEY=SECRET run"] },
    hooks: { Stop: [{ hooks: handlers.slice(0, 3) }], PreToolUse: [{ hooks: handlers.slice(3) }] },
  };
  const { messages } = await lint(createProject({ [SETTINGS]: marked(settings) }));
  expect(messages).toHaveLength(10);
  const words = messages.flatMap(({ message, suggestions = [] }) => [message, ...suggestions.map(({ desc }) => desc)]);
  expect(words.join()).not.toContain("SECRET");
});
