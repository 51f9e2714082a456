// The settings that read as a limit on one agent, and that Codex applies only to a whole session.
import { isDeepStrictEqual } from "node:util";
import { createMapping, type Entry, type Mapping, type Value } from "../../../parsers/tree.js";
import { entriesOf, entryAt, itemsOf, scalarOf, stringOf, toPlain, valueAt } from "../../document/values.js";
import type { DeadKey } from "../../model/keys/key-set.js";
import { CONFIG } from "./files.js";
import { SANDBOXES } from "./schema.js";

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

const SANDBOX_OF_PROFILE = new Map([
  [":read-only", "read-only"],
  [":workspace", "workspace-write"],
  [":danger-full-access", "danger-full-access"],
]);

function isBelowSession(sandbox: string | undefined, config: Mapping | undefined): boolean {
  const profile = stringOf(valueAt(config, "default_permissions")) ?? "";
  const session = SANDBOX_OF_PROFILE.get(profile) ?? stringOf(valueAt(config, "sandbox_mode")) ?? "workspace-write";
  // A team's own profile has no rank, and counts as a limit.
  return SANDBOXES.indexOf(sandbox ?? "") < SANDBOXES.indexOf(session);
}

function is(wanted: string | boolean): Limit["restricts"] {
  return (value) => scalarOf(value) === wanted;
}

/** A server that the project does not have is not there to be limited. */
const limitsServer: Limit["restricts"] = (value, config, path) =>
  value.type === "list" && entryAt(config, ...path.slice(0, 2)) !== undefined;

/** A feature with options has its switch among them. */
export function switchOf(feature: Value | undefined): unknown {
  return scalarOf(valueAt(feature, "enabled") ?? feature);
}

const SANDBOX = "it runs in its caller's sandbox";
const SEARCH = "it can still search the web";

const LIMITS: readonly Limit[] = [
  { path: ["sandbox_mode"], restricts: (value, config) => isBelowSession(stringOf(value), config), result: SANDBOX },
  {
    path: ["default_permissions"],
    restricts: (value, config) => isBelowSession(SANDBOX_OF_PROFILE.get(stringOf(value) ?? ""), config),
    result: SANDBOX,
  },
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
