import { fold, nearMiss } from "../document/near-miss.js";
import { derive } from "./cache.js";

/** Paths by name. */
export type NameIndex = ReadonlyMap<string, readonly string[]>;

const MAX_LENGTH = 64;

export function indexBy(items: Iterable<string>, keysOf: (item: string) => Iterable<string | undefined>): NameIndex {
  const index = new Map<string, string[]>();
  for (const item of items) {
    for (const key of new Set(keysOf(item))) {
      if (!key) continue;
      const known = index.get(key);
      if (known) known.push(item);
      else index.set(key, [item]);
    }
  }
  return index;
}

/** The name, and the name less each of its letters. Two names that are one slip apart share one of these. */
function spellingsOf(name: string): string[] {
  const folded = fold(name);
  if (folded.length > MAX_LENGTH) return [folded];
  return [folded, ...Array.from({ length: folded.length }, (_, at) => folded.slice(0, at) + folded.slice(at + 1))];
}

const bySpelling = derive((index: NameIndex) => indexBy(index.keys(), spellingsOf));

/** The name in an index that is one slip from this one, and that `accepts` lets through. Few names are compared. */
export function findSimilarName(
  name: string,
  index: NameIndex,
  accepts: (candidate: string) => boolean,
): string | undefined {
  const candidates = new Set(spellingsOf(name).flatMap((spelling) => bySpelling(index).get(spelling) ?? []));
  return nearMiss(name, [...candidates].filter(accepts));
}
