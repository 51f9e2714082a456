import { expect, it } from "vitest";
import { agent, AGENT, definition, PLUGIN, SETTINGS } from "../../support/fixtures.js";
import { createProject, lint } from "../../support/project.js";
import { testRule } from "../../support/rule-tester.js";
import { fault, HOOKS_FILE, LOCAL, LOST, marked, replacing, sound } from "./support.js";

const REVIEWER = { siblings: { [AGENT]: agent("model: haiku") } };

function refused(code, name, expected, actual, rest) {
  return fault(code, "refusedSettingValue", { name, expected, actual, outcome: LOST }, rest);
}

function explained(code, messageId, [problem, outcome, advice], rest) {
  return fault(code, messageId, { problem, outcome, advice }, rest);
}

function pins(code, ...models) {
  const output = (model) => code.replace(/«.*»/u, `"${model}"`);
  return { suggestions: models.map((model) => ({ messageId: "pin", data: { model }, output: output(model) })) };
}

const CHANNEL = marked({ autoUpdatesChannel: "‹Stable›" });

testRule("valid-settings", {
  file: SETTINGS,
  valid: [
    sound("", { name: "an empty file" }),
    sound(marked({ team: 1, effortLevel: 5, attribution: false, enableAllProjectMcpServers: null, env: { A: 1 } })),
    sound(marked({ enabledPlugins: { "a@b": true, "c@d": ["1"] }, permissions: { deny: [1], _why: 1 } })),
  ],
  invalid: [
    refused('{ "model": «null» }', "model", "a string", "null"),
    refused('{ "claudeMd": «1» }', "claudeMd", "a string", "1", { file: LOCAL }),
    refused(marked({ env: "‹A=b›" }), "env", "an object", "this string"),
    refused(
      '{ "sandbox": { "network": { "allowedDomains": «true» } } }',
      "sandbox.network.allowedDomains",
      "a list",
      "true",
    ),
    refused(CHANNEL, "autoUpdatesChannel", "`latest`, `stable` or `rc`", '"Stable"', replacing(CHANNEL, "stable")),
    refused(
      marked({ additionalMarketplaces: { m: { source: { source: "‹local›" } } } }),
      "additionalMarketplaces.m.source.source",
      "a kind such as `github`, `git`, `url` or `directory`",
      "this string",
    ),
    fault(marked({ "‹statusLine›": { command: "a" } }), "missingSetting", {
      name: "statusLine",
      key: "type",
      outcome: LOST,
    }),
    explained("«[]»", "refusedSetting", ["The top level is not an object", LOST, "Put the settings inside `{ }`."]),
    explained(marked({ env: { PATH: "‹./bin:$PATH›" } }), "refusedSetting", [
      "Nothing in `env` is expanded",
      "this replaces `PATH`, and commands on the usual one are no longer found",
      "Write the value out, or set it in your shell.",
    ]),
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
      { outcome: "none of its hooks loads" },
      { file: HOOKS_FILE, siblings: PLUGIN, output: "{}" },
    ),
  ],
});

const MISSPELT = marked({ "‹output_style›": "a" });
const ignored = (code, problem, advice) => explained(code, "ineffectiveKey", [problem, "it does nothing here", advice]);
const ELSEWHERE = "Move it to the user's or the managed settings.";

testRule("no-ineffective-keys", {
  file: SETTINGS,
  valid: [
    sound(marked({ agents: { a: 1 }, _model: "opus", version: "1", permissions: { _comment: "why" } })),
    sound(marked({ skipDangerousModePermissionPrompt: true }), { file: LOCAL }),
    sound(marked({ rules: [] }), { options: [{ allow: ["rules"] }] }),
  ],
  invalid: [
    fault(MISSPELT, "misspeltKey", { key: "output_style", meant: "outputStyle" }, replacing(MISSPELT, "outputStyle")),
    ignored(marked({ "‹effort›": "low" }), "Claude Code has no top-level setting `effort`", "Use `effortLevel`."),
    ignored(marked({ "‹autoMode›": {} }), "A project may not set `autoMode`", ELSEWHERE),
    ignored(marked({ sandbox: { "‹ripgrep›": {} } }), "A project may not set `sandbox.ripgrep`", ELSEWHERE),
    ignored(
      marked({ "‹syncClaudeAiSkills›": true }),
      "The shared file may not set `syncClaudeAiSkills`",
      "Move it to `settings.local.json`.",
    ),
    explained(marked({ env: { "‹HOME›": "/a" } }), "ineffectiveKey", [
      "A project may not set `HOME`",
      "Claude Code ignores it",
      "Set it in your shell or in `~/.claude/settings.json`.",
    ]),
  ],
});

const EFFORT = marked({ effortLevel: "‹High›" });

