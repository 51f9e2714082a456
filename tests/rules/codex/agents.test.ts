import { testRule } from "../../support/rule-tester.js";
import { AGENT, CONFIG, explained, flags, IDENTITY, passes, PINNED, pins, remove, replace } from "./support.js";

const SKIPPED = "Codex skips this agent";
const SESSION = "Set it for the whole session in `.codex/config.toml`, or remove it.";
const NO_LIMITS =
  "An agent can switch off only its shell, with `features.shell_tool = false`. Other limits go in `.codex/config.toml`.";
const NAME_ONE = "Name a model, such as `gpt-6.2-sol`.";
const DEFAULT = '[agents]\ndefault_subagent_model = "gpt-6-sol"\n';
const DECLARED = '[agents.a]\ndescription = "d"\nconfig_file = "agents/a.toml"';
const REASON = "# inherit: follows the session\n";
const EFFORTS = "`low`, `medium`, `high`, `xhigh` or `max`";

const unknown = (key, advice, ...suggest) => ({
  messageId: "refusedSettingKey",
  data: { key, outcome: "it skips this agent", advice },
  suggest,
});
const invalid = (name, expected, actual, outcome = SKIPPED) => ({
  messageId: "refusedSettingValue",
  data: { name, expected, actual, outcome },
});
const effort = (actual) =>
  invalid("model_reasoning_effort", EFFORTS, actual, "Codex refuses to start an agent on `gpt-6-luna`");
const syntax = (reason, advice) => explained("refusedSetting", `This is not valid TOML (${reason})`, SKIPPED, advice);

testRule("valid-settings", {
  file: AGENT,
  valid: [
    passes(`${PINNED}nickname_candidates = ["Ada", "Bo 2"]\nfeatures = {\n  shell_tool = false,\n}`),
    passes(
      `${PINNED}approval_policy = { granular = {} }\nfeatures.code_mode = {}\nskills = []\nagents.max_threads = 0`,
    ),
    passes(`${IDENTITY}model = "gpt-6-sol"\nmodel_reasoning_effort = "ultra"`),
    passes(`${IDENTITY}model = "gpt-5"\nmodel_reasoning_effort = "minimal"`),
    passes(PINNED, { config: `model_reasoning_effort = "ultra"\n${DEFAULT}` }),
  ],
  invalid: [
    flags(`${PINNED}«model = "x"»`, syntax("Defining a key multiple times is invalid", "Correct its syntax.")),
    flags(
      'a = """\\«d"""»',
      syntax("Invalid character in escape sequence", "Double the backslash, or put the text in `'''`."),
    ),
    flags("«// eslint-disable»", syntax("Unexpected character", "Start a comment with `#`.")),
    flags(`${PINNED}«version» = 1`, unknown("version", "Remove it, or make it a comment.", remove("version"))),
    flags(`${PINNED}[«metadata»]\nteam = 1`, unknown("metadata", "Remove it, or make it a comment.")),
    flags(
      `${PINNED}«effort» = "low"`,
      unknown("effort", "Use `model_reasoning_effort`.", replace("effort", "model_reasoning_effort")),
    ),
    flags(`${PINNED}«disallowedTools» = []`, unknown("disallowedTools", NO_LIMITS)),
    flags(`[«agent»]\n${PINNED}`, unknown("agent", "Put its keys at the top of the file, under no header.")),
    flags(`${PINNED}«tools» = ["Read"]`, explained("refusedSetting", "`tools` is not a table", SKIPPED, NO_LIMITS)),
    flags(`${PINNED}[features]\nmodel = «"x"»`, invalid("features.model", "true or false", '"x"')),
    flags(`${PINNED}features.apps = «{}»`, invalid("features.apps", "true or false", "a table")),
    flags(`${PINNED}model_context_window = «2.0»`, invalid("model_context_window", "a whole number", "2.0")),
    flags(
      `${PINNED}«[mcp_servers.x]\nenabled = false»`,
      invalid("mcp_servers.x", "a table with a `command` or a `url`", "this"),
    ),
    flags(
      `${PINNED}nickname_candidates = «["a", " a"]»`,
      invalid("nickname_candidates", "a non-empty list with no name twice", "a list"),
    ),
    flags(
      `${PINNED}nickname_candidates = [«"é"»]`,
      invalid("nickname_candidates[0]", "made of ASCII letters, digits, spaces, `-` and `_`", '"é"'),
    ),
    flags(`${PINNED}skills.config = [«{ name = "x" }»]`, {
      messageId: "missingSetting",
      data: { name: "skills.config[0]", key: "enabled", outcome: SKIPPED },
    }),
    flags(`${PINNED}sandbox_mode = «"Read-Only"»`, {
      ...invalid("sandbox_mode", "`read-only`, `workspace-write` or `danger-full-access`", '"Read-Only"'),
      suggest: [replace("Read-Only", "read-only")],
    }),
    flags(`${PINNED}model_reasoning_effort = «'High'»`, effort('"High"'), { fix: ["High", "high"] }),
    flags(`${PINNED}model_reasoning_effort = «"hgih"»`, { ...effort('"hgih"'), suggest: [replace("hgih", "high")] }),
    flags(`${PINNED}model_reasoning_effort = «"ultra"»`, effort('"ultra"')),
    flags(
      `${IDENTITY}model = «"openai/gpt-6-luna-2026"»`,
      explained(
        "refusedSetting",
        "This model lacks the effort `ultra` that `.codex/config.toml` sets",
        "Codex refuses to start this agent",
        `Set \`model_reasoning_effort\` here to ${EFFORTS}.`,
      ),
      { config: 'model_reasoning_effort = "ultra"' },
    ),
  ],
});

