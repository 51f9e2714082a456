import type { Range, Value } from "../../parsers/tree.js";
import { isNull, itemsOf, stringOf } from "./values.js";

/** One name in a list of names. */
export interface Word {
  readonly text: string;
  readonly range: Range;
  /** False when an escape or an alias hides the word, and `range` is the whole value. */
  readonly isExact: boolean;
}

/** Splits on commas and spaces outside parentheses. */
function splitNames(text: string): string[] {
  const names: string[] = [];
  let start = 0;
  let depth = 0;
  for (const { 0: mark, index } of text.matchAll(/[\s,()]/gu)) {
    if (mark === "(") depth += 1;
    else if (mark === ")") depth = Math.max(0, depth - 1);
    else if (depth === 0) {
      names.push(text.slice(start, index));
      start = index + 1;
    }
  }
  return [...names, text.slice(start).trimEnd()].filter(Boolean);
}

/** Finds parts of a string in the source. They must be in order. */
export function locateWords(source: string, value: Value, parts: readonly string[]): Word[] {
  const written = source.slice(...value.range);
  // The header of a block scalar may carry a comment, and an alias has its text elsewhere.
  const textStart = /^[|>]/u.test(written) ? written.indexOf("\n") + 1 : 0;
  let cursor = value.isAlias ? undefined : textStart;
  return parts.map((text) => {
    const index = cursor === undefined ? -1 : written.indexOf(text, cursor);
    cursor = index === -1 ? undefined : index + text.length;
    if (cursor === undefined) return { text, range: value.range, isExact: false };
    return { text, range: [value.range[0] + index, value.range[0] + cursor], isExact: true };
  });
}

/** The names in a list, or in a string split on commas and spaces outside parentheses. */
export function wordsOf(source: string, value: Value | undefined): Word[] {
  if (!value) return [];
  const seen = new Set<string>();
  return (value.type === "list" ? value.items : [value]).flatMap((item) => {
    const text = stringOf(item) ?? "";
    // Aliases could repeat one long string thousands of times.
    if (seen.has(text) && item.isAlias) return [];
    seen.add(text);
    return locateWords(source, item, splitNames(text));
  });
}

/** The items of a list that hold no name because they are not text, such as `- Write: true`. */
export function nonWordsOf(value: Value | undefined): Value[] {
  return itemsOf(value).filter((item) => stringOf(item) === undefined && !isNull(item));
}
