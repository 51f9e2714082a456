// The little that can be switched off for one agent, and the limits that Codex applies only to a whole session.
import { isDeepStrictEqual } from "node:util";
import { createMapping, type Entry, type Mapping, type Value } from "../../../parsers/tree.js";
import { entriesOf, entryAt, itemsOf, scalarOf, toPlain, valueAt } from "../../document/values.js";
import type { Definition } from "../../model/definition.js";
import type { TomlFile } from "../../model/host.js";
import { removableKey, type DeadKey } from "../../model/keys/key-set.js";
import { shutOut, type Override } from "../../model/nodes.js";
import { followPath } from "../../model/place.js";
import { defineOddity } from "../../model/visitor.js";
import { exists } from "../../project/disk.js";
import { parentOf } from "../../project/paths.js";
import { CONFIG, configOf } from "./files.js";
import { AGENT_FEATURES, powerOf } from "./schema.js";

interface Limit {
  /** `*` stands for any key. */
  readonly path: readonly string[];
  readonly restricts: (value: Value, config: Mapping | undefined, path: readonly string[]) => boolean;
  /** Completes "so …". */
  readonly result: string;
}

interface Found {
  readonly path: readonly string[];
  readonly entry: Entry;
}

export const FOR_SESSION = `Set it for the whole session in \`${CONFIG}\`, or remove it.`;

/** A team's own profile has no rank, and counts as a limit. */
const isBelowSession: Limit["restricts"] = (sandbox, config) => {
  const session = powerOf(valueAt(config, "default_permissions")) ?? powerOf(valueAt(config, "sandbox_mode")) ?? 0;
  return (powerOf(sandbox) ?? -Infinity) < session;
};

function is(wanted: string | boolean): Limit["restricts"] {
  return (value) => scalarOf(value) === wanted;
}

/** A server that the project does not have is not there to be limited. */
const limitsServer: Limit["restricts"] = (value, config, path) =>
  value.type === "list" && entryAt(config, ...path.slice(0, 2)) !== undefined;

/** A feature with options has its switch among them. */
function switchOf(feature: Value | undefined): unknown {
  return scalarOf(valueAt(feature, "enabled") ?? feature);
}

const SANDBOX = "it runs in its caller's sandbox";
const SEARCH = "it can still search the web";

const LIMITS: readonly Limit[] = [
  { path: ["sandbox_mode"], restricts: isBelowSession, result: SANDBOX },
  { path: ["default_permissions"], restricts: isBelowSession, result: SANDBOX },
  {
    path: ["sandbox_workspace_write", "network_access"],
    restricts: (value, config, path) => scalarOf(value) === false && scalarOf(valueAt(config, ...path)) === true,
    result: "it can still reach the network",
  },
  { path: ["approval_policy"], restricts: is("untrusted"), result: "it asks no more often than its caller" },
  { path: ["web_search"], restricts: is("disabled"), result: SEARCH },
  { path: ["tools", "web_search"], restricts: is(false), result: SEARCH },
  { path: ["mcp_servers", "*", "enabled"], restricts: is(false), result: "it keeps this server's tools" },
  { path: ["mcp_servers", "*", "enabled_tools"], restricts: limitsServer, result: "it keeps this server's tools" },
  { path: ["mcp_servers", "*", "disabled_tools"], restricts: limitsServer, result: "it keeps this server's tools" },
  { path: ["agents", "enabled"], restricts: is(false), result: "it can still start agents" },
  { path: ["features", "*"], restricts: (value) => switchOf(value) === false, result: "it keeps this feature" },
  { path: ["hooks", "PreToolUse"], restricts: (value) => itemsOf(value).length > 0, result: "this hook never runs" },
];

function entriesAlong(value: Value, [key, ...rest]: readonly string[]): Found[] {
  const entries = entriesOf(value).filter((entry) => key === "*" || entry.key === key);
  if (rest.length === 0) return entries.map((entry) => ({ path: [entry.key], entry }));
  return entries.flatMap((parent) =>
    entriesAlong(parent.value, rest).map(({ path, entry }) => ({ path: [parent.key, ...path], entry })),
  );
}

/** The limits under one of an agent's keys that the project's config does not set for the whole session as well. */
export function findLostLimits(top: Entry, config: Mapping | undefined, where: string): DeadKey[] {
  const table = createMapping([top], top.range);
  return LIMITS.flatMap(({ path: pattern, restricts, result }) =>
    entriesAlong(table, pattern).flatMap(({ path, entry }) => {
      const session = valueAt(config, ...path);
      const isMet = session && isDeepStrictEqual(toPlain(session), toPlain(entry.value));
      if (isMet || !restricts(entry.value, config, path)) return [];
      return { type: "DeadKey", entry, name: path.join("."), where, result, advice: FOR_SESSION, isLimit: true };
    }),
  );
}

export function areAgentsOff(config: Mapping | undefined): boolean {
  const isForcedOn = switchOf(valueAt(config, "features", "multi_agent_v2")) === true;
  return scalarOf(valueAt(config, "agents", "enabled")) === false && !isForcedOn;
}

export function readShutOut(definition: Definition, config: Mapping | undefined): Override[] {
  return areAgentsOff(config) ? [shutOut(definition, `\`agents.enabled = false\` in \`${CONFIG}\``)] : [];
}

/** Whether an entry of an agent's `features` takes effect. */
export function removesFeature({ key, value }: Entry): boolean {
  return AGENT_FEATURES.includes(key) && scalarOf(value) === false;
}

export function readFeatures(file: TomlFile, features: Entry): DeadKey[] {
  const where = "in an agent";
  const limits = findLostLimits(features, configOf(file.root), where);
  const limitAt = new Map(limits.map((limit) => [limit.entry, limit]));
  return entriesOf(features.value).flatMap((entry) => {
    if (removesFeature(entry)) return [];
    const advice = AGENT_FEATURES.includes(entry.key) ? `An agent can only switch it off. ${FOR_SESSION}` : FOR_SESSION;
    return (
      limitAt.get(entry) ?? removableKey(file, features.value, { entry, name: `features.${entry.key}`, where, advice })
    );
  });
}

export const codexSwitches = defineOddity(
  ["codex/agent"],
  {
    limitLost: {
      skillStaysOn:
        "Codex reads this path from the agent's own folder, so the skill stays on. Write it from there, or use `name`.",
    },
  },
  function* (file: TomlFile) {
    for (const skill of itemsOf(valueAt(file.toml.root, "skills", "config"))) {
      const value = scalarOf(valueAt(skill, "enabled")) === false ? valueAt(skill, "path") : undefined;
      const [meant, read] = [file.root, parentOf(file.path)].map((folder) => followPath(value, folder));
      if (value && meant && read && exists(meant) && !exists(read)) yield { id: "skillStaysOn", range: value.range };
    }
  },
);
