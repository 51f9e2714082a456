// Finds items by their ranges. A file can have thousands of things, each with a fault.
import { countUpTo } from "../../../parsers/frontmatter/positions.js";
import type { Range } from "../../../parsers/tree.js";
import { contains } from "../../document/positions.js";

interface Ranged {
  readonly range: Range;
}

function byStart<Item extends Ranged>(items: readonly Item[]): { sorted: Item[]; starts: number[] } {
  const sorted = items.toSorted((a, b) => a.range[0] - b.range[0]);
  return { sorted, starts: sorted.map(({ range }) => range[0]) };
}

/** Makes a search for the items that start within a range. */
export function searchWithin<Item extends Ranged>(items: readonly Item[]): (range: Range) => Item[] {
  const { sorted, starts } = byStart(items);
  return ([start, end]) => sorted.slice(countUpTo(starts, start - 1), countUpTo(starts, end - 1));
}

/** Makes a search for the items that hold a range. */
export function searchAround<Item extends Ranged>(items: readonly Item[]): (range: Range) => Item[] {
  const { sorted, starts } = byStart(items);
  // The items that are still open where each one starts, with that one itself.
  const open: Item[][] = [];
  for (const item of sorted) open.push([...(open.at(-1) ?? []).filter(({ range }) => range[1] >= item.range[0]), item]);
  return (inner) => (open[countUpTo(starts, inner[0]) - 1] ?? []).filter(({ range }) => contains(range, inner));
}
