import type { Frontmatter } from "../../../parsers/frontmatter/index.js";
import type { Entry, Value } from "../../../parsers/tree.js";
import type { FrontmatterText } from "../../document/files.js";
import { stringOf } from "../../document/values.js";
import type { Resolved } from "./block.js";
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

/** PHARN's checker reads line by line, so a comment stays in the value, and a quoted or indented key is not seen. */
function readByLine(text: string, field: Field): string | undefined {
  const end = text.indexOf("\n---");
  const lines = text.startsWith("---") && end !== -1 ? text.slice("---".length, end).trim().split("\n") : [];
  return lines
    .findLast((line) => line.startsWith(`${field}:`))
    ?.slice(`${field}:`.length)
    .trim()
    .replace(/^["']|["']$/gu, "");
}

/** The keys that Claude Code reads as the block has them, and PHARN's checker does not. */
export function findMisread(
  resolved: Resolved,
  { text, frontmatter }: FrontmatterText,
): { entry: Entry; field: Field; read?: string }[] {
  return FIELDS.flatMap((field) => {
    const entry = frontmatter.root.entries.get(field);
    const read = readByLine(text, field);
    const isMisread = stringOf(entry?.value)?.trim() === resolved[field] && read !== resolved[field];
    return entry && isMisread ? { entry, field, read } : [];
  });
}

/** A command's value, if the block could hold it. */
export function asBlockValue(field: Field, value: Value | undefined): string | undefined {
  return value && FIELD_SHAPES[field].accepts(value) ? stringOf(value) : undefined;
}
