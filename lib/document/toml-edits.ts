import type { TomlDocument } from "../../parsers/toml/index.js";
import type { Entry, Range, Value } from "../../parsers/tree.js";
import { insertAt, lineBreakOf, lineEnd, lineStart, restOfLine, startsLine, type Edit } from "./edits.js";
import { removeLines } from "./frontmatter-edits.js";
import { itemsOf } from "./values.js";

export interface TomlText {
  readonly text: string;
  readonly toml: TomlDocument;
}

/** A table may be spread over the file, so no single edit covers it. */
export function holdsTable(value: Value): boolean {
  return [value, ...itemsOf(value)].some(({ type }) => type === "mapping");
}

/** Where to report what a file lacks: on its first key, above which a comment can disable the rule. */
export function firstKeyRange({ toml }: TomlText): Range {
  return toml.root.written[0]?.keyRange ?? [0, 0];
}

/** Sets a top-level key to a string. A new key goes below the first one, and so above every table. */
export function setTomlKey({ text, toml }: TomlText, key: string, word: string): Edit | undefined {
  const { entries, written } = toml.root;
  const known = entries.get(key)?.value;
  const quoted = JSON.stringify(word);
  if (toml.fault || (known && holdsTable(known))) return undefined;
  if (known) return { range: known.range, text: quoted };
  const [first] = written;
  const line = `${key} = ${quoted}`;
  return first && !holdsTable(first.value)
    ? insertAt(lineEnd(text, first.range[1]), lineBreakOf(text) + line)
    : insertAt(lineStart(text, first?.range[0] ?? 0), line + lineBreakOf(text));
}

/** Removes a key that has its lines to itself. */
export function removeTomlKey(text: string, { value, range }: Entry): Edit | undefined {
  const endsLine = /^\s*(?:#|$)/u.test(text.slice(...restOfLine(text, range[1])));
  return !holdsTable(value) && startsLine(text, range[0]) && endsLine ? removeLines(text, range) : undefined;
}
