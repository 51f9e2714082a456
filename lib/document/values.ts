import type { Entry, Mapping, Range, Value } from "../../parsers/tree.js";
import { shorten } from "./text.js";

const SHOWN_LENGTH = 60;

/** The entry that a path of keys leads to. */
export function entryAt(value: Value | undefined, ...path: readonly string[]): Entry | undefined {
  let entry: Entry | undefined;
  for (const key of path) {
    entry = value?.type === "mapping" ? value.entries.get(key) : undefined;
    value = entry?.value;
  }
  return entry;
}

export function valueAt(value: Value | undefined, ...path: readonly string[]): Value | undefined {
  return entryAt(value, ...path)?.value;
}

export function entriesOf(value: Value | undefined): Entry[] {
  return value?.type === "mapping" ? [...value.entries.values()] : [];
}

export function itemsOf(value: Value | undefined): readonly Value[] {
  return value?.type === "list" ? value.items : [];
}

export function mappingOf(value: Value | undefined): Mapping | undefined {
  return value?.type === "mapping" ? value : undefined;
}

export function scalarOf(value: Value | undefined): string | number | boolean | null | undefined {
  return value?.type === "scalar" ? value.value : undefined;
}

export function stringOf(value: Value | undefined): string | undefined {
  const scalar = scalarOf(value);
  return typeof scalar === "string" ? scalar : undefined;
}

export function numberOf(value: Value | undefined): number | undefined {
  const scalar = scalarOf(value);
  return typeof scalar === "number" ? scalar : undefined;
}

/** The items of a list, or a lone value. */
export function oneOrMany(value: Value | undefined): readonly Value[] {
  if (!value) return [];
  return value.type === "list" ? value.items : [value];
}

/** The strings in a list, or a lone string. */
export function stringsOf(value: Value | undefined): string[] {
  return oneOrMany(value).flatMap((item) => stringOf(item) ?? []);
}

/** False for `false`, `0`, `null` and whatever is empty. */
export function hasContent(value: Value): boolean {
  return value.type === "scalar" ? Boolean(value.value) : itemsOf(value).length + entriesOf(value).length > 0;
}

/** An unquoted `2024-01-01`, which some YAML libraries take for a date. */
export function isDate(value: Value): boolean {
  const text = stringOf(value) ?? "";
  return value.range[1] - value.range[0] === text.length && /^\d{4}-\d\d-\d\d(?:[Tt ]+\d\d?:\d\d:\d\d.*)?$/u.test(text);
}

export function isNull(value: Value | undefined): boolean {
  return scalarOf(value) === null;
}

export function isBlank(value: Value): boolean {
  return isNull(value) || stringOf(value)?.trim() === "";
}

/** Where to point at an entry's value. An empty one has no text, so its key stands in. */
export function valueRange({ value, keyRange }: Entry): Range {
  return value.range[0] < value.range[1] ? value.range : keyRange;
}

export function toPlain(value: Value): unknown {
  if (value.type === "scalar") return value.value;
  if (value.type === "list") return value.items.map(toPlain);
  return Object.fromEntries(entriesOf(value).map((entry) => [entry.key, toPlain(entry.value)]));
}

/** Names a value in a message. */
export function describe(value: Value): string {
  if (value.type === "list") return value.items.length > 0 ? "a list" : "an empty list";
  if (value.type === "mapping") return value.entries.size > 0 ? "an object" : "an empty object";
  if (value.range[0] === value.range[1]) return "an empty value";
  return typeof value.value === "string" ? JSON.stringify(shorten(value.value, SHOWN_LENGTH)) : String(value.value);
}

/** Every entry that a later one with the same key replaces, at any depth. */
export function* shadowedEntries(value: Value, visited = new Set<unknown>()): Generator<Entry> {
  if (value.type === "scalar") return;
  // An alias shares its anchor's children.
  const children = value.type === "list" ? value.items : value.written;
  if (visited.has(children)) return;
  visited.add(children);
  for (const child of children) {
    if (!("key" in child)) yield* shadowedEntries(child, visited);
    else if (entryAt(value, child.key) !== child) yield child;
    else if (child.value.type !== "scalar") yield* shadowedEntries(child.value, visited);
  }
}

/** The entries with one of some keys and with content, at any depth. */
export function findEntries(value: Value, keys: readonly string[]): Entry[] {
  const inEntries = entriesOf(value).flatMap((entry) =>
    keys.includes(entry.key) && hasContent(entry.value) ? entry : findEntries(entry.value, keys),
  );
  return [...inEntries, ...itemsOf(value).flatMap((item) => findEntries(item, keys))];
}
