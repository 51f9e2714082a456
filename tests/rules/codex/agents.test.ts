import { testRule } from "../../support/rule-tester.js";
import {
  AGENT,
  CONFIG,
  dead,
  fault,
  flags,
  IDENTITY,
  ignored,
  invalid,
  passes,
  PINNED,
  pins,
  remove,
  rename,
  replace,
  SESSION,
  SKIPPED,
} from "./support.js";

const CANNOT_START = "Codex cannot start this agent";
const NO_LIMITS =
  "An agent can switch off only its shell, with `features.shell_tool = false`. Other limits go in `.codex/config.toml`.";
const NAME_ONE = "Name a model, such as `gpt-6.2-sol`.";
const DEFAULT = '[agents]\ndefault_subagent_model = "gpt-6-sol"\n';
const DECLARED = '[agents.a]\ndescription = "d"\nconfig_file = "agents/a.toml"';
const REASON = "# inherit: follows the session\n";
const EFFORTS = "`low`, `medium`, `high`, `xhigh` or `max`";

const unknown = (key, advice, ...suggest) =>
  fault("refusedKey", { key, where: "", outcome: SKIPPED, advice }, ...suggest);
const effort = (asked) =>
  fault("refusedEffort", { model: "`gpt-6-luna`", asked, outcome: CANNOT_START, levels: EFFORTS });
const syntax = (reason, advice) => fault("invalidToml", { reason, outcome: SKIPPED, advice });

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
    flags(`${PINNED}«version» = 1`, unknown("version", "Remove it.", remove("version"))),
    flags(`${PINNED}[«metadata»]\nteam = 1`, unknown("metadata", "Remove it.")),
    flags(
      `${PINNED}«effort» = "low"`,
      unknown("effort", "Use `model_reasoning_effort`.", rename("effort", "model_reasoning_effort")),
    ),
    flags(`${PINNED}«disallowedTools» = []`, unknown("disallowedTools", NO_LIMITS)),
    flags(`[«agent»]\n${PINNED}`, unknown("agent", "Put its keys at the top of the file, under no header.")),
    flags(`${PINNED}«tools» = ["Read"]`, invalid("tools", "a table", "a list", SKIPPED, NO_LIMITS)),
    flags(`${PINNED}[features]\nmodel = «"x"»`, invalid("features.model", "true or false", "this string")),
    flags(`${PINNED}features.apps = «{}»`, invalid("features.apps", "true or false", "a table")),
    flags(`${PINNED}model_context_window = «2.0»`, invalid("model_context_window", "a whole number", "a fraction")),
    flags(
      `${PINNED}«[mcp_servers.x]\nenabled = false»`,
      invalid("mcp_servers.x", "a table with a `command` or a `url`", "this one"),
    ),
    flags(
      `${PINNED}nickname_candidates = «["a", " a"]»`,
      invalid("nickname_candidates", "a non-empty list with no name twice", "a list"),
    ),
    flags(
      `${PINNED}nickname_candidates = [«"é"»]`,
      invalid("nickname_candidates[0]", "made of ASCII letters, digits, spaces, `-` and `_`", "this string"),
    ),
    flags(`${PINNED}skills.config = [«{ name = "x" }»]`, {
      messageId: "missingKey",
      data: { name: "`skills.config[0]`", key: "enabled", outcome: SKIPPED, advice: "Add it." },
    }),
    flags(`${PINNED}sandbox_mode = «"Read-Only"»`, {
      ...invalid("sandbox_mode", "`read-only`, `workspace-write` or `danger-full-access`", '"Read-Only"'),
      suggest: [replace("Read-Only", "read-only")],
    }),
    flags(`${PINNED}model_reasoning_effort = «'High'»`, effort("High"), { fix: ["High", "high"] }),
    flags(`${PINNED}model_reasoning_effort = «"hgih"»`, { ...effort("hgih"), suggest: [replace("hgih", "high")] }),
    flags(`${PINNED}model_reasoning_effort = «"ultra"»`, effort("ultra")),
    flags(`${IDENTITY}model = «"openai/gpt-6-luna-2026"»`, fault("lacksEffort", { effort: "ultra", levels: EFFORTS }), {
      config: 'model_reasoning_effort = "ultra"',
    }),
  ],
});

