// For a host that gets over a missing comma. The library does not, so it is given a text that has them all.
import { createMapping, type Range, type Value } from "../tree.js";

const WORD = /"[^"\\]*(?:\\.[^"\\]*)*"?|'[^'\\]*(?:\\.[^'\\]*)*'?|\/\/[^\n]*|\/\*.*?(?:\*\/|$)|[\w.+-]+|\S/gsu;

/** The text with a comma after each value that another follows, and where each of its offsets was before. */
export function addCommas(json: string): { text: string; origins: number[] } {
  const words = [...json.matchAll(WORD)].filter(([word]) => !word.startsWith("/"));
  const ends = words
    .filter(([word], at) => /^["\w}\]-]/u.test(word) && /^["\w{[-]/u.test(words[at + 1]?.[0] ?? ""))
    .map(({ 0: word, index }) => index + word.length);
  const text = [0, ...ends].map((start, at) => json.slice(start, ends[at])).join(",");
  const offsets = Array.from({ length: json.length + 1 }, (_, offset) => offset);
  return { text, origins: offsets.concat(ends).sort((a, b) => a - b) };
}

export function moveValue(value: Value, move: (range: Range) => Range): Value {
  const range = move(value.range);
  if (value.type === "scalar") return { ...value, range };
  if (value.type === "list") return { ...value, range, items: value.items.map((item) => moveValue(item, move)) };
  const entries = value.written.map((entry) => ({
    key: entry.key,
    keyRange: move(entry.keyRange),
    value: moveValue(entry.value, move),
    range: move(entry.range),
  }));
  return createMapping(entries, range);
}
