// Edits to a mapping at any depth, in YAML of either style or in JSON. Each is absent where a comment would be lost.
import type { Entry, Mapping, Range, Value } from "../../parsers/tree.js";
import { hasBraces, holdsComment, removeKeys } from "./editor.js";
import { applyEdits, indentAt, insertAt, lineBreakOf, lineEnd, lineStart, remove, type Edit } from "./edits.js";
import type { DataText } from "./files.js";
import { groupBy } from "./groups.js";
import { addMembers, layoutOf, nested, writeMember, writeObject, type Layout } from "./json-layout.js";
import { mappingOf, valueAt } from "./values.js";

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

export interface Move {
  readonly entry: Entry;
  /** Dotted. */
  readonly path: string;
}

function groupByStep(moves: readonly Move[], depth: number): [key: string, moves: readonly [Move, ...Move[]]][] {
  return [...groupBy(moves, ({ path }) => path.split(".")[depth] ?? "")];
}

function writeMoved(text: string, key: string, moves: readonly Move[], depth: number, layout: Layout): string {
  const arrived = moves.find(({ path }) => path.split(".").length === depth + 1)?.entry;
  if (arrived) {
    const written = text.slice(...arrived.value.range);
    const newLine = lineBreakOf(text) + indentAt(text, arrived.range[0]);
    return writeMember(key, layout.gap.includes("\n") ? written.replaceAll(newLine, layout.gap) : written, layout);
  }
  const inner = nested(layout);
  const members = groupByStep(moves, depth + 1).map((group) => writeMoved(text, ...group, depth + 1, inner));
  return writeMember(key, writeObject(members, inner), layout);
}

function addMoved(text: string, mapping: Mapping, moves: readonly Move[], depth: number, outer: Layout): Edit[] {
  const layout = layoutOf(text, mapping, outer);
  const members: string[] = [];
  const edits = groupByStep(moves, depth).flatMap(([key, group]) => {
    const inner = mappingOf(valueAt(mapping, key));
    if (inner) return addMoved(text, inner, group, depth + 1, layout);
    const member = writeMoved(text, key, group, depth, layout);
    // A new section takes the place of its first key.
    if (depth === 0) return { range: group[0].entry.range, text: member };
    members.push(member);
    return [];
  });
  return members.length > 0 ? [...edits, addMembers(mapping, members, layout, "first")] : edits;
}

/** Whether a path is not set, and nothing but plain objects lies on the way to it. */
function isFree(file: DataText, value: Value | undefined, [key, ...rest]: readonly string[]): boolean {
  if (!value) return true;
  if (key === undefined || value.type !== "mapping" || !isWrittenOut(value)) return false;
  return value.written.length === 0 ? !holdsComment(file, value.range) : isFree(file, valueAt(value, key), rest);
}

/** Moves top-level keys of JSON to other paths. Absent if one is taken, or two would meet. */
export function moveKeys(file: DataText, root: Mapping, moves: readonly Move[]): Edit[] | undefined {
  const isBlocked = (move: Move): boolean =>
    !isFree(file, root, move.path.split(".")) ||
    holdsComment(file, [move.entry.range[0], move.entry.value.range[0]]) ||
    moves.some((other) => other !== move && `${other.path}.`.startsWith(`${move.path}.`));
  if (moves.length === 0 || moves.some(isBlocked)) return undefined;
  const additions = addMoved(file.text, root, moves, 0, layoutOf(file.text, root));
  const left = moves.filter(({ entry }) => !additions.some(({ range }) => range === entry.range));
  const removals = removeKeys(
    file,
    root,
    left.map(({ entry }) => entry.key),
  );
  return removals && [...removals, ...additions];
}
