// The settings that read as a limit on one agent, and that Codex applies only to a whole session.
import { isDeepStrictEqual } from "node:util";
import type { Entry, Mapping, Value } from "../../../parsers/tree.js";
import { entriesOf, entryAt, itemsOf, scalarOf, stringOf, toPlain, valueAt } from "../../document/values.js";
import { SANDBOXES } from "./schema.js";

interface Limit {
  /** `*` stands for any key. */
  readonly path: readonly string[];
  readonly restricts: (value: Value, config: Mapping | undefined, path: readonly string[]) => boolean;
  /** Completes "so …". */
  readonly outcome: string;
}

export interface LostLimit {
  readonly path: readonly string[];
  readonly entry: Entry;
  readonly outcome: string;
}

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

const SANDBOX = "it runs in its caller's sandbox";
const SEARCH = "it can still search the web";
const SPAWN = "it can still start agents";

const LIMITS: readonly Limit[] = [
  { path: ["sandbox_mode"], restricts: (value, config) => isBelowSession(stringOf(value), config), outcome: SANDBOX },
  {
    path: ["default_permissions"],
    restricts: (value, config) => isBelowSession(SANDBOX_OF_PROFILE.get(stringOf(value) ?? ""), config),
    outcome: SANDBOX,
  },
  {
    path: ["sandbox_workspace_write", "network_access"],
    restricts: (value, config, path) => scalarOf(value) === false && scalarOf(valueAt(config, ...path)) === true,
    outcome: "it can still reach the network",
  },
  { path: ["approval_policy"], restricts: is("untrusted"), outcome: "it asks no more often than its caller" },
  { path: ["web_search"], restricts: is("disabled"), outcome: SEARCH },
  { path: ["tools", "web_search"], restricts: is(false), outcome: SEARCH },
  { path: ["mcp_servers", "*", "enabled"], restricts: is(false), outcome: "it keeps this server's tools" },
  { path: ["mcp_servers", "*", "enabled_tools"], restricts: limitsServer, outcome: "it keeps this server's tools" },
  { path: ["mcp_servers", "*", "disabled_tools"], restricts: limitsServer, outcome: "it keeps this server's tools" },
  { path: ["agents", "enabled"], restricts: is(false), outcome: SPAWN },
  { path: ["features", "multi_agent"], restricts: is(false), outcome: SPAWN },
  { path: ["hooks", "PreToolUse"], restricts: (value) => itemsOf(value).length > 0, outcome: "this hook never runs" },
];

function findEntries(value: Value, [key, ...rest]: readonly string[]): Omit<LostLimit, "outcome">[] {
  const entries = entriesOf(value).filter((entry) => key === "*" || entry.key === key);
  if (rest.length === 0) return entries.map((entry) => ({ path: [entry.key], entry }));
  return entries.flatMap((parent) =>
    findEntries(parent.value, rest).map(({ path, entry }) => ({ path: [parent.key, ...path], entry })),
  );
}

/** The limits in a table that the project's config does not set for the whole session as well. */
export function findLostLimits(table: Value, config: Mapping | undefined): LostLimit[] {
  return LIMITS.flatMap(({ path: pattern, restricts, outcome }) =>
    findEntries(table, pattern).flatMap(({ path, entry }) => {
      const session = valueAt(config, ...path);
      const isMet = session && isDeepStrictEqual(toPlain(session), toPlain(entry.value));
      return !isMet && restricts(entry.value, config, path) ? { path, entry, outcome } : [];
    }),
  );
}