testRule("no-ineffective-effort", {
  file: AGENT,
  valid: [passes(`${IDENTITY}model = "gpt-5"\nmodel_reasoning_effort = "none"`)],
  invalid: [
    flags(`${IDENTITY}model = "gpt-5"\nmodel_reasoning_effort = «"hgih"»`, {
      ...fault("unknownEffort", {
        model: "`gpt-5`",
        asked: "hgih",
        levels: "`none`, `minimal`, `low`, `medium`, `high`, `xhigh`, `max`, `ultra` or `persistent`",
      }),
      suggest: [replace("hgih", "high")],
    }),
  ],
});

const missing = (key, advice, ...suggest) =>
  fault("missingKey", { name: "This agent", key, outcome: SKIPPED, advice }, ...suggest);

testRule("require-agent-identity", {
  file: AGENT,
  valid: [passes('name = " "', { config: DECLARED }), passes('name = "a"\ndescription = "d"\nprompt = "p"')],
  invalid: [
    flags(
      '«description» = "d"\ndeveloper_instructions = "p"',
      missing("name", 'Add one, such as `name = "reviewer"`.'),
    ),
    flags('developer_instructions = «" "»', invalid("developer_instructions", "a string that is not blank", '" "'), {
      config: DECLARED,
    }),
    flags(
      'name = "a"\ndescription = "d"\n«instructions» = "p"',
      missing(
        "developer_instructions",
        "Rename `instructions`, which an agent ignores.",
        rename("instructions", "developer_instructions"),
      ),
    ),
  ],
});

const word = (model, advice) =>
  flags(
    `model = «"${model}"»`,
    fault("unknownModel", { model, outcome: CANNOT_START, advice }, ...pins(/".*"/u, '"MODEL"')),
  );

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
      fault("modelNotRead", { because: "this one belongs to a table", advice: "Move it above the first table." }),
    ),
    flags("«»model = x", fault("modelNotRead", { because: "the file is not valid TOML", advice: "Correct it." })),
    flags("model = «[1]»", {
      ...fault("modelNotAName", { actual: "a list", example: "gpt-6.2-sol" }),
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
      ...fault("unlistedModel", {
        model: "GPT-6-Luna",
        advice: `An agent on it also gets no \`apply_patch\` tool. ${NAME_ONE}`,
      }),
      suggest: pins("GPT-6-Luna", "MODEL", ["gpt-6-luna", "gpt-6.2-sol"]),
    }),
    flags('model = «"gpt-5.5"»', {
      ...fault("retiringModel", { model: "gpt-5.5", when: " since 2026-10-14 for ChatGPT sign-in" }),
      suggest: pins("gpt-5.5", "MODEL"),
    }),
    flags(
      'model = «"gpt-6-sol"»',
      fault("deprecatedModel", { model: "gpt-6-sol", kind: "agent", when: "" }, ...pins("gpt-6-sol", "MODEL")),
      { options: [{ additionalModels: ["gpt-6-sol"] }] },
    ),
  ],
});

