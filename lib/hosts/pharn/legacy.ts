// The `models` block that PHARN's CLI wrote up to 0.6.0.
import type { Entry, Value } from "../../../parsers/tree.js";
import type { InvalidValue } from "../../document/shape.js";
import { entriesOf, entryAt, isNull, stringOf, valueAt } from "../../document/values.js";
import { DEFAULT_STAGE } from "./stages.js";

const OLD_IDS = new Map([
  ["opus-4-8", "opus"],
  ["sonnet-5", "sonnet"],
  ["fable-5", "fable"],
  ["haiku-4-5", "haiku"],
]);

export function aliasOfOldId(value: Value | undefined): string | undefined {
  return OLD_IDS.get(stringOf(value) ?? "");
}

/** `models.default`, if `stages` has room for it. */
export function movableDefault(models: Value | undefined): Entry | undefined {
  const stages = valueAt(models, "stages");
  const hasRoom = !stages || isNull(stages) || (stages.type === "mapping" && !stages.entries.has(DEFAULT_STAGE));
  return hasRoom ? entryAt(models, DEFAULT_STAGE) : undefined;
}

/** The entries of `stages` as they will be once converted. */
export function convertedEntries(models: Value | undefined): Entry[] {
  return [movableDefault(models) ?? [], entriesOf(valueAt(models, "stages"))].flat();
}

export function isOldFormat(models: Value | undefined): boolean {
  return (
    movableDefault(models) !== undefined ||
    convertedEntries(models).some(({ value }) => aliasOfOldId(valueAt(value, "model")))
  );
}

/** Whether a refused value is a model that the conversion respells. */
export function isOldId({ name, value }: InvalidValue): boolean {
  return name.endsWith(".model") && aliasOfOldId(value) !== undefined;
}
