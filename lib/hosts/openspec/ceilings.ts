import type { Entry, Value } from "../../../parsers/tree.js";
import { nearMiss } from "../../document/near-miss.js";
import { entriesOf, numberOf } from "../../document/values.js";
import { isAcceptedAt, shapeAt } from "./schema.js";

/** The keys that hold ceilings. A change that sets one replaces it whole. */
export const CEILING_GROUPS: readonly string[] = ["budget", "timeout"];

/** The key of `budget` that holds one ceiling for each unit of cost. */
export const PER_UNIT = "maxCost";

/** A stage's ceiling may not exceed the whole run's. */
const ORDERED = [
  { stage: "maxStageCostUsd", total: "maxCostUsd" },
  { stage: "maxStageTokens", total: "maxTokens" },
  { stage: "maxStageSeconds", total: "maxRunSeconds" },
];

export interface Ceiling {
  /** Its key, or `maxCost.<unit>`. */
  readonly name: string;
  readonly entry: Entry;
  readonly limit: number;
  /** For one under `maxCost`: its unit as the harness compares it. */
  readonly unit?: string;
}

function ceilingKeysOf(group: string): string[] {
  return [...(shapeAt(group)?.fields?.keys() ?? [])];
}

export function normalizeUnit(unit: string): string {
  return unit.trim().toLowerCase();
}

/** The ceilings in a group's value that the loader knows and accepts. */
export function ceilingsIn(group: string, holder: Value | undefined): Ceiling[] {
  const read = (entry: Entry, ...path: string[]): Ceiling[] => {
    const limit = numberOf(entry.value);
    const isValid = limit !== undefined && isAcceptedAt([group, ...path], entry.value);
    return isValid ? [{ name: path.join("."), entry, limit }] : [];
  };
  return entriesOf(holder).flatMap((entry) =>
    entry.key === PER_UNIT
      ? entriesOf(entry.value)
          .flatMap((perUnit) => read(perUnit, PER_UNIT, perUnit.key))
          .map((ceiling) => ({ ...ceiling, unit: normalizeUnit(ceiling.entry.key) }))
          .filter(({ unit }) => unit !== "")
      : read(entry, entry.key),
  );
}

/** The pairs in which a stage may use more than the whole run. */
export function findInversions(ceilings: readonly Ceiling[]): Record<"stage" | "total", Ceiling>[] {
  return ORDERED.flatMap((names) => {
    const [stage, total] = [names.stage, names.total].map((key) => ceilings.find(({ name }) => name === key));
    return stage && total && stage.limit > total.limit ? { stage, total } : [];
  });
}

/** The ceiling that a key names or misspells. */
export function ceilingMeantBy(group: string, key: string): string | undefined {
  return nearMiss(key.replace(/Secs?$/u, "Seconds"), ceilingKeysOf(group));
}

/** Whether an unknown key in `budget` or `timeout` was meant as a limit, and not as a note. */
export function looksLikeCeiling(group: string, { key, value }: Entry): boolean {
  return (
    CEILING_GROUPS.includes(group) &&
    (/^max/iu.test(key) || numberOf(value) !== undefined || ceilingMeantBy(group, key) !== undefined)
  );
}
