// Frontmatter that is read line by line as `key: value`, and not as YAML.
import type { Comment, Format } from "../format.js";
import { LIMITS, tooLong } from "../read-error.js";
import { createMapping, EMPTY_MAPPING, type Entry, type Range, type Scalar, type Value } from "../tree.js";
import { linesOf } from "./block.js";
import type { Dialect, Frontmatter } from "./index.js";

export interface LineDialect extends Pick<Dialect, "locateBlock"> {
  /** The host's own name for a key that it reads, which it then finds at any indentation. */
  readonly keyFor: (written: string) => string | undefined;
  /** The part of the rest of a line that is the value, and what that means. */
  readonly readValue: (rest: string, key: string) => { readonly length: number; readonly value: Scalar["value"] };
  /** Indented `- item` lines right below a key are its value. */
  readonly readsLists?: true;
}

export interface Line {
  /** Less the white space around it. */
  readonly text: string;
  readonly range: Range;
  readonly isIndented: boolean;
}

export function linesIn(source: string, range: Range): Line[] {
  return Array.from(linesOf(source, range), ({ text: line, start }) => {
    const [text, indent] = [line.trim(), line.length - line.trimStart().length];
    return { text, range: [start + indent, start + indent + text.length], isIndented: indent > 0 };
  });
}

function valueAfter({ text, range }: Line, offset: number, key: string, dialect: LineDialect): Scalar {
  const rest = text.slice(offset).trimStart();
  const start = range[1] - rest.length;
  const { length, value } = rest ? dialect.readValue(rest, key) : { length: 0, value: null };
  return { type: "scalar", value, range: [start, start + length] };
}

/** An entry's range takes in the lines below it, even where its value does not. */
function toEntry(line: Line, below: readonly Line[], dialect: LineDialect): Entry {
  const colon = line.text.indexOf(":");
  const written = line.text.slice(0, colon).trimEnd();
  const key = dialect.keyFor(written) ?? written;
  const [start] = line.range;
  const scalar = valueAfter(line, colon + 1, key, dialect);
  const gap = below.findIndex(({ text, isIndented }) => !isIndented || !text.startsWith("- "));
  const listed = dialect.readsLists && scalar.value === null ? below.slice(0, gap === -1 ? undefined : gap) : [];
  const [first, last] = [listed[0], listed.at(-1)];
  const items = listed.map((item) => valueAfter(item, 1, key, dialect));
  const value: Value = first && last ? { type: "list", items, range: [first.range[0], last.range[1]] } : scalar;
  const end = below.findLast(({ text }) => text !== "")?.range[1] ?? Math.max(value.range[1], start + colon + 1);
  return { key, keyRange: [start, start + written.length], value, range: [start, end] };
}

function readBlock(source: string, block: Range, dialect: LineDialect): Frontmatter {
  const comments: Comment[] = [];
  const groups: { line: Line; below: Line[] }[] = [];
  for (const line of linesIn(source, block)) {
    const key = /^([\w.$"'-]+)[ \t]*:/u.exec(line.text)?.[1];
    if (line.text.startsWith("#")) comments.push({ text: line.text.slice(1), range: line.range });
    else if (key && (!line.isIndented || dialect.keyFor(key))) groups.push({ line, below: [] });
    else groups.at(-1)?.below.push(line);
  }
  const entries = groups.map(({ line, below }) => toEntry(line, below, dialect));
  const root = createMapping(entries, [entries[0]?.range[0] ?? 0, entries.at(-1)?.range[1] ?? 0]);
  return { status: "valid", block, root, comments, usedAnchors: [], isVerbatim: true };
}

export function lineFormat(dialect: LineDialect): Format<Frontmatter> {
  function read(source: string): Frontmatter {
    const block = dialect.locateBlock(source);
    const empty = { root: EMPTY_MAPPING, comments: [], usedAnchors: [] };
    if (typeof block === "string") return { status: block, ...empty };
    return block[1] - block[0] > LIMITS.frontmatterLength
      ? { status: "unreadable", block, fault: tooLong(LIMITS.frontmatterLength, 0), ...empty }
      : readBlock(source, block, dialect);
  }
  return { name: "frontmatter", parse: (source) => ({ document: read(source), source }), sourceOf: (text) => text };
}
