// Finds the name that was meant without comparing it with every name of a large project.
import { fold, nearMiss } from "../near-miss.js";
import { indexBy, type NameIndex } from "./names.js";

const MAX_LENGTH = 64;
const spellingIndexes = new WeakMap<NameIndex, NameIndex>();

/** The name, and the name less each of its letters. Two names that are one slip apart share one of these. */
function spellingsOf(name: string): string[] {
  const folded = fold(name);
  if (folded.length > MAX_LENGTH) return [folded];
  return [folded, ...Array.from({ length: folded.length }, (_, at) => folded.slice(0, at) + folded.slice(at + 1))];
}

/** The name in an index that is one slip from this one, and that `accepts` lets through. */
export function findSimilarName(
  name: string,
  index: NameIndex,
  accepts: (candidate: string) => boolean,
): string | undefined {
  const bySpelling = spellingIndexes.get(index) ?? indexBy(index.keys(), spellingsOf);
  spellingIndexes.set(index, bySpelling);
  const candidates = new Set(spellingsOf(name).flatMap((spelling) => bySpelling.get(spelling) ?? []));
  return nearMiss(name, [...candidates].filter(accepts));
}
