import { isFloat } from "../../parsers/toml/values.js";
import type { Entry, Mapping, Range, Value } from "../../parsers/tree.js";
import { nearMiss } from "./near-miss.js";
import { listNames, splitWords } from "./text.js";
import { entriesOf, isDate, itemsOf, numberOf, scalarOf, stringOf } from "./values.js";

/** What a host accepts for one value. */
export interface Shape {
  /** Completes "must be …". */
  readonly expected: string;
  readonly accepts: (value: Value) => boolean;
  /** The words to suggest for a near miss. */
  readonly choices?: readonly string[];
  readonly fields?: ReadonlyMap<string, Shape>;
  readonly required?: readonly string[];
  /** The shape under every key outside `fields`, where the host reads those too. */
  readonly others?: Shape;
  /** The host ignores keys outside `fields`, where otherwise it refuses them. */
  readonly isOpen?: boolean;
  /** The shape of every item of a list, or every value of a mapping without `fields`. */
  readonly each?: Shape;
  /** The shape of each item of a list, by its position. */
  readonly items?: readonly Shape[];
  readonly isUnique?: boolean;
}

/** `name` is the path to the value, or for a key the path to its mapping. */
export type ShapeFault = { readonly name: string; readonly range: Range } & (
  | { readonly type: "invalid"; readonly value: Value; readonly shape: Shape }
  | { readonly type: "repeated"; readonly value: Value }
  | { readonly type: "missing"; readonly key: string; readonly parent: Mapping }
  | {
      readonly type: "unknown" | "ignored";
      readonly entry: Entry;
      readonly parent: Mapping;
      readonly fields: ReadonlyMap<string, Shape>;
    }
);

export type InvalidValue = Extract<ShapeFault, { type: "invalid" }>;
export type MissingKey = Extract<ShapeFault, { type: "missing" }>;
export type StrayKey = Extract<ShapeFault, { entry: Entry }>;

export function isStray(fault: ShapeFault): fault is StrayKey {
  return "entry" in fault;
}

/** Whether a host that checks the shape refuses the value over it. */
export function isRefusal({ type }: ShapeFault): boolean {
  return type !== "ignored";
}

/** Whether an entry's value, and all inside it, would be valid under a key of this shape. */
export function fitsShape(entry: Entry, shape: Shape): boolean {
  return ![...checkEntry(entry, shape)].some(({ type }) => type === "invalid");
}

export const anything: Shape = { expected: "anything", accepts: () => true };
export const boolean: Shape = { expected: "true or false", accepts: (value) => typeof scalarOf(value) === "boolean" };
export const string: Shape = { expected: "a string", accepts: (value) => stringOf(value) !== undefined };
/** For a host that takes every scalar as text. */
export const scalarAsText: Shape = { expected: "text", accepts: (value) => value.type === "scalar" };
export const nonEmptyString: Shape = { expected: "a non-empty string", accepts: (value) => Boolean(stringOf(value)) };
export const number = numberWhere("a number", () => true);
export const positiveNumber = numberWhere("a number above 0", (number) => number > 0);
export const positiveInteger = integerFrom(1);

/** TOML tells `1.0` from `1`, and so do its readers. */
export function integerFrom(least: number): Shape {
  const expected = least === 1 ? "a whole number above 0" : "a whole number";
  const { accepts } = numberWhere(expected, (number) => Number.isInteger(number) && number >= least);
  return { expected, accepts: (value) => accepts(value) && !isFloat(value) };
}

export function numberWhere(expected: string, test: (number: number) => boolean): Shape {
  return {
    expected,
    accepts(value) {
      const number = numberOf(value);
      return number !== undefined && Number.isFinite(number) && test(number);
    },
  };
}

export function stringWhere(expected: string, test: (text: string) => boolean): Shape {
  return {
    expected,
    accepts(value) {
      const text = stringOf(value);
      return text !== undefined && test(text);
    },
  };
}

/** The shape under a YAML library that has dates. */
export function notDate(shape: Shape): Shape {
  return { ...shape, accepts: (value) => shape.accepts(value) && !isDate(value) };
}

