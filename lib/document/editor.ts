import { isReadable } from "../../parsers/frontmatter/index.js";
import type { Entry, Mapping, Range, Value } from "../../parsers/tree.js";
import {
  indentAt,
  insertAt,
  lineBreakOf,
  lineEnd,
  lineStart,
  remove,
  replaceWord,
  startsLine,
  toScalar,
  type Edit,
} from "./edits.js";
import { documentIn, type DataText, type FrontmatterText, type JsonText, type TomlText } from "./files.js";
import { addMembers, layoutOf, writeMember } from "./json-layout.js";
import { itemsOf } from "./values.js";

// Minimal edits to YAML, JSON and TOML. Each is absent where it cannot be made, or a comment would be lost.
export function holdsComment(file: DataText, [start, end]: Range): boolean {
  return documentIn(file).comments.some(({ range: [offset] }) => start <= offset && offset < end);
}

export function hasBraces({ text }: DataText, mapping: Mapping): boolean {
  return text[mapping.range[0]] === "{";
}

/** Whether an edit within a range could reach another place too, through a YAML anchor. */
export function isShared(file: DataText, [start, end]: Range): boolean {
  return "frontmatter" in file && file.frontmatter.usedAnchors.some((offset) => start <= offset && offset < end);
}

/** A table of TOML may be spread over the file, so no single edit covers it. */
function isSpread(file: DataText, value: Value): boolean {
  return "toml" in file && [value, ...itemsOf(value)].some(({ type }) => type === "mapping");
}

