import { countUpTo } from "../../parsers/frontmatter/positions.js";
import type { Range } from "../../parsers/tree.js";

export interface Position {
  readonly line: number;
  readonly column: number;
}

/** Turns offsets into lines and columns, counted from 1 as ESLint counts them. It reads no further than it is asked. */
export function positionsIn(text: string): (offset: number) => Position {
  const lineBreaks = text.matchAll(/\r\n|[\r\n\u2028\u2029]/gu);
  const starts = [0];
  return (offset) => {
    while ((starts.at(-1) ?? 0) <= offset) {
      const { value } = lineBreaks.next();
      starts.push(value ? value.index + value[0].length : Infinity);
    }
    const line = countUpTo(starts, offset);
    return { line, column: Math.min(offset, text.length) - (starts[line - 1] ?? 0) + 1 };
  };
}

export function contains([start, end]: Range, inner: Range): boolean {
  return start <= inner[0] && inner[1] <= end;
}
