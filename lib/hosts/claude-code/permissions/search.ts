// Finds a rule that covers another without comparing each with each. Every run of letters and digits in the wide rule
// is also in the narrow one, so each rule is filed under its rarest piece of such a run, and looked up by that.
import { groupBy } from "../../../document/groups.js";
import type { ParsedRule } from "./rule.js";

const PIECE_LENGTH = 4;

/** Paths are compared without regard to case. */
function runsOf(text: string): string[] {
  return text.toUpperCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** A run that is shorter than `length` is its own only piece. */
function piecesOf(text: string, length: number): string[] {
  return runsOf(text).flatMap((run) =>
    Array.from({ length: Math.max(1, run.length - length + 1) }, (_, start) => run.slice(start, start + length)),
  );
}

/** Gives the first item that `accepts` lets through, of those whose rule may cover `narrow`. */
export type RuleSearch<Item> = (narrow: ParsedRule, accepts: (item: Item) => boolean) => Item | undefined;

export function searchAmong<Item extends { readonly rule: ParsedRule }>(items: readonly Item[]): RuleSearch<Item> {
  const filed = items.map((item, order) => {
    const { tool, specifier } = item.rule;
    return { item, order, pieces: piecesOf(specifier ?? tool, PIECE_LENGTH) };
  });
  const counts = new Map<string, number>();
  for (const piece of filed.flatMap(({ pieces }) => pieces)) counts.set(piece, (counts.get(piece) ?? 0) + 1);
  const rarer = (one: string, other: string): string =>
    (counts.get(one) ?? Infinity) <= (counts.get(other) ?? Infinity) ? one : other;
  // A rule without letters or digits is filed under the empty piece, which every search tries.
  const byPiece = groupBy(filed, ({ pieces }) => pieces.reduce(rarer, ""));

  return ({ tool, specifier = "" }, accepts) => {
    if (items.length === 0) return undefined;
    const pieces = Array.from({ length: PIECE_LENGTH }, (_, index) => piecesOf(`${tool} ${specifier}`, index + 1));
    const found = [...new Set(["", ...pieces.flat()])].flatMap(
      (piece) => byPiece.get(piece)?.find(({ item }) => accepts(item)) ?? [],
    );
    return found.sort((one, other) => one.order - other.order)[0]?.item;
  };
}