/** Quotes one line of text so that YAML reads it letter for letter. */
export function quote(text: string): string {
  return /["\\]/u.test(text) ? `'${text.replaceAll("'", "''")}'` : `"${text}"`;
}

/** A string as the file's syntax has it. */
export function writeString(file: DataText, word: string): string {
  if (!("frontmatter" in file)) return JSON.stringify(word);
  return file.frontmatter.isVerbatim ? word : toScalar(word);
}

/** Makes an entry's value a string. Its quotes and its anchor stay. */
export function replaceValue(file: DataText, { key, keyRange, value, range }: Entry, word: string): Edit | undefined {
  const { text } = file;
  const [start, end] = value.range;
  if (!("frontmatter" in file)) {
    return isSpread(file, value) ? undefined : { range: value.range, text: writeString(file, word) };
  }
  if (file.frontmatter.isVerbatim) return { range: [keyRange[1], range[1]], text: `: ${word}` };
  const isOneWord = value.type === "scalar" && start < end && text[value.prefixStart ?? start] !== "!";
  if (isOneWord) return replaceWord(text, value.range, word);
  // After an explicit `? key`, a colon on the same line would become part of the key.
  if (text[range[0]] === "?") return { range, text: `${key}: ${toScalar(word)}` };
  return { range: [keyRange[1], range[1]], text: `: ${toScalar(word)}` };
}

function addToFrontmatter({ text, frontmatter }: FrontmatterText, line: string): Edit | undefined {
  if (!isReadable(frontmatter) || text[frontmatter.block[1] - 1] !== "\n") return undefined;
  const [start, end] = frontmatter.root.range;
  if (end === 0) return insertAt(frontmatter.block[0], line + lineBreakOf(text));
  return insertAt(lineEnd(text, end), lineBreakOf(text) + indentAt(text, start) + line);
}

/** The line goes below the first key, and so above every table. */
function addToToml(file: TomlText, line: string): Edit {
  const { text, toml } = file;
  const [first] = toml.root.written;
  return first && !isSpread(file, first.value)
    ? insertAt(lineEnd(text, first.range[1]), lineBreakOf(text) + line)
    : insertAt(lineStart(text, first?.range[0] ?? 0), line + lineBreakOf(text));
}

function addToJson(file: JsonText, mapping: Mapping, key: string, json: string): Edit | undefined {
  const [first] = mapping.written;
  // A comment stays beside the member that it is about.
  const opensWithComment = holdsComment(file, [mapping.range[0], first?.range[0] ?? mapping.range[1]]);
  if (opensWithComment && !first) return undefined;
  const layout = layoutOf(file.text, mapping, { gap: " ", opening: " ", closing: " ", colon: ": ", step: "" });
  return addMembers(mapping, [writeMember(key, json, layout)], layout, opensWithComment ? "last" : "first");
}

/** Gives a key a string. A missing key is added to any object of JSON, and elsewhere only at the top level. */
export function setKey(file: DataText, mapping: Mapping, key: string, word: string): Edit | undefined {
  const entry = mapping.entries.get(key);
  if (entry) return replaceValue(file, entry, word);
  const written = writeString(file, word);
  if ("json" in file) return addToJson(file, mapping, key, written);
  if (mapping !== documentIn(file).root || hasBraces(file, mapping)) return undefined;
  if ("frontmatter" in file) return addToFrontmatter(file, `${key}: ${written}`);
  return "toml" in file && !file.toml.fault ? addToToml(file, `${key} = ${written}`) : undefined;
}

/** Absent when the new name is taken or the old one is repeated: one of two values would be lost. */
export function renameKey(file: DataText, mapping: Mapping, entry: Entry, name: string): Edit | undefined {
  const isSafe = !mapping.entries.has(name) && !mapping.repeatedKeys?.has(entry.key) && !isSpread(file, entry.value);
  if (!isSafe) return undefined;
  // Where lines are not read as YAML, quotes are part of the key.
  const isVerbatim = "frontmatter" in file && file.frontmatter.isVerbatim;
  return isVerbatim ? { range: entry.keyRange, text: name } : replaceWord(file.text, entry.keyRange, name);
}

export function removeLines(text: string, [start, end]: Range): Edit {
  return remove([lineStart(text, start), text.indexOf("\n", end) + 1 || end]);
}

/** The ranges of members between braces, with a comma for each. */
function rangesInBraces({ written, range }: Mapping, isRemoved: (entry: Entry) => boolean): Range[] {
  const lastKept = written.findLastIndex((entry) => !isRemoved(entry));
  if (lastKept === -1) return [[range[0] + 1, range[1] - 1]];
  return written.flatMap((entry, index): Range[] => {
    const [previous = entry, next = entry] = [written[index - 1], written[index + 1]];
    if (!isRemoved(entry)) return [];
    return [index < lastKept ? [entry.range[0], next.range[0]] : [previous.range[1], entry.range[1]]];
  });
}

/** Removes an entry that has its lines to itself. A comment at the end of the last one stays. */
function removeOwnLines(file: DataText, { range }: Entry): Edit {
  const { text } = file;
  const isCommented = holdsComment(file, [range[1], lineEnd(text, range[1])]);
  return isCommented ? remove([range[0], text.indexOf("#", range[1])]) : removeLines(text, range);
}

/** Removes every entry that has one of the keys. */
export function removeKeys(file: DataText, mapping: Value, keys: readonly string[]): Edit[] | undefined {
  if (keys.length === 0) return [];
  if (mapping.type !== "mapping" || mapping.isAlias) return undefined;
  const isRemoved = ({ key }: Entry): boolean => keys.includes(key);
  const entries = mapping.written.filter(isRemoved);
  if (entries.length === 0 || entries.some(({ range }) => isShared(file, range))) return undefined;
  if (hasBraces(file, mapping)) {
    const ranges = rangesInBraces(mapping, isRemoved);
    return ranges.some((range) => holdsComment(file, range)) ? undefined : ranges.map(remove);
  }
  const hasOwnLines = ({ range, value }: Entry): boolean =>
    startsLine(file.text, range[0]) && !holdsComment(file, range) && !isSpread(file, value);
  return entries.every(hasOwnLines) ? entries.map((entry) => removeOwnLines(file, entry)) : undefined;
}