testRule("no-ineffective-effort", {
  file: AGENT,
  valid: [passes(`${IDENTITY}model = "gpt-5"\nmodel_reasoning_effort = "none"`)],
  invalid: [
    flags(`${IDENTITY}model = "gpt-5"\nmodel_reasoning_effort = «"hgih"»`, {
      ...explained(
        "ineffectiveEffort",
        "No model in Codex's catalogue has the effort `hgih`",
        "it is likely to be refused",
        "Use `low`, `medium`, `high` or `xhigh`.",
      ),
      suggest: [replace("hgih", "high")],
    }),
  ],
});

testRule("require-agent-identity", {
  file: AGENT,
  valid: [passes('name = " "', { config: DECLARED }), passes('name = "a"\ndescription = "d"\nprompt = "p"')],
  invalid: [
    flags('«description» = "d"\ndeveloper_instructions = "p"', {
      messageId: "badIdentity",
      data: { key: "name", problem: "is missing", advice: 'Add one, such as `name = "reviewer"`.' },
    }),
    flags(
      'developer_instructions = «" "»',
      {
        messageId: "badIdentity",
        data: { key: "developer_instructions", problem: "is blank", advice: "Write the agent's prompt there." },
      },
      { config: DECLARED },
    ),
    flags('name = "a"\ndescription = "d"\n«instructions» = "p"', {
      messageId: "misspeltIdentity",
      data: { key: "developer_instructions", written: "instructions" },
      suggest: [replace("instructions", "developer_instructions")],
    }),
  ],
});

const word = (model, advice) =>
  flags(`model = «"${model}"»`, {
    ...explained("unusableModel", `Codex asks the API for a model named "${model}"`, "this agent cannot start", advice),
    suggest: pins(/".*"/u, '"MODEL"'),
  });

testRule("agent-model-declared", {
  file: AGENT,
  valid: [
    passes(REASON + IDENTITY),
    passes(IDENTITY, { config: DEFAULT }),
    passes('model = "qwen3:8b"'),
    passes('model = "sonnet"', { options: [{ allow: ["sonnet"] }] }),
  ],
  invalid: [
    flags(
      '«name» = "a"',
      {
        messageId: "missingModel",
        data: { example: 'model = "gpt-6.2-sol"' },
        suggest: pins(/$/u, '\nmodel = "MODEL"'),
      },
      { config: 'model = "gpt-6-sol"' },
    ),
    flags(
      '[[skills.config]]\n«model» = "x"',
      explained(
        "unusableModel",
        "This `model` belongs to a table",
        "this agent runs on whatever its caller runs on",
        "Move it above the first one.",
      ),
    ),
    flags(
      "«»model = x",
      explained("unusableModel", "This file cannot be read", "it chooses no model", "Correct it first."),
    ),
    flags("model = «[1]»", {
      ...explained("unusableModel", "`model` is a list", "no model is chosen", NAME_ONE),
      suggest: pins("[1]", '"MODEL"'),
    }),
    word("sonnet", NAME_ONE),
    word("", NAME_ONE),
    word("high", "An effort goes in `model_reasoning_effort`."),
    word("inherit", "To follow the caller, write `# inherit: <reason>` in place of `model`."),
  ],
});

