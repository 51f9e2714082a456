// What differs between two trees of values, key by key.
import { isFloat } from "../../../parsers/toml/values.js";
import type { List, Mapping, Scalar, Value } from "../../../parsers/tree.js";
import { groupBy } from "../../document/groups.js";
import { entriesOf, isDate, itemsOf, stringOf, valueAt } from "../../document/values.js";

/** The keys that lead to a value. A list adds none. */
type Path = readonly string[];

/** A scalar or an empty value that only one side has. */
export interface Leaf {
  readonly side: "before" | "after";
  readonly path: Path;
  readonly value: Value;
}

export type Difference = Leaf | { readonly side: "order"; readonly path: Path };

/** Names of tools, as a list or in one string. */
const TOOLS = /^(?:tools|disallowedTools|(?:dis)?allowed-tools)$/u;
/** Lists that are the same in any order, and empty or absent. */
const RULES = /^(?:permissions\.(?:allow|ask|deny|additionalDirectories)|tools\.(?:allowed|exclude))$/u;
/** `Read(!.env.example)` takes something out of the rules above it. */
const EXCEPTION = "(!";
const TOOL = /(?:\([^()]*\)|[^,])+/gu;
/** By host, the keys under which the order of a mapping decides. */
const ORDERED: Partial<Record<string, readonly string[]>> = { opencode: ["permission", "tools"] };

/** The same for two values that differ only in layout and in the order of their keys. */
function fingerprintOf(value: Value): string {
  if (value.type === "list") return `[${value.items.map(fingerprintOf).join()}]`;
  if (value.type === "mapping") {
    const entries = entriesOf(value).map((entry) => JSON.stringify(entry.key) + fingerprintOf(entry.value));
    return `{${entries.sort().join()}}`;
  }
  return JSON.stringify([typeof value.value, String(value.value), isFloat(value), isDate(value)]);
}

/** The tools that a string names, each at the string's own place. */
function splitTools(value: Value | undefined, path: Path): List | undefined {
  const names = TOOLS.test(path.join(".")) ? stringOf(value)?.match(TOOL) : undefined;
  if (!value || !names) return undefined;
  const { range } = value;
  return { type: "list", range, items: names.map((name): Scalar => ({ type: "scalar", value: name.trim(), range })) };
}

export function* leavesOf(side: Leaf["side"], value: Value | undefined, path: Path): Generator<Leaf> {
  if (!value) return;
  const [entries, items] = [entriesOf(value), itemsOf(value)];
  for (const entry of entries) {
    const inner = [...path, entry.key];
    yield* leavesOf(side, splitTools(entry.value, inner) ?? entry.value, inner);
  }
  for (const item of items) yield* leavesOf(side, item, path);
  const isNoRule = value.type === "list" && RULES.test(path.join("."));
  if (entries.length + items.length === 0 && !isNoRule) yield { side, path, value };
}

function keysInOrder(mapping: Mapping, other: Mapping): string {
  // Keys that `<<` merges in stand where they are written.
  const shared = entriesOf(mapping).filter(({ key }) => other.entries.has(key));
  return JSON.stringify(shared.sort((a, b) => a.range[0] - b.range[0]).map(({ key }) => key));
}

function* betweenMappings(before: Mapping, after: Mapping, path: Path, host: string): Generator<Difference> {
  const isOrdered = path.some((key) => ORDERED[host]?.includes(key));
  if (isOrdered && keysInOrder(before, after) !== keysInOrder(after, before)) yield { side: "order", path };
  for (const key of new Set([...after.entries.keys(), ...before.entries.keys()])) {
    const [old, current, inner] = [valueAt(before, key), valueAt(after, key), [...path, key]];
    const [oldTools, tools] = [splitTools(old, inner), splitTools(current, inner)];
    // Not every host reads a string as it reads a list.
    const isAlike = old?.type === current?.type;
    if (isAlike) yield* differencesOf(oldTools ?? old, tools ?? current, inner, host);
    else yield* eachSide(oldTools ?? old, tools ?? current, inner);
  }
}

/** A list's items that `other` has too, by their fingerprints, and the rest. In a set, a repeat is nothing new. */
function divide(list: List, other: List, isSet: boolean): { shared: string[]; own: Value[] } {
  const others = groupBy(other.items, fingerprintOf);
  const [shared, own]: [string[], Value[]] = [[], []];
  for (const item of list.items) {
    const fingerprint = fingerprintOf(item);
    if (isSet ? others.has(fingerprint) : others.get(fingerprint)?.pop()) shared.push(fingerprint);
    else own.push(item);
  }
  return { shared, own };
}

function* betweenLists(before: List, after: List, path: Path, host: string): Generator<Difference> {
  const hasException = [...before.items, ...after.items].some((item) => stringOf(item)?.includes(EXCEPTION));
  const isSet = [TOOLS, RULES].some((keys) => keys.test(path.join("."))) && !hasException;
  const [old, current] = [divide(before, after, isSet), divide(after, before, isSet)];
  if (!isSet && old.shared.join() !== current.shared.join()) yield { side: "order", path };
  for (let index = 0; index < Math.max(old.own.length, current.own.length); index++) {
    yield* differencesOf(old.own[index], current.own[index], path, host);
  }
}

function* eachSide(before: Value | undefined, after: Value | undefined, path: Path): Generator<Leaf> {
  yield* leavesOf("before", before, path);
  yield* leavesOf("after", after, path);
}

/** `host` is the id of the host that reads the file. */
export function* differencesOf(
  before: Value | undefined,
  after: Value | undefined,
  path: Path,
  host = "",
): Generator<Difference> {
  if (before?.type === "mapping" && after?.type === "mapping") yield* betweenMappings(before, after, path, host);
  else if (before?.type === "list" && after?.type === "list") yield* betweenLists(before, after, path, host);
  else if (!before || !after || fingerprintOf(before) !== fingerprintOf(after)) yield* eachSide(before, after, path);
}
