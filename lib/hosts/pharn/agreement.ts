import type { Frontmatter } from "../../../parsers/frontmatter/index.js";
import type { Entry, Value } from "../../../parsers/tree.js";
import type { FrontmatterText } from "../../document/frontmatter-edits.js";
import { describe, stringOf } from "../../document/values.js";
import type { Resolved } from "./block.js";
import { readByLine } from "./line-reader.js";
import { FIELD_SHAPES, FIELDS, type Field } from "./stages.js";

export interface Disagreement {
  readonly field: Field;
  /** The command's key, if it has one. */
  readonly actual?: Entry;
}

/** Upstream compares strings, so `opus` differs from `claude-opus-5`. The values are those that Claude Code reads. */
export function findDisagreements(resolved: Resolved, { root }: Frontmatter): Disagreement[] {
  return FIELDS.flatMap((field) => {
    const actual = root.entries.get(field);
    return stringOf(actual?.value)?.trim() === resolved[field] ? [] : { field, actual };
  });
}

/** The keys that Claude Code reads as the block has them, and PHARN's checker does not. */
export function findMisread(
  resolved: Resolved,
  { text, frontmatter }: FrontmatterText,
): { entry: Entry; field: Field; read?: string }[] {
  const byLine = readByLine(text);
  return FIELDS.flatMap((field) => {
    const entry = frontmatter.root.entries.get(field);
    const isMisread = stringOf(entry?.value)?.trim() === resolved[field] && byLine[field] !== resolved[field];
    return entry && isMisread ? { entry, field, read: byLine[field] } : [];
  });
}

/** Completes "the command …". */
export function describeActual({ field, actual }: Disagreement): string {
  return actual ? `has ${describe(actual.value)}` : `has no \`${field}\``;
}

/** A command's value, if the block could hold it. */
export function asBlockValue(field: Field, value: Value | undefined): string | undefined {
  return value && FIELD_SHAPES[field].accepts(value) ? stringOf(value) : undefined;
}

/** The `model` and `effort` keys of a command, whatever their values. */
export function pinsOf({ root }: Frontmatter): Entry[] {
  return FIELDS.flatMap((field) => root.entries.get(field) ?? []);
}

export function describeSource({ viaDefault, entry }: Resolved): string {
  return viaDefault ? "`default`" : `the \`${entry.key}\` entry`;
}
