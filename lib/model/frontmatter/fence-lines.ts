import type { Dialect } from "../../../parsers/frontmatter/index.js";

const OPENING_LINE = /^---[ \t]*\r?\n/u;
const CLOSING_LINE = /(?<=\n)---[ \t]*(?:\r?\n|$)/u;

/** The block lies between two lines that hold only `---`. */
export const locateBetweenFenceLines: Dialect["locateBlock"] = (text) => {
  const start = OPENING_LINE.exec(text)?.[0].length;
  if (start === undefined) return "absent";
  const end = text.search(CLOSING_LINE);
  return end === -1 ? "unterminated" : [start, end];
};
