// The `models` block that PHARN's CLI wrote up to 0.6.0.
import type { Entry, Mapping, Value } from "../../../parsers/tree.js";
import { entriesOf, entryAt, isNull, shadowedEntries, stringOf, toPlain, valueAt } from "../../document/values.js";
import { DEFAULT_STAGE } from "./stages.js";

const OLD_IDS = new Map([
  ["opus-4-8", "opus"],
  ["sonnet-5", "sonnet"],
  ["fable-5", "fable"],
  ["haiku-4-5", "haiku"],
]);

/** The blocks that old CLIs wrote, as compact JSON. Key order counts: a reordered block has been edited. */
const OLD_DEFAULTS = [
  { model: "opus-4-8", effort: "high" },
  { model: "fable-5", effort: "max" },
].map((review) =>
  JSON.stringify({
    default: { model: "sonnet-5", effort: "high" },
    stages: { plan: { model: "opus-4-8", effort: "max" }, review },
  }),
);

export function aliasOfOldId(value: Value | undefined): string | undefined {
  return OLD_IDS.get(stringOf(value) ?? "");
}

export function isOldDefault(models: Mapping): boolean {
  // A repeated key is an edit too, though it leaves no trace in the value.
  const [repeated] = shadowedEntries(models);
  return !repeated && OLD_DEFAULTS.includes(JSON.stringify(toPlain(models)));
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
