// The keys of `.codex/config.toml`. A wrong value stops Codex, and a wrong key is passed over.
import { createMapping, type Entry, type Value } from "../../../parsers/tree.js";
import { boolean, checkShape, isRefusal, isStray, type Shape, type ShapeFault } from "../../document/shape.js";
import { splitWords } from "../../document/text.js";
import { entriesOf, hasContent, oneOrMany, scalarOf, stringOf, toPlain, valueAt } from "../../document/values.js";
import { findDeadKeys, type DeadKeyTable } from "../../model/dead-keys.js";
import { DOES_NOT_START } from "../../model/fault.js";
import type { TomlFile } from "../../model/host.js";
import { topKeys, type DeadKey, type Remedy } from "../../model/keys/key-set.js";
import { adviseBeside, readStrayKeys, SEVERAL_WORDS, type SettingsDialect } from "../../model/keys/strays.js";
import type { Node } from "../../model/nodes.js";
import { holdsDotFiles } from "../../project/dot-files.js";
import { checkFeatures, configShape, isTopKey, MOVE_UP } from "./schema.js";

const NOT_FOR_PROJECTS = splitWords(
  `profile profiles notify otel model_provider model_providers openai_base_url chatgpt_base_url apps_mcp_product_sku
  responses_api_metadata experimental_realtime_ws_base_url experimental_realtime_webrtc_call_base_url`,
);

/** The values that allow less than Codex does by default. */
const LIMITS = new Map<string, readonly unknown[]>([
  ["sandbox_mode", ["read-only"]],
  // What `mode` under a guessed `[sandbox]` comes to.
  ["sandbox_mode.mode", ["read-only"]],
  ["default_permissions", [":read-only"]],
  ["web_search", ["disabled"]],
  ["allow_login_shell", [false]],
  ["features.shell_tool", [false]],
  ["shell_environment_policy.inherit", ["core", "none"]],
]);
const FILTERS = ["shell_environment_policy.exclude", "shell_environment_policy.include_only"];

function isLimit(path: string, value: Value | undefined): boolean {
  if (value && FILTERS.includes(path)) return hasContent(value);
  return LIMITS.get(path)?.includes(scalarOf(value)) ?? false;
}

/** By key, its old names and what people guess. */
const OTHER_NAMES = {
  sandbox_mode: "sandbox",
  approval_policy: "approval approval_mode approvalMode ask_for_approval",
  model_reasoning_effort: "effort reasoning_effort",
  model_instructions_file: "experimental_instructions_file",
  agents: "agent subagent subagents sub_agent sub_agents",
};

const CONFIG_KEYS: SettingsDialect = {
  shape: configShape,
  otherNames: new Map(
    Object.entries(OTHER_NAMES).flatMap(([key, names]) => splitWords(names).map((name) => [name, key])),
  ),
  isLimit,
};

/** These have keys of their own by the names of top-level ones. */
const WITH_OWN_KEYS = ["agents", "profiles", "apps", "desktop"];
/** The user chooses the keys in these, and may well choose `model`. */
const FREE_TABLES = ["env", "set", "input", "query_params", "http_headers"];

/** In TOML, a key that follows a header belongs to that table. */
function* findKeysBelowHeaders({ key: holder, value }: Entry, shape: Shape | undefined): Generator<Entry> {
  for (const entry of oneOrMany(value).flatMap(entriesOf)) {
    const field = shape?.fields?.get(entry.key);
    const isDistinct = entry.key === "model" ? !FREE_TABLES.includes(holder) : SEVERAL_WORDS.test(entry.key);
    const fitsTop = entry.value.type !== "mapping" && configShape().fields?.get(entry.key)?.accepts(entry.value);
    if (!field && isDistinct && fitsTop) yield entry;
    else yield* findKeysBelowHeaders(entry, field);
  }
}

const STOPS_COMMAND = /"(?:deny|denied|forbid|forbidden|ask|prompt)"/u;

const DEAD_KEYS: DeadKeyTable = {
  rules: {
    advice: "Write rules for commands in `.codex/rules/*.rules`.",
    limits: (rules) => STOPS_COMMAND.test(JSON.stringify(toPlain(rules))),
  },
  "mcp.servers": { where: "in `mcp`", result: "none of these loads", advice: "Write each as `[mcp_servers.name]`." },
};

function readBelowHeaders(top: Entry, root: Value): DeadKey[] {
  if (WITH_OWN_KEYS.includes(top.key)) return [];
  return [...findKeysBelowHeaders(top, configShape().fields?.get(top.key))]
    .filter(({ value }) => top.key !== "features" || boolean.accepts(value))
    .map((entry) => ({
      type: "DeadKey",
      entry,
      where: `below a header of \`${top.key}\``,
      advice: MOVE_UP,
      ...adviseBeside(entry, entry.key, valueAt(root, entry.key), CONFIG_KEYS),
    }));
}

function readDropped(entry: Entry, { toml: { root } }: TomlFile): DeadKey {
  const profile = entry.key === "profile" ? valueAt(root, "profiles", stringOf(entry.value) ?? "") : undefined;
  const losesLimit = entriesOf(profile).some(
    ({ key, value }) => isLimit(key, value) && !isLimit(key, valueAt(root, key)),
  );
  return {
    type: "DeadKey",
    entry,
    where: "in a project's config",
    result: losesLimit ? "its profile limits nothing" : undefined,
    advice: profile ? "Set the profile's keys at the top of this file." : "Move it to the user's own config.",
    isLimit: losesLimit,
  };
}

function remedyFor(fault: ShapeFault): Remedy | undefined {
  const isBelowFeatures = fault.name.startsWith("features.") && isTopKey(fault.name.slice("features.".length));
  return isBelowFeatures ? { advice: `It stands below \`[features]\`. ${MOVE_UP}` } : undefined;
}

/** Codex takes `[]` for a table of fixed keys. */
function isEmptyTable(fault: ShapeFault): boolean {
  if (fault.name === "features") return false;
  return fault.type === "invalid" && fault.value.type === "list" && !hasContent(fault.value) && !!fault.shape.fields;
}

export function* readConfigKeys(file: TomlFile): Generator<Node> {
  const { root } = file.toml;
  const dropped = root.written.filter(({ key }) => NOT_FOR_PROJECTS.includes(key) && !holdsDotFiles(file.root));
  const kept = root.written.filter((entry) => !dropped.includes(entry));
  const faults = [...checkShape(createMapping(kept, root.range), configShape(), ""), ...checkFeatures(root)].map(
    (fault) => (isStray(fault) && !fault.name ? { ...fault, parent: root } : fault),
  );
  const refused = faults.filter((fault) => isRefusal(fault) && !isEmptyTable(fault));
  yield topKeys(file, root, configShape(), { faults: refused, loss: DOES_NOT_START, remedy: remedyFor });

  yield* dropped.map((entry) => readDropped(entry, file));
  yield* root.written.flatMap((entry) => readBelowHeaders(entry, root));
  yield* findDeadKeys(root, DEAD_KEYS);
  // An unknown feature that is no boolean is refused, and that is its fault.
  const passedOver = faults
    .filter(isStray)
    .filter(({ name, entry }) => name !== "features" || boolean.accepts(entry.value));
  yield* readStrayKeys(file, root, passedOver, CONFIG_KEYS);
}