const stale = (model) => ({
  messageId: "staleReason",
  data: { model },
  suggest: [["removeComment", undefined, REASON, ""]],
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

const limit = (code, path, result, config?) =>
  flags(PINNED + code, dead(path, "in an agent", result, SESSION), { config });
const SANDBOX = "it runs in its caller's sandbox";
const SERVER = '[mcp_servers.x]\ncommand = "x"\n';

testRule("no-ineffective-restriction", {
  file: AGENT,
  valid: [
    passes(`${PINNED}sandbox_mode = "workspace-write"\nfeatures.shell_tool = false`),
    passes(`${PINNED}sandbox_mode = "read-only"`, { config: 'default_permissions = ":read-only"' }),
    passes(`${PINNED}web_search = "disabled"`, { config: 'web_search = "disabled"' }),
    passes(`${PINNED}features.undo = false`, { config: "features.undo = false" }),
    passes(`${PINNED}${SERVER}disabled_tools = ["a"]`),
  ],
  invalid: [
    limit('«sandbox_mode» = "read-only"', "sandbox_mode", SANDBOX),
    limit('«sandbox_mode» = "workspace-write"', "sandbox_mode", SANDBOX, 'sandbox_mode = "danger-full-access"'),
    limit('«default_permissions» = ":read-only"', "default_permissions", SANDBOX),
    limit('«web_search» = "disabled"', "web_search", "it can still search the web"),
    limit("[agents]\n«enabled» = false", "agents.enabled", "it can still start agents"),
    limit("features.«multi_agent» = false", "features.multi_agent", "it keeps this feature"),
    limit("[features]\n«undo» = false", "features.undo", "it keeps this feature"),
    limit("features.«code_mode» = { enabled = false }", "features.code_mode", "it keeps this feature"),
    limit("[[hooks.«PreToolUse»]]", "hooks.PreToolUse", "this hook never runs"),
    limit(`${SERVER}«enabled» = false`, "mcp_servers.x.enabled", "it keeps this server's tools"),
    limit(`${SERVER}«disabled_tools» = ["a"]`, "mcp_servers.x.disabled_tools", "it keeps this server's tools", SERVER),
    flags(`${PINNED}[[skills.config]]\npath = «"s/SKILL.md"»\nenabled = false`, fault("skillStaysOn", {}), {
      siblings: { "s/SKILL.md": "" },
    }),
  ],
});

testRule("no-ineffective-keys", {
  file: AGENT,
  valid: [
    passes(`${PINNED}sandbox_mode = "read-only"\nmodel_verbosity = "low"\ntools = ["Read"]`),
    passes(`${PINNED}profile = "x"`, { options: [{ allow: ["profile"] }] }),
  ],
  invalid: [
    flags(
      `${PINNED}«approval_policy» = "never"`,
      ignored("approval_policy", "in an agent", SESSION, remove("approval_policy")),
    ),
    flags(`${PINNED}[«mcp_servers».x]\nurl = "u"`, ignored("mcp_servers", "in an agent", SESSION)),
    flags(
      `${PINNED}[features]\n«apps» = true`,
      ignored("features.apps", "in an agent", `An agent can only switch it off. ${SESSION}`, remove("apps")),
    ),
    flags(`${PINNED}[features]\n«undo» = true`, ignored("features.undo", "in an agent", SESSION, remove("undo"))),
    flags(
      `${PINNED}[skills]\n«personality» = "none"`,
      ignored("personality", "in `skills`", "Move it above the first table."),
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
    flags(NAMED, fault("nameTaken", { rival: "`.codex/agents/a/z.toml`", name: "a", outcome: SKIPPED }), {
      siblings: { ".codex/agents/a/z.toml": PINNED },
    }),
    flags(
      NAMED,
      fault("nameTaken", {
        rival: "`[agents.a]` in `.codex/config.toml`",
        name: "a",
        outcome: "Codex skips this file unless `config_file` names it there",
      }),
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
      fault("overridden", {
        by: "`agents.enabled = false` in `.codex/config.toml`",
        what: "this agent",
        result: "it can never be started",
      }),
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

const MARKDOWN = "---\nname: a\ndescription: d\n---\nPrompt\n";
const misplaced = (file, because, advice) =>
  flags('«developer_instructions = "p"»', fault("neverRead", { because, advice }), {
    name: file,
    file,
  });

testRule("no-misplaced-definition", {
  file: AGENT,
  valid: [
    passes('name = "another tool"', { file: ".agents/a.toml", ignoredPath: true }),
    passes("# Our agents", { file: ".codex/agents/README.md" }),
    passes(MARKDOWN, { file: ".codex/agents/a.md", siblings: { [AGENT]: PINNED }, ignoredPath: true }),
  ],
  invalid: [
    flags(
      MARKDOWN.replace("\n---", "\n«---»"),
      fault("neverRead", {
        because: "reads only agents that end in `.toml`",
        advice: "Write it as TOML, with the prompt in `developer_instructions`.",
      }),
      { file: ".codex/agents/a.md" },
    ),
    misplaced(".codex/agents/a.TOML", "reads only agents that end in a lowercase `.toml`", "Rename it."),
    ...[".codex/agent", ".agents", ".claude/agents"].map((folder) =>
      misplaced(`${folder}/a.toml`, `looks for no agent in \`${folder}\``, "Move it to `.codex/agents`."),
    ),
  ],
});
