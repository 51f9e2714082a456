import type { Range } from "../tree.js";

export const FENCE = "---";

export interface Line {
  /** Without its line break. */
  readonly text: string;
  readonly start: number;
}

export function* linesOf(text: string, [from, to]: Range): Generator<Line> {
  for (let start = from; start < to;) {
    const lineBreak = text.indexOf("\n", start);
    const end = lineBreak === -1 ? to : Math.min(lineBreak, to);
    yield { text: text.slice(start, text[end - 1] === "\r" ? end - 1 : end), start };
    start = end + 1;
  }
}
