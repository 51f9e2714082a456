import { testRule } from "../../support/rule-tester.js";
import { AGENT, CONFIG, explained, flags, passes, PINNED, remove, replace } from "./support.js";

const NO_START = "Codex does not start";
const THREADS = "max_concurrent_threads_per_session";
const DECLARED = '[agents.a]\ndescription = "d"\n';
const siblings = { [AGENT]: PINNED };

const invalid = (name, expected, actual, outcome) => ({
  messageId: "refusedSettingValue",
  data: { name, expected, actual, outcome },
});
const unknown = (key, meant) => ({
  messageId: "refusedSettingKey",
  data: { key, outcome: "it does not start", advice: `Use \`${meant}\`.` },
  suggest: [replace(key, meant)],
});

testRule("valid-settings", {
  file: CONFIG,
  valid: [
    passes(`anything = 1\n[agents]\n${THREADS} = 4\ninterrupt_message = false`),
    passes(`${DECLARED}config_file = "~/a.toml"`),
  ],
  invalid: [
    flags("[agents]\n«max_thread» = 4", unknown("max_thread", THREADS)),
    flags('[agents]\n«model» = "gpt-6-sol"', unknown("model", "default_subagent_model")),
    flags("[agents]\nmax_threads = «0»", invalid("agents.max_threads", "a whole number above 0", "0", NO_START)),
    flags("[agents.a]\ndescription = «1»", invalid("agents.a.description", "a string", "1", NO_START)),
    flags(
      '[agents.a]\ndescription = «""»',
      invalid("agents.a.description", "a string that is not blank", '""', "Codex skips this agent"),
    ),
    flags(
      "[[«agents»]]",
      explained(
        "refusedSetting",
        "`agents` is not a table",
        NO_START,
        "Write `[agents]` for its settings, and `[agents.name]` for each agent.",
      ),
    ),
    flags(
      '[agents]\ndefault_subagent_model = "gpt-5.5"\ndefault_subagent_reasoning_effort = «"max"»',
      invalid(
        "agents.default_subagent_reasoning_effort",
        "`low`, `medium`, `high` or `xhigh`",
        '"max"',
        "Codex refuses to start an agent on `gpt-5.5`",
      ),
    ),
    flags(`[agents]\n${THREADS} = 1\na = {}\n«max_threads» = 1`, {
      ...explained(
        "refusedSetting",
        `\`max_threads\` is the old name of \`${THREADS}\`, and both are set`,
        "Codex drops every `[agents.name]`",
        "Remove the old one.",
      ),
      suggest: [remove("max_threads")],
    }),
    flags(
      `${DECLARED}config_file = «"${AGENT}"»`,
      {
        ...explained(
          "refusedSetting",
          "This file cannot be read (it does not exist)",
          "Codex skips `[agents.a]`",
          "Write its path from `.codex`.",
        ),
        suggest: [replace(`"${AGENT}"`, '"agents/a.toml"')],
      },
      { siblings },
    ),
    flags(
      `${DECLARED}config_file = «"a.conf"»`,
      {
        messageId: "refusedSettingKey",
        data: { key: "color", outcome: "it skips this agent", advice: "Remove it, or make it a comment." },
      },
      { siblings: { ".codex/a.conf": 'color = "red"' } },
    ),
  ],
});

testRule("agent-model-declared", {
  file: CONFIG,
  valid: [
    passes(`model = "x"\n# inherit: follows the session\n${DECLARED}`),
    passes("[agents.a]\n# inherit: follows the session\ndescription = 'd'"),
    passes(`[agents]\ndefault_subagent_model = "gpt-9-sol"\n${DECLARED}`),
  ],
  invalid: [
    flags(
      '# inherit: only about b\n[agents.b]\n[agents.«a»]\nmodel = "gpt-6-sol"',
      explained(
        "unchosenModel",
        "This agent has no `config_file`",
        "it runs on whatever its caller runs on, with no prompt",
        "Name a file that sets `model`.",
      ),
    ),
    flags(
      'agents.default_subagent_model = «"gpt-5.4"»',
      explained(
        "unusableModel",
        "`gpt-5.4` is not in Codex's catalogue",
        "no agent can start, even one with its own `model`",
        "Use one that is, such as `gpt-6.2-sol`.",
      ),
    ),
  ],
});

