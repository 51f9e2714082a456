// OpenCode 1.19.5 has no hooks.
import type { Value } from "../../../parsers/tree.js";
import { entryAt, hasContent } from "../../document/values.js";
import type { DeadKey } from "../../model/keys/key-set.js";

export function findHooksKeys(root: Value): DeadKey[] {
  const entries = [entryAt(root, "hooks"), entryAt(root, "experimental", "hook")];
  const details = { result: "none of these hooks runs", advice: "Write a plugin instead.", topic: "hook" } as const;
  return entries.flatMap((entry) => (entry && hasContent(entry.value) ? { type: "DeadKey", entry, ...details } : []));
}
