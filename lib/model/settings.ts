// Single settings and permission rules that bear on what runs, for `status` and `diff`.
import type { Value } from "../../parsers/tree.js";
import { entriesOf, isNull, itemsOf, oneOrMany, scalarOf, stringOf, stringsOf, valueAt } from "../document/values.js";
import type { Thing } from "./definition.js";
import { outlineCommand, outlineName } from "./outline.js";

export interface PermissionRule extends Thing {
  readonly type: "PermissionRule";
  readonly action: "allow" | "ask" | "deny";
  /** As `Tool(pattern)`. It may hold a secret. */
  readonly text: string;
  /** How to show it, where that is not its outline. */
  readonly shown?: string;
  /** The value in which it is written, if a change to that says all about the change in power. */
  readonly value?: Value;
  /** It takes something out of a restriction. */
  readonly isException?: boolean;
  /** Its owner is built into the host, and so runs on when its definition is gone. */
  readonly hasBuiltInOwner?: boolean;
}

export interface Setting extends Thing {
  readonly type: "Setting";
  readonly kind: "setting" | "mode" | "variable";
  /** Its dotted key. */
  readonly name: string;
  /** It may hold a secret. */
  readonly value: Value;
  /** What is safe to print of the value. */
  readonly shown?: string;
  /** It is one item of a list, and is known by its value. */
  readonly isItem?: boolean;
  /** Above 0 it lets more happen than its absence would, and below 0 less. */
  readonly power?: number;
  /** It runs something, so any change to it may be a gain in power. */
  readonly runsCode?: boolean;
  /** Only these may be used. */
  readonly only?: readonly string[];
}

/** What a setting's value means. A list or a table may be several settings. */
export type Meaning = (name: string, value: Value) => Setting[];

function setting(name: string, value: Value, details: Partial<Setting>): Setting {
  return { type: "Setting", kind: "setting", name, value, extent: value.range, ...details };
}

function outlineValue(value: Value): string {
  return value.type === "scalar" ? outlineName(String(value.value)) : "…";
}

/** It gives no power, as a model does not. */
export const choice: Meaning = (name, value) => [setting(name, value, { shown: outlineValue(value) })];

function toggle(whenOn: number, whenOff: number): Meaning {
  return (name, value) => [
    setting(name, value, { shown: outlineValue(value), power: scalarOf(value) === false ? whenOff : whenOn }),
  ];
}

/** Unless it is `false`, it lets more happen. */
export const grant = toggle(1, 0);
/** Unless it is `false`, it lets less happen. */
export const guard = toggle(-1, 0);
/** It is on by default, and `false` lets less happen. */
export const defaultGrant = toggle(0, -1);

export const command: Meaning = (name, value) => [
  setting(name, value, { shown: outlineCommand(stringsOf(value).join(" ")), power: 1, runsCode: true }),
];

/** A command that prints a credential. The credential itself may stand there, so nothing is shown. */
export const credentialCommand: Meaning = (name, value) => [setting(name, value, { power: 1, runsCode: true })];

/** Only what it names may be used, so to lose it or to name something else is a gain in power. */
export function limit(outline = outlineName, namesIn = stringsOf): Meaning {
  return (name, value) => {
    const only = namesIn(value).toSorted();
    return [setting(name, value, { shown: only.map(outline).join(", ") || "(empty)", power: -1, only })];
  };
}

/** A list in which each item has this power. */
export function eachItem(power: number, outline = outlineName): Meaning {
  return (name, list) =>
    itemsOf(list).map((item) => setting(name, item, { shown: outline(stringsOf(item)[0] ?? ""), power, isItem: true }));
}

export function eachEntry(meaning: Meaning): Meaning {
  return (name, mapping) =>
    entriesOf(mapping).flatMap(({ key, value }) => meaning(`${name}.${outlineName(key)}`, value));
}

/** `powers` has the modes, with how much looser each is than the default. Any other has no rank. */
export function mode(powers: Readonly<Record<string, number>>): Meaning {
  return (name, value) => {
    const shown = stringOf(value) ?? (value.type === "mapping" ? "(table)" : "(not a name)");
    const power = Object.hasOwn(powers, shown) ? powers[shown] : undefined;
    return [
      setting(name.replace(/.*\./u, ""), value, {
        kind: "mode",
        shown: power === undefined ? outlineValue(value) : shown,
        power,
        offBecause: power === undefined ? "there is no such mode" : undefined,
      }),
    ];
  };
}

export const variables: Meaning = (_, mapping) =>
  entriesOf(mapping).map(({ key, value }) => setting(key, value, { kind: "variable" }));

/** A list of permission rules. */
export function rulesIn(list: Value | undefined, action: PermissionRule["action"]): PermissionRule[] {
  return oneOrMany(list).flatMap((value) => {
    const text = stringOf(value);
    return text === undefined ? [] : { type: "PermissionRule", action, text, value, extent: value.range };
  });
}

/** The settings of a table that a file has. */
export function readSettings(
  root: Value | undefined,
  table: Readonly<Record<string, Meaning>>,
  owner?: string,
): Setting[] {
  return Object.entries(table).flatMap(([name, meaning]) => {
    const value = valueAt(root, ...name.split("."));
    return !value || isNull(value) ? [] : meaning(name, value).map((one) => ({ ...one, owner }));
  });
}
