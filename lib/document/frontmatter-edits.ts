import { FENCE } from "../../parsers/frontmatter/block.js";
import { isReadable, type Frontmatter } from "../../parsers/frontmatter/index.js";
import type { Entry, Range } from "../../parsers/tree.js";
import {
  indentAt,
  insertAt,
  lineBreakOf,
  lineEnd,
  lineStart,
  remove,
  replaceWord,
  restOfLine,
  startsLine,
  toScalar,
  type Edit,
} from "./edits.js";

export interface FrontmatterText {
  readonly text: string;
  readonly frontmatter: Frontmatter;
}

/** Where to point at a key that is missing: the closing fence, which a disable comment inside the block can reach. */
export function missingKeyRange({ text, frontmatter: { block } }: FrontmatterText): Range {
  return block ? [block[1], block[1] + FENCE.length] : restOfLine(text, 0);
}

/** Where to point at a fault of the whole file. Only a readable block has disable comments to stay below. */
export function wholeFileRange(file: FrontmatterText): Range {
  return isReadable(file.frontmatter) ? missingKeyRange(file) : restOfLine(file.text, 0);
}

/** Whether whole lines can be added and removed: the keys are readable, in block style, above a fence of its own. */
function isEditableByLine({ text, frontmatter }: FrontmatterText): boolean {
  if (!isReadable(frontmatter)) return false;
  return text[frontmatter.root.range[0]] !== "{" && text[frontmatter.block[1] - 1] === "\n";
}

function replaceValue(text: string, { key, keyRange, value, range }: Entry, word: string): Edit {
  const [start, end] = value.range;
  // A tag goes with the old value. An anchor stays, because an alias may need it.
  const isOneWord = value.type === "scalar" && start < end && text[value.prefixStart ?? start] !== "!";
  if (isOneWord) return replaceWord(text, value.range, word);
  // After an explicit `? key`, a colon on the same line would become part of the key.
  if (text[range[0]] === "?") return { range, text: `${key}: ${toScalar(word)}` };
  return { range: [keyRange[1], range[1]], text: `: ${toScalar(word)}` };
}

/** Gives a top-level key a value, adding the key if need be. Absent when the block is in no state to take one. */
export function setKey(file: FrontmatterText, key: string, word: string): Edit | undefined {
  const { text, frontmatter } = file;
  const { root, block } = frontmatter;
  const entry = root.entries.get(key);
  if (entry) return replaceValue(text, entry, word);
  if (!block || !isEditableByLine(file)) return undefined;
  const line = `${key}: ${toScalar(word)}`;
  if (root.range[1] === 0) return insertAt(block[0], line + lineBreakOf(text));
  return insertAt(lineEnd(text, root.range[1]), lineBreakOf(text) + indentAt(text, root.range[0]) + line);
}

export function removeLines(text: string, [start, end]: Range): Edit {
  return remove([lineStart(text, start), text.indexOf("\n", end) + 1 || end]);
}

function holdsUsedAnchor({ frontmatter }: FrontmatterText, [start, end]: Range): boolean {
  return frontmatter.usedAnchors.some((offset) => start <= offset && offset < end);
}

/** Removes top-level keys with their lines. */
export function removeKeys(file: FrontmatterText, keys: readonly string[]): Edit[] | undefined {
  const { text, frontmatter } = file;
  const entries = frontmatter.root.written.filter(({ key }) => keys.includes(key));
  const isRemovable =
    isEditableByLine(file) &&
    entries.length > 0 &&
    entries.every(({ range }) => startsLine(text, range[0]) && !holdsUsedAnchor(file, range));
  return isRemovable ? entries.map(({ range }) => removeLines(text, range)) : undefined;
}

/** Quotes one line of text so that YAML reads it letter for letter. */
export function quote(text: string): string {
  return /["\\]/u.test(text) ? `'${text.replaceAll("'", "''")}'` : `"${text}"`;
}