testRule("no-deprecated-model", {
  file: AGENT,
  valid: [passes(PINNED), passes('model = "gpt-9-sol"')],
  invalid: [
    flags('model = «"GPT-6-Luna"»', {
      ...explained(
        "doubtfulModel",
        "`GPT-6-Luna` is not in Codex's catalogue",
        "the agent gets no `apply_patch` tool and the model may not be served",
        NAME_ONE,
      ),
      suggest: pins("GPT-6-Luna", "MODEL", ["gpt-6-luna", "gpt-6.2-sol"]),
    }),
    flags('model = «"gpt-5.5"»', {
      ...explained(
        "doubtfulModel",
        "`gpt-5.5` is reported as retired for ChatGPT sign-in on 2026-10-14",
        "it may not be served",
        "Move to a current model.",
      ),
      suggest: pins("gpt-5.5", "MODEL"),
    }),
    flags(
      'model = «"gpt-6-sol"»',
      { messageId: "deprecatedModel", data: { model: "gpt-6-sol", kind: "agent", when: "" } },
      { options: [{ additionalModels: ["gpt-6-sol"] }] },
    ),
  ],
});

const stale = (model) => ({
  messageId: "staleReason",
  data: { model },
  suggest: [["removeReason", undefined, REASON, ""]],
});
const INHERIT = { model: "inherit", chooser: "whatever its caller runs on" };

testRule("no-silent-inherit", {
  file: AGENT,
  valid: [passes(REASON + IDENTITY), passes(PINNED)],
  invalid: [
    flags(`«${REASON.trim()}»\n${PINNED}`, stale("gpt-6-luna")),
    flags(`«${REASON.trim()}»\n${IDENTITY}`, stale("gpt-6-sol"), { config: DEFAULT }),
    flags("«# inherit:»\na = 1", {
      messageId: "silentInherit",
      data: INHERIT,
      suggest: pins(/.*/su, 'a = 1\nmodel = "MODEL"'),
    }),
    flags(
      "«# inherit: why»\na = 1",
      { messageId: "notApproved", data: INHERIT, suggest: pins(/$/u, '\nmodel = "MODEL"') },
      { options: [{ justified: [] }] },
    ),
  ],
});

const limit = (code, path, outcome, config?) =>
  flags(PINNED + code, explained("ineffectiveRestriction", `Codex ignores \`${path}\` in an agent`, outcome, SESSION), {
    config,
  });
const SANDBOX = "it runs in its caller's sandbox";
const SERVER = '[mcp_servers.x]\ncommand = "x"\n';

testRule("no-ineffective-restriction", {
  file: AGENT,
  valid: [
    passes(`${PINNED}sandbox_mode = "workspace-write"\nfeatures.shell_tool = false`),
    passes(`${PINNED}sandbox_mode = "read-only"`, { config: 'default_permissions = ":read-only"' }),
    passes(`${PINNED}web_search = "disabled"`, { config: 'web_search = "disabled"' }),
    passes(`${PINNED}${SERVER}disabled_tools = ["a"]`),
  ],
  invalid: [
    limit('«sandbox_mode» = "read-only"', "sandbox_mode", SANDBOX),
    limit('«sandbox_mode» = "workspace-write"', "sandbox_mode", SANDBOX, 'sandbox_mode = "danger-full-access"'),
    limit('«default_permissions» = ":read-only"', "default_permissions", SANDBOX),
    limit('«web_search» = "disabled"', "web_search", "it can still search the web"),
    limit("[agents]\n«enabled» = false", "agents.enabled", "it can still start agents"),
    limit("features.«multi_agent» = false", "features.multi_agent", "it can still start agents"),
    limit("[[hooks.«PreToolUse»]]", "hooks.PreToolUse", "this hook never runs"),
    limit(`${SERVER}«enabled» = false`, "mcp_servers.x.enabled", "it keeps this server's tools"),
    limit(`${SERVER}«disabled_tools» = ["a"]`, "mcp_servers.x.disabled_tools", "it keeps this server's tools", SERVER),
    flags(
      `${PINNED}[[skills.config]]\npath = «"s/SKILL.md"»\nenabled = false`,
      explained(
        "ineffectiveRestriction",
        "Codex reads this path from the agent's own folder",
        "the skill stays on",
        "Write it from there, or use `name`.",
      ),
      { siblings: { "s/SKILL.md": "" } },
    ),
  ],
});

