// What Claude Code keeps of a settings file. The checks and `resolve` both read this.
import { createMapping, type Entry, type Mapping, type Value } from "../../../../parsers/tree.js";
import { checkEntry, checkShape, objectOf, stringWhere, type ShapeFault } from "../../../document/shape.js";
import { entriesOf, isNull, valueAt } from "../../../document/values.js";
import { derive } from "../../../project/cache.js";
import { findFatalConfigHooks } from "../hooks/shape.js";
import { SETTINGS } from "./keys.js";

export type BadValue = Extract<ShapeFault, { type: "invalid" | "missing" }>;

const MARKETPLACE_KEYS = ["extraKnownMarketplaces", "additionalMarketplaces"];

/** Claude Code has more kinds than it documents, so only the one that it is known to refuse is refused here. */
const MARKETPLACE_SOURCE = objectOf(
  { source: stringWhere("a kind such as `github`, `git`, `url` or `directory`", (kind) => kind !== "local") },
  { isOpen: true },
);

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

/** The values over which the whole file is lost. */
export function findFatalValues(settings: Value): BadValue[] {
  const strict = entriesOf(settings).filter(({ key }) => SETTINGS.get(key)?.isLenient === false);
  return [...strict.flatMap(findBadValues), ...findBadSources(settings)];
}

/** The settings less the keys that are dropped, or nothing if the file is lost. */
export const loadSettings = derive((settings: Mapping): Mapping | undefined => {
  if (findFatalValues(settings).length + findFatalConfigHooks(settings).length > 0) return undefined;
  const kept = entriesOf(settings).filter((entry) => findBadValues(entry).length === 0);
  return createMapping(kept, settings.range);
});
