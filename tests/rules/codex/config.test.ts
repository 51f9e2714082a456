import { testRule } from "../../support/rule-tester.js";
import {
  AGENT,
  CONFIG,
  dead,
  fault,
  flags,
  ignored,
  invalid,
  passes,
  PINNED,
  remove,
  rename,
  replace,
  SESSION,
  SKIPPED,
} from "./support.js";

const NO_START = "Codex does not start";
const THREADS = "max_concurrent_threads_per_session";
const DECLARED = '[agents.a]\ndescription = "d"\n';
const siblings = { [AGENT]: PINNED };

const unknown = (key, meant) =>
  fault(
    "refusedKey",
    { key, where: " in `agents`", outcome: NO_START, advice: `Use \`${meant}\`.` },
    rename(key, meant),
  );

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
      invalid(
        "agents",
        "a table",
        "a list",
        NO_START,
        "Write `[agents]` for its settings, and `[agents.name]` for each agent.",
      ),
    ),
    flags(
      '[agents]\ndefault_subagent_model = "gpt-5.5"\ndefault_subagent_reasoning_effort = «"max"»',
      fault("refusedEffort", {
        model: "`gpt-5.5`",
        asked: "max",
        outcome: "Codex can start no agent",
        levels: "`low`, `medium`, `high` or `xhigh`",
      }),
    ),
    flags(`[agents]\n${THREADS} = 1\na = {}\n«max_threads» = 1`, {
      ...fault("bothThreadKeys", { old: "max_threads", current: THREADS }),
      suggest: [remove("max_threads")],
    }),
    flags(
      `${DECLARED}config_file = «"${AGENT}"»`,
      {
        ...fault("noConfigFile", { reason: "it does not exist", key: "a" }),
        suggest: [replace(`"${AGENT}"`, '"agents/a.toml"')],
      },
      { siblings },
    ),
    flags(
      `${DECLARED}config_file = «"a.conf"»`,
      {
        messageId: "refusedKey",
        data: { key: "color", where: "", outcome: SKIPPED, advice: "Remove it." },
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
      fault("modelNotRead", {
        because: "it has no `config_file`",
        advice: "Name a file that sets `model`, or it runs on its caller's, with no prompt.",
      }),
    ),
    flags(
      'agents.default_subagent_model = «"gpt-5.4"»',
      fault("unlistedDefault", { model: "gpt-5.4", meant: "gpt-6.2-sol" }),
    ),
  ],
});

testRule("require-agent-identity", {
  file: CONFIG,
  valid: [passes('[agents.a]\nconfig_file = "agents/a.toml"', { siblings })],
  invalid: [
    flags("[agents.«a»]", {
      messageId: "missingKey",
      data: {
        key: "description",
        name: "`agents.a`",
        outcome: SKIPPED,
        advice: "Add one here, or in its `config_file`.",
      },
    }),
  ],
});

testRule("no-duplicate-agent-names", {
  file: CONFIG,
  valid: [passes(`${DECLARED}[agents.b]`)],
  invalid: [
    flags(
      `[agents.«b»]\nconfig_file = "agents/a.toml"\n${DECLARED}`,
      fault("nameTaken", { rival: "`[agents.a]`", name: "a", outcome: SKIPPED }),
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
      fault("overridden", {
        by: "The `name` in its `config_file`",
        what: "the name `b`",
        result: "the agent is called `a`",
      }),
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
      ...fault("deprecated", { old: "features.collab", advice: "It warns at each start. Remove it." }),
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
      dead("features.multi_agent", "for GPT-6 models", "they still start agents", "Use `agents.enabled = false`."),
    ),
    flags(
      `${DECLARED}«sandbox_mode» = "read-only"`,
      dead("sandbox_mode", "in `[agents.a]`", "it runs in its caller's sandbox", SESSION),
    ),
    flags(
      `${DECLARED}features.«shell_tool» = false`,
      dead("features.shell_tool", "in `[agents.a]`", "it keeps this feature", SESSION),
    ),
  ],
});

testRule("no-ineffective-keys", {
  file: CONFIG,
  valid: [passes(`whatever = 1\n${DECLARED}nickname_candidates = ["Ada"]`)],
  invalid: [
    flags(
      `${DECLARED}«model» = "x"`,
      ignored("model", "in `[agents.a]`", "Move it to the file that `config_file` names."),
    ),
    flags(
      `${DECLARED}«configFile» = "agents/a.toml"`,
      ignored("configFile", "in `[agents.a]`", "Use `config_file`.", rename("configFile", "config_file")),
      { siblings },
    ),
    flags(
      '«default_subagent_model» = "x"',
      ignored("default_subagent_model", "at the top level", "Write `default_subagent_model` inside `agents`."),
    ),
    flags(
      "[agents]\n«job_max_runtime_seconds» = 1",
      ignored("job_max_runtime_seconds", "", "Remove it.", remove("job_max_runtime_seconds")),
    ),
    flags("[agents]\n«max_depth» = 1", {
      ...dead("max_depth", "for GPT-6 models", "it does not limit them", "Remove it."),
      suggest: [remove("max_depth")],
    }),
    flags("[«subagents»]", ignored("subagents", "at the top level", "Use `agents`.")),
  ],
});

testRule("no-silent-inherit", {
  file: CONFIG,
  valid: [passes(`# inherit: follows the session\n${DECLARED}`)],
  invalid: [
    flags(
      `«# inherit: follows the session»\n${DECLARED}`,
      fault("notApproved", { model: "inherit", chooser: "whatever its caller runs on" }),
      { options: [{ justified: [] }] },
    ),
  ],
});