const ignored = (problem, advice, ...suggest) => ({
  ...explained("ineffectiveKey", problem, "it does nothing", advice),
  suggest,
});
const MARKDOWN = "---\nname: a\ndescription: d\n---\nPrompt\n";

testRule("no-ineffective-keys", {
  file: AGENT,
  valid: [
    passes(`${PINNED}sandbox_mode = "read-only"\nmodel_verbosity = "low"\ntools = ["Read"]`),
    passes(`${PINNED}profile = "x"`, { options: [{ allow: ["profile"] }] }),
    passes("# Our agents", { file: ".codex/agents/README.md" }),
    passes(MARKDOWN, { file: ".codex/agents/a.md", siblings: { [AGENT]: PINNED }, ignoredPath: true }),
  ],
  invalid: [
    flags(
      `${PINNED}«approval_policy» = "never"`,
      ignored("Codex ignores `approval_policy` in an agent", SESSION, remove("approval_policy")),
    ),
    flags(`${PINNED}[«mcp_servers».x]\nurl = "u"`, ignored("Codex ignores `mcp_servers` in an agent", SESSION)),
    flags(
      `${PINNED}[features]\n«apps» = true`,
      ignored("An agent can only switch a feature off", SESSION, remove("apps")),
    ),
    flags(
      `${PINNED}[features]\n«undo» = false`,
      ignored("An agent cannot set `features.undo`", SESSION, remove("undo")),
    ),
    flags(
      `${PINNED}[skills]\n«personality» = "none"`,
      ignored("Codex ignores `personality` in `skills`", "Move it above the first table."),
    ),
    flags(
      MARKDOWN.replace("\n---", "\n«---»"),
      explained(
        "ineffectiveKey",
        "Codex reads only agents that end in `.toml`",
        "it never loads this one, though Cursor does",
        "Write it as TOML, with the prompt in `developer_instructions`.",
      ),
      { file: ".codex/agents/a.md" },
    ),
  ],
});

const NAMED = PINNED.replace('"a"', '«" a"»');

testRule("no-duplicate-agent-names", {
  file: AGENT,
  valid: [
    passes(PINNED, { name: "the first by path", siblings: { ".codex/agents/b.toml": PINNED } }),
    passes(PINNED, { name: "a namesake that is skipped", siblings: { ".codex/agents/0.toml": `${PINNED}x = 1` } }),
    passes(PINNED, { config: DECLARED }),
  ],
  invalid: [
    flags(
      NAMED,
      explained("nameTaken", "`.codex/agents/a/z.toml` has this name too", "Codex skips this file", "Rename one."),
      { siblings: { ".codex/agents/a/z.toml": PINNED } },
    ),
    flags(
      NAMED,
      explained(
        "nameTaken",
        "`[agents.a]` in `.codex/config.toml` has this name too",
        "Codex skips this file",
        "Name this file in its `config_file`, or rename one.",
      ),
      { config: "[agents.a]" },
    ),
  ],
});

testRule("no-overridden-setting", {
  file: AGENT,
  valid: [passes(PINNED, { config: "agents.enabled = false\nfeatures.multi_agent_v2 = true" })],
  invalid: [
    flags(
      NAMED,
      explained(
        "overriddenElsewhere",
        "`.codex/config.toml` sets `agents.enabled` to false",
        "no agent can be started",
        "Remove that setting, or this agent.",
      ),
      { config: "agents.enabled = false" },
    ),
  ],
});

testRule("no-unreadable-input", {
  file: AGENT,
  valid: [passes(PINNED, { config: DEFAULT })],
  invalid: [
    flags(
      '«name» = "a"',
      {
        messageId: "unreadableSibling",
        data: { path: CONFIG, reason: "it is not valid TOML (Carriage return without a line feed)" },
      },
      { config: "\r" },
    ),
  ],
});

const misplaced = (file, problem, advice) =>
  flags('«developer_instructions = "p"»', explained("neverRead", problem, "it never loads this file", advice), {
    name: file,
    file,
  });

testRule("no-misplaced-definition", {
  file: AGENT,
  valid: [passes('name = "another tool"', { file: ".agents/a.toml", ignoredPath: true })],
  invalid: [
    misplaced(".codex/agents/a.TOML", "Codex reads only agents that end in a lowercase `.toml`", "Rename it."),
    ...[".codex/agent", ".agents", ".claude/agents"].map((folder) =>
      misplaced(`${folder}/a.toml`, `Codex looks for no agent in \`${folder}\``, "Move it to `.codex/agents`."),
    ),
  ],
});
