// What Claude Code keeps of a settings file. The checks and `resolve` both read this.
import { createMapping, type Entry, type Mapping, type Value } from "../../../../parsers/tree.js";
import { checkEntry, checkShape, type ShapeFault } from "../../../document/shape.js";
import { entriesOf, isNull, valueAt } from "../../../document/values.js";
import { derive } from "../../../project/cache.js";
import { findFatalConfigHooks } from "../hooks/shape.js";
import { MARKETPLACE_SOURCE, SETTINGS } from "./keys.js";

export type BadValue = Extract<ShapeFault, { type: "invalid" | "missing" }>;

const MARKETPLACE_KEYS = ["extraKnownMarketplaces", "additionalMarketplaces"];

function isBad(fault: ShapeFault): fault is BadValue {
  return fault.type === "invalid" || fault.type === "missing";
}

export function findBadValues(entry: Entry): BadValue[] {
  const setting = SETTINGS.get(entry.key);
  if (!setting || (setting.takesNull && isNull(entry.value))) return [];
  return [...checkEntry(entry, setting.shape)].filter(isBad);
}

export function marketplacesIn(settings: Value | undefined): [name: string, marketplace: Value][] {
  return MARKETPLACE_KEYS.flatMap((holder) =>
    entriesOf(valueAt(settings, holder)).map(({ key, value }): [string, Value] => [`${holder}.${key}`, value]),
  );
}

function findBadSources(settings: Value): BadValue[] {
  return marketplacesIn(settings).flatMap(([name, marketplace]) => {
    const source = valueAt(marketplace, "source");
    return source?.type === "mapping"
      ? [...checkShape(source, MARKETPLACE_SOURCE, `${name}.source`)].filter(isBad)
      : [];
  });
}

export function findFatalValuesOf(entry: Entry): BadValue[] {
  return SETTINGS.get(entry.key)?.isLenient ? [] : findBadValues(entry);
}

/** The values over which the whole file is lost. */
export function findFatalValues(settings: Value): BadValue[] {
  return [...entriesOf(settings).flatMap(findFatalValuesOf), ...findBadSources(settings)];
}

/** The settings less the keys that are dropped, or nothing if the file is lost. */
export const loadSettings = derive((settings: Mapping): Mapping | undefined => {
  if (findFatalValues(settings).length + findFatalConfigHooks(settings).length > 0) return undefined;
  const kept = entriesOf(settings).filter((entry) => findBadValues(entry).length === 0);
  return createMapping(kept, settings.range);
});
