// The keys and values that Codex 0.177.4 accepts.
import { isFloat } from "../../../parsers/toml/values.js";
import type { Entry, Mapping } from "../../../parsers/tree.js";
import {
  all,
  anything,
  boolean,
  checkEntry,
  checkShape,
  listOf,
  nonEmptyListOf,
  nonEmptyString,
  numberWhere,
  objectOf,
  oneOf,
  openObject,
  recordOf,
  string,
  stringWhere,
  type Shape,
  type ShapeFault,
} from "../../document/shape.js";
import { splitWords } from "../../document/text.js";
import { entriesOf, entryAt, itemsOf, scalarOf, stringsOf, valueAt } from "../../document/values.js";

export const PROMPT = "developer_instructions";
export const IDENTITY = ["name", "description", PROMPT];
export const DEFAULT_MODEL = "default_subagent_model";
export const DEFAULT_EFFORT = "default_subagent_reasoning_effort";
/** From the least power to the most. */
export const SANDBOXES = ["read-only", "workspace-write", "danger-full-access"];
/** The features that an agent can switch off. It can switch none on. */
export const AGENT_FEATURES = ["shell_tool", "apps", "plugins", "memories", "personality", "request_permissions_tool"];
export const THREADS = { old: "max_threads", current: "max_concurrent_threads_per_session" };

function asTable(shape: Shape): Shape {
  return { ...shape, expected: "a table" };
}

function openTable(fields: Record<string, Shape>, ...required: string[]): Shape {
  return asTable(openObject(fields, ...required));
}

function integerFrom(least: number, expected: string): Shape {
  const { accepts } = numberWhere(expected, (number) => number >= least);
  return { expected, accepts: (value) => accepts(value) && !isFloat(value) };
}

/** Also accepts the values that pass `test`. */
function or(shape: Shape, test: Shape["accepts"]): Shape {
  return { ...shape, accepts: (value) => shape.accepts(value) || test(value) };
}

const table = asTable(recordOf(anything));
const count = integerFrom(0, "a whole number");
const text = stringWhere("a string that is not blank", (written) => written.trim() !== "");

const nickname = stringWhere("made of ASCII letters, digits, spaces, `-` and `_`", (name) =>
  /^[\w -]+$/u.test(name.trim()),
);
const nicknames: Shape = {
  ...nonEmptyListOf(nickname),
  expected: "a non-empty list with no name twice",
  accepts(value) {
    const names = stringsOf(value).map((name) => name.trim());
    return itemsOf(value).length > 0 && new Set(names).size === names.length;
  },
};

const server: Shape = {
  expected: "a table with a `command` or a `url`",
  accepts: (value) => ["command", "url"].some((key) => entryAt(value, key)),
};

const skill = openTable({ name: string, path: string, enabled: boolean }, "enabled");
const skills = openTable({
  config: listOf(skill),
  include_instructions: boolean,
  bundled: table,
  max_context_tokens: count,
});

/** These may take a table of options. Any other feature is true or false. */
const FEATURES_WITH_OPTIONS = splitWords(
  `apps_mcp_path_override async_compaction code_mode code_mode_host context_management current_time_reminder guardianv2
  guardianv3 multi_agent_v2 network_proxy non_prefixed_mcp_tool_names rollout_budget runtime_agent_instances
  send_message_to_user_async sleep_tool token_budget`,
);

/** The plain keys of `[agents]`. Any other key there declares an agent. */
export const AGENTS_SETTINGS = new Map<string, Shape>([
  ["enabled", boolean],
  [DEFAULT_MODEL, string],
  [DEFAULT_EFFORT, nonEmptyString],
  [THREADS.current, integerFrom(1, "a whole number above 0")],
  [THREADS.old, integerFrom(1, "a whole number above 0")],
  ["max_depth", integerFrom(-Infinity, "a whole number")],
  ["job_max_runtime_seconds", count],
  ["interrupt_message", boolean],
]);

/** An `[agents.x]` that does not fit this stops Codex from starting. */
const DECLARATION_TYPES = openTable({
  description: string,
  config_file: string,
  nickname_candidates: listOf(string),
});
/** One that does not fit this is skipped. */
export const DECLARATION = openTable({ description: text, nickname_candidates: nicknames });

const APPLIED = {
  name: text,
  description: text,
  developer_instructions: text,
  model: string,
  model_reasoning_effort: nonEmptyString,
  model_verbosity: oneOf(["low", "medium", "high"]),
  model_reasoning_summary: oneOf(["auto", "concise", "detailed", "none"]),
  personality: oneOf(["none", "friendly", "pragmatic"]),
  nickname_candidates: nicknames,
  features: table,
  skills: or(skills, (value) => value.type === "list" && value.items.length === 0),
};

