import type { Entry, Mapping, Range } from "../../parsers/tree.js";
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

function spaceBefore(text: string, offset: number): string {
  let start = offset;
  while (start > 0 && " \t\r\n".includes(text.charAt(start - 1))) start -= 1;
  const space = text.slice(start, offset);
  return space.includes("\n") ? lineBreakOf(text) + indentAt(text, offset) : space;
}

export function layoutOf(text: string, { written, range }: Mapping): Layout {
  const [first, second] = written;
  const indent = indentAt(text, range[0]);
  if (!first) {
    const closing = lineBreakOf(text) + indent;
    return { gap: `${closing}  `, opening: `${closing}  `, closing, colon: ": ", step: "  " };
  }
  const opening = spaceBefore(text, first.range[0]);
  const colon = text[first.value.range[0] - 1] === ":" ? ":" : ": ";
  const inlineGap = opening || colon.slice(1);
  return {
    gap: second ? spaceBefore(text, second.range[0]) : inlineGap,
    opening,
    closing: spaceBefore(text, range[1] - 1),
    colon,
    step: opening.includes("\n") ? indentAt(text, first.range[0]).slice(indent.length) : "",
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

/** A member of an object that is laid out as `layout`. */
export function writeMember(key: string, value: unknown, layout: Layout): string {
  return JSON.stringify(key) + layout.colon + writeValue(value, layout);
}

export function writeValue(value: unknown, layout: Layout): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const inner = nested(layout);
  const members = Object.entries(value).map(([key, member]) => writeMember(key, member, inner));
  return writeObject(members, inner);
}

/** Adds a member, written for `layoutOf(text, mapping)`. */
export function addMember(text: string, mapping: Mapping, member: string, position: "first" | "last"): Edit {
  const layout = layoutOf(text, mapping);
  const neighbour = mapping.written.at(position === "first" ? 0 : -1);
  if (!neighbour) return { range: mapping.range, text: writeObject([member], layout) };
  return position === "first"
    ? insertAt(neighbour.range[0], `${member},${layout.gap}`)
    : insertAt(neighbour.range[1], `,${layout.gap}${member}`);
}

/** Removes every member with one of the keys, and a comma with each. Absent if a comment would go too. */
export function removeMembers(text: string, mapping: Mapping, keys: readonly string[]): Edit[] | undefined {
  const { written, range } = mapping;
  const isRemoved = (entry: Entry): boolean => keys.includes(entry.key);
  const lastKept = written.findLastIndex((entry) => !isRemoved(entry));
  const ranges: Range[] = [];
  if (lastKept === -1) ranges.push([range[0] + 1, range[1] - 1]);
  else {
    written.forEach((entry, index) => {
      const [previous = entry, next = entry] = [written[index - 1], written[index + 1]];
      if (!isRemoved(entry)) return;
      ranges.push(index < lastKept ? [entry.range[0], next.range[0]] : [previous.range[1], entry.range[1]]);
    });
  }
  const holdsComment = (removed: Range): boolean =>
    text
      .slice(...removed)
      .replace(/"(?:[^"\\]|\\.)*"/gu, "")
      .includes("/");
  return ranges.some(holdsComment) ? undefined : ranges.map(remove);
}
