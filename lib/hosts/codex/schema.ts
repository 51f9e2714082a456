// The keys and values that Codex 0.177.4 accepts.
import type { Entry, Mapping, Value } from "../../../parsers/tree.js";
import { lazyShape } from "../../document/shape-table.js";
import {
  all,
  anything,
  boolean,
  checkEntry,
  checkShape,
  integerFrom,
  listOf,
  nonEmptyListOf,
  nonEmptyString,
  objectOf,
  oneOf,
  openObject,
  positiveInteger,
  recordOf,
  string,
  stringWhere,
  type Shape,
  type ShapeFault,
} from "../../document/shape.js";
import { splitWords } from "../../document/text.js";
import { entriesOf, entryAt, itemsOf, scalarOf, stringOf, stringsOf, valueAt } from "../../document/values.js";
import { derive } from "../../project/cache.js";
import { PUBLISHED_KEYS } from "./published-keys.js";

export const PROMPT = "developer_instructions";
export const IDENTITY = ["name", "description", PROMPT];
export const DEFAULT_MODEL = "default_subagent_model";
export const DEFAULT_EFFORT = "default_subagent_reasoning_effort";
export const MOVE_UP = "Move it above the first table.";
/** Each with how much looser it is than the default. */
export const SANDBOXES = { "read-only": -1, "workspace-write": 0, "danger-full-access": 1 };
export const BUILT_IN_PROFILES = { ":read-only": -1, ":workspace": 0, ":danger-full-access": 1 };
/** The features that an agent can switch off. It can switch none on. */
export const AGENT_FEATURES = ["shell_tool", "apps", "plugins", "memories", "personality", "request_permissions_tool"];
export const THREADS = { old: "max_threads", current: "max_concurrent_threads_per_session" };

/** The old names of features, each with its current one. */
export const RENAMED_FEATURES = new Map([
  ["codex_hooks", "hooks"],
  ["connectors", "apps"],
  ["enable_experimental_windows_sandbox", "experimental_windows_sandbox"],
  ["experimental_use_unified_exec_tool", "unified_exec"],
  ["imagegenext", "image_generation"],
  ["memory_tool", "memories"],
  ["request_permissions", "exec_permission_approvals"],
  ["telepathy", "chronicle"],
]);

/** Absent for a team's own profile. */
export function powerOf(sandbox: Value | undefined): number | undefined {
  return new Map(Object.entries({ ...SANDBOXES, ...BUILT_IN_PROFILES })).get(stringOf(sandbox) ?? "");
}

export function asTable(shape: Shape): Shape {
  return { ...shape, expected: "a table" };
}

function openTable(fields: Record<string, Shape>, ...required: string[]): Shape {
  return asTable(openObject(fields, ...required));
}

/** Also accepts the values that pass `test`. */
function or(shape: Shape, test: Shape["accepts"]): Shape {
  return { ...shape, accepts: (value) => shape.accepts(value) || test(value) };
}

export const table = asTable(recordOf(anything));
const count = integerFrom(0);
export const notBlank = stringWhere("a string that is not blank", (written) => written.trim() !== "");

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
  send_message_to_user_async sleep_tool token_budget tool_registry credential_masking respect_system_proxy
  system_proxy_fallback`,
);

/** The plain keys of `[agents]`. Any other key there declares an agent. */
export const AGENTS_SETTINGS = new Map<string, Shape>([
  ["enabled", boolean],
  [DEFAULT_MODEL, string],
  [DEFAULT_EFFORT, nonEmptyString],
  [THREADS.current, positiveInteger],
  [THREADS.old, positiveInteger],
  ["max_depth", integerFrom(-Infinity)],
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
export const DECLARATION = openTable({ description: notBlank, nickname_candidates: nicknames });

const APPLIED = {
  name: notBlank,
  description: notBlank,
  developer_instructions: notBlank,
  model: string,
  model_reasoning_effort: nonEmptyString,
  model_verbosity: oneOf(["low", "medium", "high"]),
  model_reasoning_summary: oneOf(["auto", "concise", "detailed", "none"]),
  personality: oneOf(["none", "friendly", "pragmatic"]),
  nickname_candidates: nicknames,
  features: table,
  skills: or(skills, (value) => value.type === "list" && value.items.length === 0),
};

function approvalPolicy(choices: string): Shape {
  return or(oneOf(splitWords(choices)), (value) => Boolean(entryAt(value, "granular")));
}

export const configShape = lazyShape(
  PUBLISHED_KEYS,
  {
    // These have checks of their own.
    agents: {
      ...anything,
      fields: new Map(Array.from(AGENTS_SETTINGS.keys(), (key) => [key, anything])),
      others: anything,
    },
    hooks: anything,
    ...all("otel.exporter otel.metrics_exporter otel.trace_exporter", anything),
    // Codex takes these features too, and does not list them.
    ...Object.fromEntries(
      [...RENAMED_FEATURES.keys(), "collab", "web_search", "tool_registry"].map((key) => [`features.${key}`, anything]),
    ),
    apps: table,
    approval_policy: approvalPolicy("on-request on-failure never"),
    forced_chatgpt_workspace_id: or(listOf(string), string.accepts),
    model_reasoning_effort: nonEmptyString,
    ...all("plugins projects", asTable(recordOf(table))),
    "shell_environment_policy.set": asTable(recordOf(string)),
    skills: APPLIED.skills,
  },
  table,
);

export function isTopKey(key: string): boolean {
  return configShape().fields?.has(key) ?? false;
}

/** An agent's file may have every key of `config.toml`. Codex checks the types of the others, and then drops them. */
const agentFields = derive((config: Shape): Record<string, Shape> => ({
  ...Object.fromEntries(Array.from(config.fields ?? [], ([key, shape]) => [key, shape.fields ? table : shape])),
  ...all("agents hooks experimental_thread_store", table),
  approval_policy: approvalPolicy("untrusted on-failure on-request never"),
  mcp_servers: asTable(recordOf(server)),
  ...APPLIED,
}));

/** A file that `config_file` names takes what it lacks from its declaration. */
export function shapeOfAgent(isDeclared: boolean): Shape {
  const fields = agentFields(configShape());
  return isDeclared ? objectOf({ ...fields, name: string }) : objectOf(fields, { required: IDENTITY });
}

export function isApplied(key: string): boolean {
  return Object.hasOwn(APPLIED, key);
}

/** One key of `[agents]` against its type. */
export function checkInAgents(entry: Entry): ShapeFault[] {
  return [...checkEntry(entry, AGENTS_SETTINGS.get(entry.key) ?? DECLARATION_TYPES, `agents.${entry.key}`)];
}

export function checkFeatures(root: Mapping): ShapeFault[] {
  return entriesOf(valueAt(root, "features")).flatMap((entry) => {
    const shape = FEATURES_WITH_OPTIONS.includes(entry.key) ? or(boolean, table.accepts) : boolean;
    return [...checkEntry(entry, shape, `features.${entry.key}`)];
  });
}

export function findAgentFaults(root: Mapping, isDeclared: boolean): ShapeFault[] {
  // In an agent's file a setting of `[agents]` need only have its type, but a stray key there is refused all the same.
  const inAgents = entriesOf(valueAt(root, "agents"))
    .flatMap(checkInAgents)
    .filter((fault) => fault.type === "invalid" && scalarOf(fault.value) !== 0);
  return [...checkShape(root, shapeOfAgent(isDeclared), ""), ...inAgents, ...checkFeatures(root)];
}
