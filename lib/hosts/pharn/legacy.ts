// The `models` block that PHARN's CLI wrote up to 0.6.0, and upstream's conversion of it.
import type { Entry, Mapping, Value } from "../../../parsers/tree.js";
import { applyEdits, indentAt, replaceWord, type Edit } from "../../document/edits.js";
import { addMember, layoutOf, nested, removeMembers, writeObject, writeValue } from "../../document/json-edits.js";
import { entriesOf, entryAt, isNull, stringOf, toPlain, valueAt } from "../../document/values.js";
import { DEFAULT_STAGE, hasStage, SHIPPED_DEFAULT, STAGES } from "./stages.js";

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
  return OLD_DEFAULTS.includes(JSON.stringify(toPlain(models)));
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

export function writeShippedBlock(
  text: string,
  root: Mapping,
  models: Mapping,
  skillsVersion: string | undefined,
): Edit {
  const entries = STAGES.filter((stage) => stage.shipped && hasStage(stage, skillsVersion) !== false).map(
    ({ name, shipped }) => [name, { ...SHIPPED_DEFAULT, model: shipped }] as const,
  );
  const stages = { [DEFAULT_STAGE]: SHIPPED_DEFAULT, ...Object.fromEntries(entries) };
  return { range: models.range, text: writeValue({ stages }, layoutOf(text, root)) };
}

function aliasEdits(text: string, entries: readonly Entry[]): Edit[] {
  return entries.flatMap(({ value }) => {
    const model = valueAt(value, "model");
    const alias = aliasOfOldId(model);
    return model && alias ? replaceWord(text, model.range, alias) : [];
  });
}

function moveDefault(text: string, models: Mapping, moved: Entry): Edit[] | undefined {
  const stages = valueAt(models, "stages");
  const outer = layoutOf(text, models);
  const inner = stages?.type === "mapping" && stages.written.length > 0 ? layoutOf(text, stages) : nested(outer);
  const extraIndent = inner.gap.split("\n")[1]?.slice(indentAt(text, moved.range[0]).length) ?? "";
  const member = applyEdits(text, aliasEdits(text, [moved]), moved.range).replace(/\n(?![\r\n])/gu, `\n${extraIndent}`);
  const newStages = writeObject([member], inner);

  const stagesMember = `"stages"${outer.colon}${newStages}`;
  if (!stages && models.written.at(-1) === moved) return [{ range: moved.range, text: stagesMember }];
  const removal = removeMembers(text, models, [DEFAULT_STAGE]);
  if (!removal) return undefined;
  if (!stages) return [...removal, addMember(text, models, stagesMember, "last")];
  const hasMembers = stages.type === "mapping" && stages.written.length > 0;
  return [...removal, hasMembers ? addMember(text, stages, member, "first") : { range: stages.range, text: newStages }];
}

/** Moves `default` into `stages` and turns the old ids into aliases. All else stays byte for byte. */
export function convertBlock(text: string, models: Mapping): Edit[] | undefined {
  const inPlace = aliasEdits(text, entriesOf(valueAt(models, "stages")));
  const moved = movableDefault(models);
  if (!moved) return inPlace;
  // Of two `default` keys only one could move, and deleting the other is not ours to do.
  if (models.written.filter(({ key }) => key === DEFAULT_STAGE).length > 1) return undefined;
  const move = moveDefault(text, models, moved);
  return move && [...move, ...inPlace];
}
