// What Claude Code keeps of a settings file.
import { createMapping, type Entry, type Mapping, type Value } from "../../../../parsers/tree.js";
import { checkEntry, checkShape, isRefusal, string, type ShapeFault } from "../../../document/shape.js";
import { entriesOf, isNull, stringOf, valueAt } from "../../../document/values.js";
import type { Loss } from "../../../model/fault.js";
import { derive } from "../../../project/cache.js";
import { hasFatalJsonHooks } from "../hooks/loading.js";
import { LENIENT, marketplaceShape, settingsShape, SOURCE_KIND, TAKING_NULL } from "./keys.js";

export const LOSES_SETTINGS: Loss = {
  effect: "notLoaded",
  does: "ignores the whole file, with its deny rules and hooks",
};

/** Where settings depart from their shape. */
export const faultsIn = derive((settings: Value) =>
  [...checkShape(settings, settingsShape(), "")].filter(
    (fault) => !(fault.type === "invalid" && isNull(fault.value) && TAKING_NULL.includes(fault.name)),
  ),
);

/** Whether a fault is at a dotted path, or below it. */
export function liesIn({ name }: ShapeFault, path: string): boolean {
  return name === path || name.startsWith(`${path}.`) || name.startsWith(`${path}[`);
}

/** What is wrong with each marketplace that the settings add. */
export function marketplaceFaultsIn(settings: Value): { entry: Entry; faults: ShapeFault[] }[] {
  return ["extraKnownMarketplaces", "additionalMarketplaces"].flatMap((holder) =>
    entriesOf(valueAt(settings, holder)).map((entry) => {
      const shape = marketplaceShape(stringOf(valueAt(entry.value, "source", "source")));
      return { entry, faults: [...checkEntry(entry, shape, `${holder}.${entry.key}`)].filter(isRefusal) };
    }),
  );
}

export function isUnknownKindOfSource(fault: ShapeFault): boolean {
  return fault.type === "invalid" && fault.shape === SOURCE_KIND && string.accepts(fault.value);
}

/** The values over which the whole file is lost. */
export function findFatalValues(settings: Value): ShapeFault[] {
  return [
    ...faultsIn(settings).filter((fault) => isRefusal(fault) && !LENIENT.some((path) => liesIn(fault, path))),
    ...marketplaceFaultsIn(settings).flatMap(({ faults }) => faults.filter(isUnknownKindOfSource)),
  ];
}

/** Whether a top-level key is dropped over its value. */
export function isDropped(settings: Value, { key }: Entry): boolean {
  return faultsIn(settings).some((fault) => fault.name === key && isRefusal(fault));
}

/** The settings less the keys that are dropped, or nothing if the file is lost. */
export const loadSettings = derive((settings: Mapping): Mapping | undefined => {
  if (findFatalValues(settings).length > 0 || hasFatalJsonHooks(settings)) return undefined;
  const kept = entriesOf(settings).filter((entry) => !LENIENT.includes(entry.key) || !isDropped(settings, entry));
  return createMapping(kept, settings.range);
});
