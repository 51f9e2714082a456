import type { Range } from "../tree.js";

export const FENCE = "---";
const OPENING_LINE = /^---[^\S\n]*\n/u;

export interface Line {
  /** Without its line break. */
  readonly text: string;
  readonly start: number;
}

/** Finds the text between the fences as Claude Code does: it ends at the next `---` anywhere, even inside a value. */
export function locateBlock(text: string): Range | "absent" | "unterminated" {
  const start = OPENING_LINE.exec(text)?.[0].length;
  if (start === undefined) return "absent";
  const end = text.indexOf(FENCE, start);
  return end === -1 ? "unterminated" : [start, end];
}

export function* linesOf(text: string, [from, to]: Range): Generator<Line> {
  for (let start = from; start < to;) {
    const lineBreak = text.indexOf("\n", start);
    const end = lineBreak === -1 ? to : Math.min(lineBreak, to);
    yield { text: text.slice(start, text[end - 1] === "\r" ? end - 1 : end), start };
    start = end + 1;
  }
}