/** The rest of `config.toml`'s keys. In an agent's file Codex checks their types, and then drops them. */
export const IGNORED: Readonly<Record<string, Shape>> = {
  sandbox_mode: oneOf(SANDBOXES),
  approval_policy: or(oneOf(["untrusted", "on-failure", "on-request", "never"]), (value) =>
    Boolean(entryAt(value, "granular")),
  ),
  approvals_reviewer: oneOf(["user", "auto_review", "guardian_subagent"]),
  web_search: oneOf(["disabled", "cached", "indexed", "live"]),
  cli_auth_credentials_store: oneOf(["file", "keyring", "auto", "ephemeral"]),
  mcp_oauth_credentials_store: oneOf(["auto", "file", "keyring", "disabled"]),
  file_opener: oneOf(["vscode", "vscode-insiders", "windsurf", "cursor", "none"]),
  forced_login_method: oneOf(["chatgpt", "api"]),
  forced_chatgpt_workspace_id: or(listOf(string), string.accepts),
  model_auto_compact_token_limit_scope: oneOf(["total", "body_after_prefix"]),
  mcp_servers: asTable(recordOf(server)),
  ...all("js_repl_node_module_dirs notify project_doc_fallback_filenames project_root_markers", listOf(string)),
  ...all(
    `agents analytics apps audio auto_review browser_use cloud code_mode computer_use desktop experimental_thread_store
    feedback ghost_snapshot goals history hooks marketplaces mcp_enterprise_managed_auth memories model_providers notice
    orchestrator otel permissions plugins profiles projects realtime responses responses_api_metadata rollout_trace
    sandbox_workspace_write shell_environment_policy tool_suggest tools tui windows`,
    table,
  ),
  ...all(
    `allow_login_shell allow_symlinked_codex_home check_for_update_on_startup daybreak disable_paste_burst
    experimental_use_unified_exec_tool hide_agent_reasoning include_apps_instructions
    include_collaboration_mode_instructions include_environment_context include_environment_context_time
    include_permissions_instructions show_raw_agent_reasoning suppress_unstable_features_warning`,
    boolean,
  ),
  ...all(
    `apps_mcp_product_sku chatgpt_base_url compact_prompt default_permissions experimental_compact_prompt_file
    experimental_realtime_start_instructions experimental_realtime_webrtc_call_base_url
    experimental_realtime_ws_backend_prompt experimental_realtime_ws_base_url experimental_realtime_ws_model
    experimental_realtime_ws_startup_context experimental_thread_store_endpoint instructions js_repl_node_path log_dir
    mcp_oauth_callback_url model_catalog_json model_instructions_file model_provider openai_base_url oss_provider
    plan_mode_reasoning_effort profile review_model service_tier sqlite_home`,
    string,
  ),
  ...all(
    `background_terminal_max_timeout mcp_oauth_callback_port mcp_optional_startup_grace_ms
    model_auto_compact_token_limit model_context_window model_post_turn_compact_threshold_percent project_doc_max_bytes
    thread_unload_delay_secs tool_output_token_limit`,
    count,
  ),
};

const AGENT = objectOf({ ...APPLIED, ...IGNORED }, { required: IDENTITY });
/** A file that `config_file` names takes what it lacks from its declaration. */
const DECLARED_AGENT = objectOf({ ...APPLIED, ...IGNORED, name: string });

export function shapeOfAgent(isDeclared: boolean): Shape {
  return isDeclared ? DECLARED_AGENT : AGENT;
}

export function isApplied(key: string): boolean {
  return Object.hasOwn(APPLIED, key);
}

/** One key of `[agents]` against its type. */
export function checkInAgents(entry: Entry): ShapeFault[] {
  return [...checkEntry(entry, AGENTS_SETTINGS.get(entry.key) ?? DECLARATION_TYPES, `agents.${entry.key}`)];
}

export function findAgentFaults(root: Mapping, isDeclared: boolean): ShapeFault[] {
  // In an agent's file a setting of `[agents]` need only have its type, but a stray key there is refused all the same.
  const inAgents = entriesOf(valueAt(root, "agents"))
    .flatMap(checkInAgents)
    .filter((fault) => fault.type === "invalid" && scalarOf(fault.value) !== 0);
  const inFeatures = entriesOf(valueAt(root, "features")).flatMap((entry) => {
    const shape = FEATURES_WITH_OPTIONS.includes(entry.key) ? or(boolean, table.accepts) : boolean;
    return [...checkEntry(entry, shape, `features.${entry.key}`)];
  });
  return [...checkShape(root, shapeOfAgent(isDeclared), ""), ...inAgents, ...inFeatures];
}