testRule("require-agent-identity", {
  file: CONFIG,
  valid: [passes('[agents.a]\nconfig_file = "agents/a.toml"', { siblings })],
  invalid: [
    flags("[agents.«a»]", {
      messageId: "badIdentity",
      data: { key: "description", problem: "is missing", advice: "Add one here, or in its `config_file`." },
    }),
  ],
});

testRule("no-duplicate-agent-names", {
  file: CONFIG,
  valid: [passes(`${DECLARED}[agents.b]`)],
  invalid: [
    flags(
      `[agents.«b»]\nconfig_file = "agents/a.toml"\n${DECLARED}`,
      explained("nameTaken", "`[agents.a]` is also named `a`", "Codex skips this one", "Rename one."),
      { siblings },
    ),
  ],
});

testRule("no-overridden-setting", {
  file: CONFIG,
  valid: [passes(`${DECLARED}config_file = "agents/a.toml"`, { siblings })],
  invalid: [
    flags(
      '[agents.«b»]\nconfig_file = "agents/a.toml"',
      explained(
        "overriddenElsewhere",
        "Its `config_file` sets the name `a`",
        "there is no agent `b`",
        "Use one name in both places.",
      ),
      { siblings },
    ),
  ],
});

testRule("no-legacy-syntax", {
  file: CONFIG,
  valid: [passes(`agents.${THREADS} = 2`)],
  invalid: [
    flags(
      "agents.«max_threads» = 2 # two",
      { messageId: "legacyName", data: { old: "max_threads", current: THREADS } },
      { fix: ["max_threads", THREADS] },
    ),
    flags(`[agents]\n${THREADS} = 1\n«max_threads» = 2`, {
      messageId: "legacyName",
      data: { old: "max_threads", current: THREADS },
      suggest: [remove("max_threads")],
    }),
    flags("[features]\n«collab» = true", {
      ...explained("legacyShape", "`features.collab` is deprecated", "Codex warns at each start", "Remove it."),
      suggest: [remove("collab")],
    }),
  ],
});

testRule("no-ineffective-restriction", {
  file: CONFIG,
  valid: [passes('sandbox_mode = "read-only"\nfeatures.multi_agent = false\nagents.enabled = false')],
  invalid: [
    flags(
      "features.«multi_agent» = false",
      explained(
        "ineffectiveRestriction",
        "`features.multi_agent` is deprecated",
        "GPT-6 models still start agents",
        "Use `agents.enabled = false`.",
      ),
    ),
    flags(
      `${DECLARED}«sandbox_mode» = "read-only"`,
      explained(
        "ineffectiveRestriction",
        "Codex ignores `sandbox_mode` in `[agents.a]`",
        "it runs in its caller's sandbox",
        "Set it for the whole session in `.codex/config.toml`, or remove it.",
      ),
    ),
  ],
});

const ignored = (problem, advice, ...suggest) => ({
  ...explained("ineffectiveKey", problem, "it does nothing", advice),
  suggest,
});

testRule("no-ineffective-keys", {
  file: CONFIG,
  valid: [passes(`whatever = 1\n${DECLARED}nickname_candidates = ["Ada"]`)],
  invalid: [
    flags(
      `${DECLARED}«model» = "x"`,
      ignored("Codex ignores `model` in `[agents.a]`", "Move it to the file that `config_file` names."),
    ),
    flags(
      `${DECLARED}«configFile» = "x"`,
      ignored("Codex ignores `configFile` in `[agents.a]`", "Use `config_file`.", replace("configFile", "config_file")),
    ),
    flags(
      '«default_subagent_model» = "x"',
      ignored("Codex reads `default_subagent_model` only in `[agents]`", "Move it there."),
    ),
    flags(
      "[agents]\n«job_max_runtime_seconds» = 1",
      ignored("Codex no longer reads `job_max_runtime_seconds`", "Remove it.", remove("job_max_runtime_seconds")),
    ),
    flags("[agents]\n«max_depth» = 1", {
      ...explained(
        "ineffectiveKey",
        "Only Codex's old spawn tool obeys `max_depth`",
        "it does not limit GPT-6 models",
        "Remove it.",
      ),
      suggest: [remove("max_depth")],
    }),
    flags("[«subagents»]", { messageId: "misspeltKey", data: { key: "subagents", meant: "agents" } }),
  ],
});
