import type { Range } from "../../parsers/tree.js";

export interface Edit {
  readonly range: Range;
  readonly text: string;
}

export function insertAt(offset: number, text: string): Edit {
  return { range: [offset, offset], text };
}

export function remove(range: Range): Edit {
  return { range, text: "" };
}

/** The text within `range` after edits that lie inside it and do not overlap. */
export function applyEdits(text: string, edits: readonly Edit[], [from, to]: Range = [0, text.length]): string {
  let result = "";
  let offset = from;
  for (const edit of edits.toSorted((a, b) => a.range[0] - b.range[0] || a.range[1] - b.range[1])) {
    result += text.slice(offset, edit.range[0]) + edit.text;
    offset = edit.range[1];
  }
  return result + text.slice(offset, to);
}

/** At most one edit, which does what these do. */
export function joinEdits(text: string, edits: readonly Edit[]): Edit[] {
  if (edits.length < 2) return [...edits];
  const offsets = edits.flatMap(({ range }) => range);
  const range: Range = [offsets.reduce((a, b) => Math.min(a, b)), offsets.reduce((a, b) => Math.max(a, b))];
  return [{ range, text: applyEdits(text, edits, range) }];
}

export function lineBreakOf(text: string): string {
  return text[text.indexOf("\n") - 1] === "\r" ? "\r\n" : "\n";
}

export function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
}

/** Where the line's break starts. */
export function lineEnd(text: string, offset: number): number {
  const lineFeed = text.indexOf("\n", offset);
  if (lineFeed === -1) return text.length;
  return text[lineFeed - 1] === "\r" && lineFeed > offset ? lineFeed - 1 : lineFeed;
}

export function restOfLine(text: string, offset: number): Range {
  return [offset, lineEnd(text, offset)];
}

/** Where a text first has a word, or else its first line. */
export function mentionOf(text: string, word: string): Range {
  const start = text.indexOf(word);
  return start === -1 ? restOfLine(text, 0) : [start, start + word.length];
}

export function startsLine(text: string, offset: number): boolean {
  return text.slice(lineStart(text, offset), offset).trim() === "";
}

/** The white space that opens the line at `offset`. */
export function indentAt(text: string, offset: number): string {
  return /^[ \t]*/u.exec(text.slice(lineStart(text, offset), offset))?.[0] ?? "";
}

const PLAIN_WORD = /^[A-Za-z][\w.:/@[\]-]*(?<!:)$/u;
const YAML_KEYWORD = /^(?:true|false|null)$/iu;

/** Writes a string so that it stays one, inside `quote` if it can. Valid in JSON too when `quote` is `"`. */
export function toScalar(word: string, quote = ""): string {
  const isPlain = PLAIN_WORD.test(word) && !YAML_KEYWORD.test(word) && !word.includes("---");
  // Three dashes would end the frontmatter, even inside quotes.
  return isPlain ? `${quote}${word}${quote}` : JSON.stringify(word).replaceAll("---", "--\\u002d");
}

/** Replaces a key or a scalar in YAML or JSON, and keeps its quotes. */
export function replaceWord(text: string, range: Range, word: string): Edit {
  const first = text[range[0]];
  return { range, text: toScalar(word, first === '"' || first === "'" ? first : "") };
}
