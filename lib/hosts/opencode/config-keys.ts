// The keys of `opencode.json`. A wrong value stops OpenCode, and a wrong key is passed over.
import type { Mapping, Value } from "../../../parsers/tree.js";
import { lazyShape } from "../../document/shape-table.js";
import {
  all,
  anything,
  checkEntry,
  checkShape,
  either,
  isStray,
  listOf,
  openObject,
  string,
  type ShapeFault,
} from "../../document/shape.js";
import { entriesOf, entryAt, scalarOf, stringOf, valueAt } from "../../document/values.js";
import type { DeadKey } from "../../model/keys/key-set.js";
import type { SettingsDialect } from "../../model/keys/strays.js";
import { asksForLimit } from "../../model/keys/vocabulary.js";
import { hasPlaceholder } from "./json.js";
import { PUBLISHED_KEYS } from "./published-keys.js";
import { PERMISSION, permissionShape } from "./schema.js";

/** OpenCode also reads these spellings of its next version, and passes over a wrong value in most. */
const FROM_NEXT_VERSION = all(
  "agents commands snapshots media compaction.keep compaction.buffer experimental.subagent_depth",
  anything,
);

const strings = listOf(string);

export const CONFIG_KEYS: SettingsDialect = {
  shape: lazyShape(PUBLISHED_KEYS, {
    ...FROM_NEXT_VERSION,
    permission: PERMISSION,
    model: { ...string, accepts: (value) => string.accepts(value) || entryAt(value, "providerID") !== undefined },
    skills: either(strings, openObject(all("paths urls", strings))),
  }),
  isLimit: (path, value) =>
    ["enabled_providers", "disabled_providers"].includes(path) ||
    (/^permission(?:\.|$)/u.test(path) && asksForLimit(value)) ||
    (path.startsWith("tools.") && scalarOf(value) === false),
};

function isUnknowable(fault: ShapeFault): boolean {
  return fault.type === "invalid" && hasPlaceholder(stringOf(fault.value) ?? "");
}

export function findConfigFaults(root: Value): ShapeFault[] {
  const inPermission = entriesOf(valueAt(root, "permission")).flatMap((entry) => [
    ...checkEntry(entry, permissionShape(entry.key), `permission.${entry.key}`),
  ]);
  const faults = [...checkShape(root, CONFIG_KEYS.shape(), ""), ...inPermission];
  // `permissions` stops OpenCode, and has a finding of its own.
  return faults.filter((fault) => (isStray(fault) ? fault.entry.key !== "permissions" : !isUnknowable(fault)));
}

const UNREAD = new Map([
  ["plugins", "Use `plugin`."],
  ["providers", "Use `provider`."],
  ...["theme", "keybinds", "tui"].map((key) => [key, "Set it in `tui.json`."] as const),
]);

export function findUnreadKeys(root: Mapping): DeadKey[] {
  return entriesOf(root).flatMap((entry) => {
    const advice = UNREAD.get(entry.key);
    return advice === undefined ? [] : { type: "DeadKey", entry, where: "in this file", advice };
  });
}
