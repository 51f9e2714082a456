// Edits to a mapping at any depth, in YAML of either style or in JSON. Each is absent where a comment would be lost.
import type { Entry, Mapping, Range } from "../../parsers/tree.js";
import { hasBraces, holdsComment, removeKeys } from "./editor.js";
import { applyEdits, indentAt, insertAt, lineBreakOf, lineEnd, lineStart, remove, type Edit } from "./edits.js";
import type { DataText } from "./files.js";
import { addMembers, layoutOf } from "./json-layout.js";

/** Whether all of a mapping's entries are written in it, once each, and none comes through an alias or `<<`. */
export function isWrittenOut({ isAlias, entries, written, repeatedKeys }: Mapping): boolean {
  return !isAlias && !repeatedKeys && entries.size === written.length;
}

/** Moves the lines below one top-level key of block YAML, comments included, to the start of another's. */
function moveLines(file: DataText, source: Entry, edits: readonly Edit[], target: Entry): Edit[] {
  const { text } = file;
  const below = (offset: number): number => text.indexOf("\n", offset) + 1;
  const lines: Range = [below(source.keyRange[1]), below(source.range[1])];
  const indent = indentAt(text, target.value.range[0]);
  const moved = applyEdits(text, edits, lines).replace(/^[ \t]+(?=\S)/gmu, indent);
  const keyLineEnd = lineEnd(text, source.keyRange[1]);
  const isCommented = holdsComment(file, [source.keyRange[1], keyLineEnd]);
  const comment = isCommented ? indent + text.slice(text.indexOf("#", source.keyRange[1]), lines[0]) : "";
  return [remove([lineStart(text, source.range[0]), lines[1]]), insertAt(below(target.keyRange[1]), comment + moved)];
}

/** A change to each entry of a mapping: the edits to it, or nothing for one that is left out. */
export type Rewrite = ReadonlyMap<Entry, readonly Edit[] | undefined>;

/** Rewrites the entries of a mapping where they are. */
export function rewriteEntries(file: DataText, mapping: Mapping, rewrite: Rewrite): Edit[] | undefined {
  const dropped = [...rewrite].flatMap(([{ key }, edits]) => (edits ? [] : key));
  const removals = removeKeys(file, mapping, dropped);
  return removals && [...removals, ...[...rewrite.values()].flatMap((edits) => edits ?? [])];
}

/** Rewrites the entries under `source`, puts them ahead of those under its sibling `target`, and removes `source`. */
export function mergeEntries(
  file: DataText,
  parent: Mapping,
  source: Entry,
  rewrite: Rewrite,
  target: Entry,
): Edit[] | undefined {
  const { text } = file;
  const [from, to] = [source.value, target.value];
  if (from.type !== "mapping" || to.type !== "mapping") return undefined;
  if (!hasBraces(file, from) && !hasBraces(file, to)) {
    const edits = rewriteEntries(file, from, rewrite);
    return edits && moveLines(file, source, edits, target);
  }
  const members = [...rewrite].flatMap(([{ range }, edits]) => (edits ? applyEdits(text, edits, range) : []));
  const removals = removeKeys(file, parent, [source.key]);
  if (!removals || members.length === 0) return removals;
  if (hasBraces(file, to)) {
    if (to.written.length === 0 && holdsComment(file, to.range)) return undefined;
    // JSON's layout would open it over lines that YAML needs indented.
    if (to.written.length === 0 && "frontmatter" in file) {
      return [...removals, { range: to.range, text: `{ ${members.join(", ")} }` }];
    }
    return [...removals, addMembers(to, members, layoutOf(text, to, layoutOf(text, parent)), "first")];
  }
  const lineBreak = lineBreakOf(text);
  const lines = members.map((member) => indentAt(text, to.range[0]) + member + lineBreak);
  return [...removals, insertAt(text.indexOf("\n", target.keyRange[1]) + 1, lines.join(""))];
}
