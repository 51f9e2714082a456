import type { Range, Value } from "../../parsers/tree.js";
import { stringOf } from "./values.js";

/** One name in a list of names. */
export interface Word {
  readonly text: string;
  readonly range: Range;
  /** False when an escape or an alias hides the word, and `range` is the whole value. */
  readonly isExact: boolean;
}

const WORD = /(?:[^\s,(]|\([^)]*\)?)+/gu;

/** The names in a list, or in a string split on commas and spaces outside parentheses. */
export function wordsOf(source: string, value: Value | undefined): Word[] {
  if (!value) return [];
  const words: Word[] = [];
  for (const item of value.type === "list" ? value.items : [value]) {
    const raw = source.slice(...item.range);
    let cursor = 0;
    for (const text of stringOf(item)?.match(WORD) ?? []) {
      const index = cursor < 0 ? -1 : raw.indexOf(text, cursor);
      const start = item.range[0] + index;
      words.push({ text, range: index < 0 ? item.range : [start, start + text.length], isExact: index >= 0 });
      cursor = index < 0 ? -1 : index + text.length;
    }
  }
  return words;
}
