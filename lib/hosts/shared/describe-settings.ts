// Single settings that bear on what runs, read from a host's table of them.
import type { Value } from "../../../parsers/tree.js";
import { entriesOf, itemsOf, scalarOf, stringsOf, toPlain, valueAt } from "../../document/values.js";
import { outlineCommand, outlineName } from "./outline.js";
import { offsetsIn, type Part } from "./parts.js";

/** Turns a setting's value into parts. `name` is its dotted key. */
export type Describe = (name: string, value: Value) => Part[];

function settingPart(name: string, value: Value, shown: string | undefined, rest?: Partial<Part>): Part {
  const hidden = { value: toPlain(value) };
  // A table is ranked as a whole, which says nothing of its keys.
  const source = value.type === "scalar" ? offsetsIn(value) : undefined;
  return { kind: "settings", name, details: { value: shown }, hidden, source, ...rest };
}

function outlineValue(value: Value): string {
  return value.type === "scalar" ? outlineName(String(value.value)) : "…";
}

/** It gives no power, as a model does not. */
export const choice: Describe = (name, value) => [settingPart(name, value, outlineValue(value))];

function toggle(whenOn: number, whenOff: number): Describe {
  return (name, value) => [
    settingPart(name, value, outlineValue(value), { power: scalarOf(value) === false ? whenOff : whenOn }),
  ];
}

/** Unless it is `false`, it lets more happen. */
export const grant = toggle(1, 0);
/** Unless it is `false`, it lets less happen. */
export const guard = toggle(-1, 0);
/** It is on by default, and `false` lets less happen. */
export const defaultGrant = toggle(0, -1);

export const command: Describe = (name, value) => [
  settingPart(name, value, outlineCommand(stringsOf(value).join(" ")), { power: 1, runsCode: true }),
];

/** A command that prints a credential. The credential itself may stand there, so nothing is shown. */
export const credentialCommand: Describe = (name, value) => [
  settingPart(name, value, undefined, { power: 1, runsCode: true }),
];

/** Only what it names may be used, so to lose it or to name something else is a gain in power. */
export function limitPart(name: string, names: readonly string[], outline = outlineName): Part {
  const only = names.toSorted();
  const details = { value: only.map(outline).join(", ") || "(empty)" };
  return { kind: "settings", name, details, hidden: { value: only }, power: -1, tools: { only } };
}

export function limit(outline = outlineName): Describe {
  return (name, value) => [{ ...limitPart(name, stringsOf(value), outline), source: offsetsIn(value) }];
}

/** A list in which each item has this power. */
export function eachItem(power: number, outline = outlineName): Describe {
  return (name, list) =>
    itemsOf(list).map((item) =>
      settingPart(name, item, outline(stringsOf(item)[0] ?? ""), { power, identity: JSON.stringify(toPlain(item)) }),
    );
}

export function eachEntry(describe: Describe): Describe {
  return (name, mapping) =>
    entriesOf(mapping).flatMap(({ key, value }) => describe(`${name}.${outlineName(key)}`, value));
}

export function settingParts(root: Value | undefined, table: Readonly<Record<string, Describe>>): Part[] {
  return Object.entries(table).flatMap(([name, describe]) => {
    const value = valueAt(root, ...name.split("."));
    return !value || scalarOf(value) === null ? [] : describe(name, value);
  });
}
