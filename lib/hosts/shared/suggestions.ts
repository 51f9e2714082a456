import type { Entry, Mapping, Range } from "../../../parsers/tree.js";
import { replaceWord } from "../../document/edits.js";
import { nearMiss } from "../../document/near-miss.js";
import type { ShapeFault } from "../../document/shape.js";
import { describe, stringOf } from "../../document/values.js";
import type { Edits, Fault, Suggestion } from "./check.js";

/** Offers an edit that writes `replacement`, if there is both. */
export function suggestEdit(replacement: string | undefined, fix: Edits): Suggestion[] {
  return replacement === undefined || !fix ? [] : [{ type: "replace", data: { replacement }, fix }];
}

export function suggestReplacing(text: string, range: Range, replacement: string | undefined): Suggestion[] {
  return replacement === undefined ? [] : suggestEdit(replacement, replaceWord(text, range, replacement));
}

/** Offers nothing when the new name is taken or the old one is repeated: one of two values would be lost. */
export function suggestRenaming(text: string, parent: Mapping, entry: Entry, name: string | undefined): Suggestion[] {
  const isSafe = name !== undefined && !parent.entries.has(name) && !parent.repeatedKeys?.has(entry.key);
  return isSafe ? suggestReplacing(text, entry.keyRange, name) : [];
}

export function suggestRemoving(key: string, fix: Edits): Suggestion[] {
  return [{ type: "remove", data: { key }, fix }];
}

/** The data and suggestions for a value that its shape does not accept. */
export function describeInvalid(
  text: string,
  { name, range, value, shape }: Extract<ShapeFault, { type: "invalid" }>,
): Required<Pick<Fault, "range" | "data" | "suggest">> {
  const written = stringOf(value);
  return {
    range,
    data: { name, expected: shape.expected, actual: describe(value) },
    suggest: suggestReplacing(text, range, written ? nearMiss(written, shape.choices ?? []) : undefined),
  };
}
