import type { Mapping, Range, Value } from "../../parsers/tree.js";
import { indentAt, insertAt, lineBreakOf, remove, type Edit } from "./edits.js";

/** How the members of an object are written, so that a new one looks like its neighbours. */
export interface Layout {
  /** What stands between a comma and the next key: a line break and its indent, a space or nothing. */
  readonly gap: string;
  /** What stands between the brace and the first key. */
  readonly opening: string;
  readonly closing: string;
  readonly colon: string;
  /** One level of indentation. */
  readonly step: string;
}

/** Where the run of `characters` that ends at `offset` starts. */
function skipBack(text: string, offset: number, characters: string): number {
  let start = offset;
  while (start > 0 && characters.includes(text.charAt(start - 1))) start -= 1;
  return start;
}

function spaceBefore(text: string, offset: number): string {
  const space = text.slice(skipBack(text, offset, " \t\r\n"), offset);
  return space.includes("\n") ? lineBreakOf(text) + indentAt(text, offset) : space;
}

/** An empty object shows no layout of its own, and so follows `outer`, that of the object which holds it. */
export function layoutOf(text: string, { written, range }: Mapping, outer?: Layout): Layout {
  const [first, second] = written;
  if (!first) {
    const lineBreak = lineBreakOf(text);
    return nested(outer ?? { gap: lineBreak, opening: "", closing: "", colon: ": ", step: "  " });
  }
  const opening = spaceBefore(text, first.range[0]);
  const colon = text[first.value.range[0] - 1] === ":" ? ":" : ": ";
  const inlineGap = opening || colon.slice(1);
  return {
    gap: second ? spaceBefore(text, second.range[0]) : inlineGap,
    opening,
    closing: spaceBefore(text, range[1] - 1),
    colon,
    step: opening.includes("\n") ? indentAt(text, first.range[0]).slice(indentAt(text, range[0]).length) : "",
  };
}

/** The layout of an object that is a member of one laid out as `outer`. */
export function nested(outer: Layout): Layout {
  if (!outer.gap.includes("\n")) return outer;
  const gap = outer.gap + outer.step;
  return { ...outer, gap, opening: gap, closing: outer.gap };
}

export function writeObject(members: readonly string[], { gap, opening, closing }: Layout): string {
  return `{${opening}${members.join(`,${gap}`)}${closing}}`;
}

/** A member of an object that is laid out as `layout`. `value` is already JSON text. */
export function writeMember(key: string, value: string, { colon }: Layout): string {
  return JSON.stringify(key) + colon + value;
}

/** Writes plain objects and scalars. `layout` is that of the value itself. */
export function writeValue(value: unknown, layout: Layout): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const inner = nested(layout);
  const members = Object.entries(value).map(([key, member]) => writeMember(key, writeValue(member, inner), layout));
  return writeObject(members, layout);
}

/** Adds members to an object that is laid out as `layout`. */
export function addMembers(
  mapping: Mapping,
  members: readonly string[],
  layout: Layout,
  position: "first" | "last" = "last",
): Edit {
  const neighbour = mapping.written.at(position === "first" ? 0 : -1);
  if (!neighbour) return { range: mapping.range, text: writeObject(members, layout) };
  const separator = `,${layout.gap}`;
  return position === "first"
    ? insertAt(neighbour.range[0], members.join(separator) + separator)
    : insertAt(neighbour.range[1], separator + members.join(separator));
}

/** Removes a comment and the space that set it off, or its whole line if it has one to itself. */
export function removeComment(text: string, [start, end]: Range): Edit {
  const from = skipBack(text, start, " \t");
  const after = /[ \t]*(\r?\n|$)?/uy;
  after.lastIndex = end;
  const [trailing = "", lineBreak] = after.exec(text) ?? [];
  if (from > 0 && text[from - 1] !== "\n") return remove([from, end]);
  return remove([lineBreak === undefined ? start : from, end + trailing.length]);
}

/** The layout of a member's value, or the one that it would have if it were an object. */
export function layoutWithin(text: string, value: Value | undefined, outer: Layout): Layout {
  return value?.type === "mapping" ? layoutOf(text, value, outer) : nested(outer);
}
