import type { Entry, Mapping, Value } from "../../../parsers/tree.js";
import { anything, checkEntry, isRefusal, recordOf, type ShapeFault } from "../../document/shape.js";
import { entryAt, isNull, mappingOf, stringOf, valueAt } from "../../document/values.js";
import { DEFAULT_STAGE, ENTRY, hasStage, stageKeysOf, type Field, type StageFacts } from "./stages.js";

const OBJECT = recordOf(anything);

export function skillsVersionOf(root: Value | undefined): string | undefined {
  return stringOf(valueAt(root, "skillsVersion"));
}

/** Whether upstream's checker finds nothing to check, and so passes. */
export function isSwitchedOff(root: Mapping): boolean {
  const models = valueAt(root, "models");
  const stages = valueAt(models, "stages");
  return !models || isNull(models) || (models.type === "mapping" && (!stages || isNull(stages)));
}

/** Everything that upstream's `validate` refuses. An `unknown` fault is a stage; an `ignored` one passes. */
export function* validateBlock(root: Mapping): Generator<ShapeFault> {
  const models = entryAt(root, "models");
  if (!models || isSwitchedOff(root)) return;
  const stages = entryAt(models.value, "stages");
  const name = stages ? "models.stages" : "models";
  const parent = mappingOf(stages?.value);
  if (!stages || !parent) {
    yield* checkEntry(stages ?? models, OBJECT, name);
    return;
  }
  if (!parent.entries.has(DEFAULT_STAGE)) {
    yield { type: "missing", name, range: stages.keyRange, key: DEFAULT_STAGE, parent };
  }
  const fields = new Map(stageKeysOf(skillsVersionOf(root)).map((key) => [key, ENTRY]));
  for (const entry of parent.entries.values()) {
    if (fields.has(entry.key)) yield* checkEntry(entry, ENTRY, `${name}.${entry.key}`);
    else yield { type: "unknown", name, range: entry.keyRange, entry, parent, fields };
  }
}

/** A block that upstream accepts and holds the commands to. */
export interface ModelsBlock {
  readonly stagesEntry: Entry;
  readonly stages: Mapping;
  readonly defaultEntry: Entry;
  readonly skillsVersion?: string;
}

export function readValidBlock(root: Value | undefined): ModelsBlock | undefined {
  const stagesEntry = entryAt(root, "models", "stages");
  const stages = mappingOf(stagesEntry?.value);
  const defaultEntry = entryAt(stages, DEFAULT_STAGE);
  if (root?.type !== "mapping" || !stagesEntry || !stages || !defaultEntry) return undefined;
  const isValid = ![...validateBlock(root)].some(isRefusal);
  return isValid ? { stagesEntry, stages, defaultEntry, skillsVersion: skillsVersionOf(root) } : undefined;
}

export interface Resolved extends Record<Field, string> {
  readonly stage: StageFacts;
  /** The stage's own entry, or `default`. It is taken whole, never merged. */
  readonly entry: Entry;
  readonly viaDefault: boolean;
  /** Whether the stage's command must exist. */
  readonly isRequired: boolean;
}

export function resolveStage({ stages, defaultEntry, skillsVersion }: ModelsBlock, stage: StageFacts): Resolved {
  const own = stages.entries.get(stage.name);
  const entry = own ?? defaultEntry;
  const field = (key: Field): string => stringOf(valueAt(entry.value, key)) ?? "";
  const isRequired = own !== undefined || hasStage(stage, skillsVersion) === true;
  return { stage, entry, viaDefault: !own, isRequired, model: field("model"), effort: field("effort") };
}
