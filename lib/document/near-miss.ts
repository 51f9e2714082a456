import { levenshtein } from "../../parsers/libraries.js";

const LONG_WORD = 9;

/** Letter case and separators are the commonest slips, and never tell two names apart. */
export function fold(word: string): string {
  return word.toLowerCase().replace(/[-_\s]/gu, "");
}

/** The same known names are compared with every unknown word, and folding them would take most of that time. */
const foldedCandidates = new Map<string, string>();

function foldCandidate(candidate: string): string {
  let folded = foldedCandidates.get(candidate);
  if (folded === undefined) foldedCandidates.set(candidate, (folded = fold(candidate)));
  return folded;
}

function sortLetters(word: string): string {
  return word.split("").sort().join("");
}

/** Each of these takes a slip, and they are much quicker to count. */
function countLostLetters(word: string, candidate: string): number {
  let count = 0;
  for (const letter of word) if (!candidate.includes(letter)) count += 1;
  return count;
}

/** Infinity may stand for any count from `limit` on. */
function countSlips(word: string, candidate: string, limit: number): number {
  if (Math.abs(word.length - candidate.length) >= limit || countLostLetters(word, candidate) >= limit) return Infinity;
  const edits = levenshtein().distance(word, candidate);
  // Two swapped letters are two edits, but one slip.
  return edits === 2 && sortLetters(word) === sortLetters(candidate) ? 1 : edits;
}

/** The candidate that `word` is most likely a misspelling of. */
export function nearMiss(word: string, candidates: Iterable<string>): string | undefined {
  const folded = fold(word);
  let nearest: string | undefined;
  let fewestSlips = folded.length < LONG_WORD ? 2 : 3;
  for (const candidate of candidates) {
    const slips = countSlips(folded, foldCandidate(candidate), fewestSlips);
    if (slips < fewestSlips) [nearest, fewestSlips] = [candidate, slips];
  }
  return nearest;
}