testRule("valid-frontmatter-values", {
  file: SETTINGS,
  valid: [sound(marked({ effortLevel: "xhigh", env: { A: "pa$SWORD", B: true, PS1: "$PWD" } }))],
  invalid: [
    fault(
      EFFORT,
      "ignoredValue",
      { name: "effortLevel", actual: '"High"', expected: "`low`, `medium`, `high` or `xhigh`" },
      replacing(EFFORT, "high"),
    ),
    explained(marked({ permissions: { defaultMode: "‹auto›" } }), "ineffectiveValue", [
      'A project may not choose the mode "auto"',
      "Claude Code ignores it",
      "Set it in `~/.claude/settings.json`.",
    ]),
    explained(marked({ extraKnownMarketplaces: { m: { source: "‹github›" } } }), "ineffectiveValue", [
      "`source` is not an object",
      "Claude Code ignores this marketplace",
      'Write it as `{ "source": "github", "repo": "owner/name" }`.',
    ]),
    explained(marked({ env: { A: "‹${HOME}/x›" } }), "ineffectiveValue", [
      "Nothing in `env` is expanded",
      "`A` gets the `$` and the name as they are written",
      "Write the value out, or set it in your shell.",
    ]),
  ],
});

testRule("no-legacy-syntax", {
  file: SETTINGS,
  valid: [sound(marked({ attribution: false }))],
  invalid: [
    explained(marked({ "‹includeCoAuthoredBy›": false }), "legacyShape", [
      "`includeCoAuthoredBy` is deprecated",
      "a later Claude Code may ignore it",
      "Use `attribution`.",
    ]),
  ],
});

const STYLE = { siblings: { ".claude/output-styles/terse.md": definition("name: Short") } };
const [BY_CASE, BY_FILE] = [marked({ agent: "‹Reviewer›" }), marked({ outputStyle: "‹terse›" })];

testRule("no-unresolved-agent", {
  file: SETTINGS,
  valid: [
    ...["reviewer", "Explore", "kit:a"].map((name) => sound(marked({ agent: name }), REVIEWER)),
    sound(marked({ agent: "mine" }), { file: LOCAL }),
    ...["Short", "learning", "the user's"].map((name) => sound(marked({ outputStyle: name }), STYLE)),
  ],
  invalid: [
    explained(
      BY_CASE,
      "unresolvedName",
      [
        "No agent named `Reviewer` loads in this project",
        "unless the user has one, the session is an ordinary one with every tool",
        "Use `reviewer`.",
      ],
      { ...REVIEWER, ...replacing(BY_CASE, "reviewer") },
    ),
    explained(
      BY_FILE,
      "unresolvedName",
      ["The project's style is named exactly `Short`", "`terse` does not select it", "Use that name."],
      { ...STYLE, ...replacing(BY_FILE, "Short") },
    ),
  ],
});

testRule("agent-model-declared", {
  file: SETTINGS,
  valid: [
    sound(marked({ model: "opusplan" })),
    sound(marked({ model: "glm", env: { ANTHROPIC_BASE_URL: "https://example.com" } })),
    sound(marked({ model: "glm" }), { options: [{ allow: ["glm"] }] }),
  ],
  invalid: ["opsu", "inherit", "default"].map((model) => {
    const code = marked({ model: `‹${model}›` });
    const words = [
      `The API is asked for the model "${model}" and refuses`,
      "no request of the session succeeds",
      "Use an alias such as `sonnet` or a `claude-…` id, or remove the key.",
    ];
    return explained(code, "unusableModel", words, pins(code, "opus", "sonnet", "haiku", "fable"));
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
      { model: "claude-sonnet-4", date: "2026-06-15", kind: "session", successor: "claude-sonnet-5-5" },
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

const ONE = "Remove one of the two.";

testRule("no-overridden-setting", {
  file: SETTINGS,
  valid: [
    sound(marked({ model: "haiku", agent: "reviewer" }), REVIEWER),
    sound(agent("effort: high"), { file: AGENT, siblings: { [SETTINGS]: marked({ maxEffortLevel: "Low" }) } }),
  ],
  invalid: [
    explained(
      marked({ model: "‹opus›", agent: "reviewer" }),
      "overriddenElsewhere",
      ["The `model` of the session's `agent` comes first", "this does nothing", ONE],
      REVIEWER,
    ),
    explained(marked({ effortLevel: "‹high›", maxEffortLevel: "low" }), "overriddenElsewhere", [
      "`maxEffortLevel` overrides this",
      "the session runs at `low`",
      ONE,
    ]),
  ],
});

const LOWERED = marked({ model: "claude-opus-4-6", effortLevel: "‹xhigh›" });

testRule("no-ineffective-effort", {
  file: SETTINGS,
  valid: [sound(marked({ model: "opus", effortLevel: "xhigh" }))],
  invalid: [
    explained(
      LOWERED,
      "ineffectiveEffort",
      [
        "The session's model has no `xhigh` effort",
        "the session runs at `high`",
        "Write that, or use a model that has.",
      ],
      replacing(LOWERED, "high"),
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
