// What Claude Code keeps of a settings file.
import { createMapping, type Entry, type Mapping, type Value } from "../../../../parsers/tree.js";
import { checkEntry, isRefusal, type ShapeFault } from "../../../document/shape.js";
import { entriesOf, entryAt, isNull, valueAt } from "../../../document/values.js";
import type { Loss } from "../../../model/fault.js";
import { derive } from "../../../project/cache.js";
import { hasFatalJsonHooks } from "../hooks/loading.js";
import { FORGIVEN, LENIENT, MARKETPLACE_SOURCE, settingsShape, TAKING_NULL } from "./keys.js";

export const LOSES_SETTINGS: Loss = {
  effect: "notLoaded",
  does: "ignores the whole file, with its deny rules and hooks",
};

const MARKETPLACE_KEYS = ["extraKnownMarketplaces", "additionalMarketplaces"];

export function findBadValues(entry: Entry): ShapeFault[] {
  const shape = settingsShape().fields?.get(entry.key);
  if (!shape || (TAKING_NULL.includes(entry.key) && isNull(entry.value))) return [];
  return [...checkEntry(entry, shape)].filter(isRefusal);
}

/** The `source` of each marketplace that the settings add. */
export function marketplaceSourcesIn(settings: Value): { name: string; source: Entry }[] {
  return MARKETPLACE_KEYS.flatMap((holder) =>
    entriesOf(valueAt(settings, holder)).flatMap(({ key, value }) => {
      const source = entryAt(value, "source");
      return source ? { name: `${holder}.${key}.source`, source } : [];
    }),
  );
}

export function isForgiven({ name }: ShapeFault): boolean {
  return FORGIVEN.includes(name.replace(/\[.*/su, ""));
}

export function findFatalValuesOf(entry: Entry): ShapeFault[] {
  return LENIENT.includes(entry.key) ? [] : findBadValues(entry).filter((fault) => !isForgiven(fault));
}

/** The values over which the whole file is lost. */
export function findFatalValues(settings: Value): ShapeFault[] {
  const inSources = marketplaceSourcesIn(settings).flatMap(({ name, source }) =>
    source.value.type === "mapping" ? [...checkEntry(source, MARKETPLACE_SOURCE, name)].filter(isRefusal) : [],
  );
  return [...entriesOf(settings).flatMap(findFatalValuesOf), ...inSources];
}

/** The settings less the keys that are dropped, or nothing if the file is lost. */
export const loadSettings = derive((settings: Mapping): Mapping | undefined => {
  if (findFatalValues(settings).length > 0 || hasFatalJsonHooks(settings)) return undefined;
  const kept = entriesOf(settings).filter((entry) => findBadValues(entry).every(({ name }) => name !== entry.key));
  return createMapping(kept, settings.range);
});
