// A host's table of the keys that it is known to pass over.
import type { Value } from "../../parsers/tree.js";
import { splitWords } from "../document/text.js";
import { entryAt } from "../document/values.js";
import type { DeadKey } from "./keys/key-set.js";

interface DeadKeyRow extends Omit<DeadKey, "type" | "entry" | "isLimit"> {
  /** Whether the value asks for anything. Defaults to every value. */
  readonly matters?: (value: Value) => boolean;
  readonly limits?: (value: Value) => boolean;
}

/** By their dotted paths. Paths that share a row have a space between them. */
export type DeadKeyTable = Readonly<Record<string, DeadKeyRow>>;

export function findDeadKeys(root: Value | undefined, table: DeadKeyTable): DeadKey[] {
  return Object.entries(table).flatMap(([paths, { matters, limits, ...words }]) =>
    splitWords(paths).flatMap((path) => {
      const entry = entryAt(root, ...path.split("."));
      if (!entry || matters?.(entry.value) === false) return [];
      return { type: "DeadKey", entry, ...words, isLimit: limits?.(entry.value) };
    }),
  );
}
