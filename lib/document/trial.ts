// An edit is tried before it is offered: the result is read as the host reads it, and nothing else may have changed.
import { isDeepStrictEqual } from "node:util";
import type { Document, Format } from "../../parsers/format.js";
import type { Entry, Range, Value } from "../../parsers/tree.js";
import { applyEdits, restOfLine, type Edit } from "./edits.js";
import { entriesOf, itemsOf, toPlain } from "./values.js";

/** Each trial parses the file again. Where that would come to more text than this, the edits are tried all at once. */
const MAX_PARSED_LENGTH = 2_000_000;
const MAX_TRIED_AT_ONCE = 200;
const LONE_CARRIAGE_RETURN = /\r(?!\n)/u;

/** 2 for a sound document, 1 for one whose meaning is plain despite a fault, and 0 for one without a meaning. */
function soundnessOf({ root, fault, status }: Document): number {
  if (status !== undefined) return ["repaired", "valid"].indexOf(status) + 1;
  if (!fault) return 2;
  return root && (root.type !== "mapping" || root.range[1] > 0) ? 1 : 0;
}

/** A scalar or an alias, with the keys that lead to it. */
interface Leaf {
  readonly path: readonly (Entry | "item")[];
  readonly value: Value;
}

function leavesOf(value: Value, path: Leaf["path"] = []): Leaf[] {
  if (value.type === "scalar" || value.isAlias) return [{ path, value }];
  return [
    ...entriesOf(value).flatMap((entry) => leavesOf(entry.value, [...path, entry])),
    ...itemsOf(value).flatMap((item) => leavesOf(item, [...path, "item"])),
  ];
}

function touches(ranges: readonly Range[], [start, end]: Range): boolean {
  return ranges.some(([from, to]) => start <= to && from <= end);
}

/** What a document says outside the ranges. A key inside them may have any name. */
function meaningOutside(ranges: readonly Range[], leaves: readonly Leaf[]): unknown[] {
  return leaves
    .filter(({ value }) => !touches(ranges, value.range))
    .map(({ path, value }) => [
      path.map((step) => step !== "item" && !touches(ranges, step.keyRange) && step.key),
      toPlain(value),
    ]);
}

/** The edits' own ranges, and the whole of each key or value that they reach into. An empty value has its line. */
function touchedBy(edits: readonly Edit[], text: string, leaves: readonly Leaf[]): Range[] {
  const edited = edits.map(({ range }) => range);
  const parts = leaves.flatMap(({ path, value: { range } }) => [
    range[0] === range[1] ? restOfLine(text, range[0]) : range,
    ...path.flatMap((step) => (step === "item" ? [] : [step.keyRange])),
  ]);
  return [...edited, ...new Set(parts.filter((part) => touches(edited, part)))];
}

/** Where a range lies once the edits are made. It takes in what is written at either end. */
function rangeAfter(edits: readonly Edit[], [start, end]: Range): Range {
  const growthOf = (some: readonly Edit[]): number =>
    some.reduce((sum, { range, text }) => sum + text.length - (range[1] - range[0]), 0);
  const around = edits.filter(({ range }) => touches([range], [start, end])).flatMap(({ range }) => range);
  const [from, to] = [Math.min(start, ...around), Math.max(end, ...around)];
  return [
    from + growthOf(edits.filter(({ range }) => range[0] < from)),
    to + growthOf(edits.filter(({ range }) => range[1] <= to)),
  ];
}

/** Whether the edits leave the document no less sound, and change only the keys and values that they touch. */
function changesNothingElse(format: Format, text: string, before: Document, given: readonly Edit[]): boolean {
  // To ESLint, the byte order mark lies before the text.
  const edits = given.filter(({ range }) => range[0] >= 0);
  if (edits.some((edit) => LONE_CARRIAGE_RETURN.test(edit.text))) return false;
  const edited = applyEdits(text, edits);
  const after = format.parse(edited).document;
  if (soundnessOf(after) < soundnessOf(before)) return false;

  const [, fence = 0] = before.block ?? [];
  const leavesFenceAlone = before.block && edits.every(({ range }) => range[1] <= fence);
  if (leavesFenceAlone && text.slice(fence) !== edited.slice(after.block?.[1])) return false;
  if (soundnessOf(before) === 0 || !before.root || !after.root) return true;

  const leaves = leavesOf(before.root);
  const touched = touchedBy(edits, text, leaves);
  const touchedAfter = touched.map((range) => rangeAfter(edits, range));
  return isDeepStrictEqual(meaningOutside(touched, leaves), meaningOutside(touchedAfter, leavesOf(after.root)));
}

/** Those of the changes that pass their trial. */
export function keepSafe<Change extends Edit | readonly Edit[]>(
  format: Format,
  text: string,
  document: Document,
  changes: ReadonlySet<Change>,
): ReadonlySet<Change> {
  const passes = (...some: Change[]): boolean => changesNothingElse(format, text, document, some.flat());
  if (changes.size * (document.block?.[1] ?? text.length) <= MAX_PARSED_LENGTH) {
    return new Set([...changes].filter((change) => passes(change)));
  }
  const first = [...changes].slice(0, MAX_TRIED_AT_ONCE);
  return new Set(passes(...first) ? first : []);
}
