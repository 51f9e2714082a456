// Edits to the `models` block. What they add is laid out like what is there.
import type { Entry, Mapping, Value } from "../../../parsers/tree.js";
import { applyEdits, indentAt, replaceWord, type Edit } from "../../document/edits.js";
import {
  addMembers,
  layoutOf,
  nested,
  removeMembers,
  writeMember,
  writeObject,
  writeValue,
  type Layout,
} from "../../document/json-edits.js";
import { entriesOf, mappingOf, valueAt } from "../../document/values.js";
import type { JsonSource } from "../shared/host.js";
import type { Block, Resolved } from "./block.js";
import { aliasOfOldId, movableDefault } from "./legacy.js";
import { DEFAULT_STAGE, SHIPPED_DEFAULT, stagesOf, type Field } from "./stages.js";

/** The layout of a member's value, or the one that it would have if it were an object. */
function layoutWithin(text: string, value: Value | undefined, outer: Layout): Layout {
  return value?.type === "mapping" ? layoutOf(text, value, outer) : nested(outer);
}

/** Replaces a block that an old CLI wrote with the one that PHARN ships. */
export function writeShippedBlock(text: string, models: Mapping, skillsVersion: string | undefined): Edit {
  const oldStages = valueAt(models, "stages");
  const modelsLayout = layoutOf(text, models);
  const stagesLayout = layoutWithin(text, oldStages, modelsLayout);
  const entryLayout = layoutWithin(text, entriesOf(oldStages)[0]?.value, stagesLayout);

  const installed = stagesOf(skillsVersion).filter(({ shipped }) => shipped);
  const entries = [{ name: DEFAULT_STAGE, shipped: SHIPPED_DEFAULT.model }, ...installed].map(({ name, shipped }) =>
    writeMember(name, writeValue({ ...SHIPPED_DEFAULT, model: shipped }, entryLayout), stagesLayout),
  );
  const stages = writeMember("stages", writeObject(entries, stagesLayout), modelsLayout);
  return { range: models.range, text: writeObject([stages], modelsLayout) };
}

function aliasEdits(text: string, entries: readonly Entry[]): Edit[] {
  return entries.flatMap(({ value }) => {
    const model = valueAt(value, "model");
    const alias = aliasOfOldId(model);
    return model && alias ? replaceWord(text, model.range, alias) : [];
  });
}

/** The text of `default`, with its id converted, indented for an object that is laid out as `target`. */
function rewriteDefault(text: string, moved: Entry, target: Layout): string {
  const extraIndent = target.gap.split("\n")[1]?.slice(indentAt(text, moved.range[0]).length) ?? "";
  return applyEdits(text, aliasEdits(text, [moved]), moved.range).replace(/\n(?![\r\n])/gu, `\n${extraIndent}`);
}

function moveDefault({ text, json }: JsonSource, models: Mapping, moved: Entry): Edit[] | undefined {
  const stages = valueAt(models, "stages");
  const outer = layoutOf(text, models);
  const inner = layoutWithin(text, stages, outer);
  const member = rewriteDefault(text, moved, inner);
  const newStages = writeObject([member], inner);
  const stagesMember = writeMember("stages", newStages, outer);
  if (!stages && models.written.at(-1) === moved) return [{ range: moved.range, text: stagesMember }];

  const removal = removeMembers(json, models, [DEFAULT_STAGE]);
  if (!removal) return undefined;
  if (!stages) return [...removal, addMembers(models, [stagesMember], outer)];
  if (stages.type === "mapping") return [...removal, addMembers(stages, [member], inner, "first")];
  return [...removal, { range: stages.range, text: newStages }];
}

/** Upstream's conversion: `default` moves into `stages` and the old ids become aliases. All else stays byte for byte. */
export function convertBlock(file: JsonSource, models: Mapping): Edit[] | undefined {
  const inPlace = aliasEdits(file.text, entriesOf(valueAt(models, "stages")));
  const moved = movableDefault(models);
  if (!moved) return inPlace;
  // Of two `default` keys only one could move, and deleting the other is not ours to do.
  if (models.repeatedKeys?.has(DEFAULT_STAGE)) return undefined;
  const move = moveDefault(file, models, moved);
  return move && [...move, ...inPlace];
}

/** Changing `default` would move other stages too, so a stage that falls to it gets an entry of its own. */
export function setStageField(
  text: string,
  { stages }: Block,
  { stage, entry, viaDefault, model, effort }: Resolved,
  field: Field,
  value: string,
): Edit | undefined {
  const current = valueAt(entry.value, field);
  if (!viaDefault) return current && replaceWord(text, current.range, value);
  const layout = layoutOf(text, stages);
  const fields = writeValue({ model, effort, [field]: value }, layoutWithin(text, entry.value, layout));
  return addMembers(stages, [writeMember(stage.name, fields, layout)], layout);
}

/** Writes `models.stages` where it is absent or null. */
export function writeStages(text: string, root: Mapping, stages: object): Edit | undefined {
  const models = valueAt(root, "models");
  const rootLayout = layoutOf(text, root);
  const modelsLayout = layoutWithin(text, models, rootLayout);
  const nullStages = valueAt(models, "stages");
  if (nullStages) return { range: nullStages.range, text: writeValue(stages, nested(modelsLayout)) };

  const block = writeValue({ stages }, modelsLayout);
  if (!models) return addMembers(root, [writeMember("models", block, rootLayout)], rootLayout);
  // Another key, such as a misspelt `stage`, may be the block that was meant.
  return mappingOf(models)?.entries.size ? undefined : { range: models.range, text: block };
}
