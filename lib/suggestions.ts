import type { Entry, Mapping, Range } from "../parsers/tree.js";
import { replaceWord } from "./document/edits.js";
import type { ShapeFault } from "./document/shape.js";
import { describe, stringOf } from "./document/values.js";
import { nearMiss } from "./near-miss.js";
import type { Finding, Suggestion } from "./report.js";

/** For a rule's `meta.messages`, beside any use of this module. */
export const REPLACE_MESSAGE = "Change it to `{{replacement}}`.";

export function suggestReplacing(text: string, range: Range, replacement: string | undefined): Suggestion<"replace">[] {
  return replacement === undefined
    ? []
    : [{ messageId: "replace", data: { replacement }, fix: replaceWord(text, range, replacement) }];
}

/** Offers nothing when the new name is taken or the old one is repeated: one of two values would be lost. */
export function suggestRenaming(
  text: string,
  parent: Mapping,
  entry: Entry,
  name: string | undefined,
): Suggestion<"replace">[] {
  const isSafe = name !== undefined && !parent.entries.has(name) && !parent.repeatedKeys?.has(entry.key);
  return isSafe ? suggestReplacing(text, entry.keyRange, name) : [];
}

/** The data and suggestions for a value that its shape does not accept. */
export function describeInvalid(
  text: string,
  { name, range, value, shape }: Extract<ShapeFault, { type: "invalid" }>,
): Required<Pick<Finding<"replace">, "range" | "data" | "suggest">> {
  const written = stringOf(value);
  return {
    range,
    data: { name, expected: shape.expected, actual: describe(value) },
    suggest: suggestReplacing(text, range, written ? nearMiss(written, shape.choices ?? []) : undefined),
  };
}