export function oneOf(choices: readonly string[]): Shape {
  return { ...stringWhere(listNames(choices), (text) => choices.includes(text)), choices };
}

export function listOf(each: Shape, options?: Pick<Shape, "isUnique">): Shape {
  return { expected: "a list", accepts: (value) => value.type === "list", each, ...options };
}

export function nonEmptyListOf(each: Shape, options?: Pick<Shape, "isUnique">): Shape {
  return { ...listOf(each, options), expected: "a non-empty list", accepts: (value) => itemsOf(value).length > 0 };
}

export function recordOf(each: Shape): Shape {
  return { expected: "an object", accepts: (value) => value.type === "mapping", each };
}

export function objectOf(fields: Record<string, Shape>, options?: Pick<Shape, "required" | "isOpen">): Shape {
  return { ...recordOf(anything), fields: new Map(Object.entries(fields)), ...options };
}

/** An object whose other keys the host passes over. */
export function openObject(fields: Record<string, Shape>, ...required: string[]): Shape {
  return objectOf(fields, { required, isOpen: true });
}

/** The same shape for each of the names in a text. */
export function all(names: string, shape: Shape): Record<string, Shape> {
  return Object.fromEntries(splitWords(names).map((name) => [name, shape]));
}

/** The inside of a value is checked by the last shape. */
export function either(first: Shape, last: Shape): Shape {
  const expected = `${first === boolean ? "true, false" : first.expected} or ${last.expected}`;
  return { ...last, expected, accepts: (value) => first.accepts(value) || last.accepts(value) };
}

/** The entry that was probably meant as `key`, which the mapping lacks. */
export function misspellingOf(mapping: Mapping, key: string): Entry | undefined {
  return mapping.entries.has(key) ? undefined : entriesOf(mapping).find((entry) => nearMiss(entry.key, [key]));
}

/** Such a key may hold a secret, so it is left out of a fault's name. */
const COMMAND_OR_URL = /[\s=]|:\/\//u;

function* checkMapping(mapping: Mapping, shape: Shape, name: string, range: Range): Generator<ShapeFault> {
  const { fields, each, required = [] } = shape;
  const misspelt = new Set<string | undefined>();
  for (const entry of mapping.entries.values()) {
    const field = fields ? (fields.get(entry.key) ?? shape.others) : each;
    if (field) {
      const step = COMMAND_OR_URL.test(entry.key) ? "…" : entry.key;
      yield* checkEntry(entry, field, name ? `${name}.${step}` : step);
    } else if (fields) {
      const type = shape.isOpen ? "ignored" : "unknown";
      yield { type, name, range: entry.keyRange, entry, parent: mapping, fields };
      if (!shape.isOpen) misspelt.add(nearMiss(entry.key, required));
    }
  }
  for (const key of required) {
    if (!mapping.entries.has(key) && !misspelt.has(key)) yield { type: "missing", name, range, key, parent: mapping };
  }
}

/** Every way in which a value differs from its shape. A missing key is reported at `nameRange`. */
export function* checkShape(value: Value, shape: Shape, name: string, nameRange = value.range): Generator<ShapeFault> {
  if (!shape.accepts(value)) {
    yield { type: "invalid", name, range: value.range[0] < value.range[1] ? value.range : nameRange, value, shape };
  } else if (value.type === "mapping") {
    yield* checkMapping(value, shape, name, nameRange);
  } else if (value.type === "list") {
    const seen = new Set<unknown>();
    for (const [index, item] of value.items.entries()) {
      if (shape.isUnique && seen.has(scalarOf(item))) yield { type: "repeated", name, range: item.range, value: item };
      else yield* checkShape(item, shape.items?.[index] ?? shape.each ?? anything, `${name}[${String(index)}]`);
      if (item.type === "scalar") seen.add(item.value);
    }
  }
}

export function checkEntry(entry: Entry, shape: Shape, name = entry.key): Generator<ShapeFault> {
  return checkShape(entry.value, shape, name, entry.keyRange);
}
