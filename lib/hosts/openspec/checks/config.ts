// What the loader refuses in a file's own keys and values.
import type { Mapping, Value } from "../../../../parsers/tree.js";
import { nearMiss } from "../../../document/near-miss.js";
import { checkShape, misspellingOf } from "../../../document/shape.js";
import { listNames } from "../../../document/text.js";
import { describe, entriesOf, entryAt, itemsOf, valueAt } from "../../../document/values.js";
import { defineRefusal, type Faults } from "../../shared/check.js";
import { describeInvalid, suggestRenaming } from "../../shared/suggestions.js";
import { CEILING_GROUPS, ceilingsIn, findInversions, normalizeUnit, PER_UNIT } from "../ceilings.js";
import { taskEntries } from "../entries.js";
import { CHANGE_NAME, type HarnessFile } from "../files.js";
import { AGENT_STAGES, changeOnlySettingsIn, HARNESS, TASK_NUMBER } from "../schema.js";

const TYPES = [
  "harnessNotAnObject",
  "refusedValue",
  "missingHarnessKey",
  "repeatedItem",
  "unknownHarnessKey",
  "strayStage",
  "aboveTotal",
  "blankUnit",
  "taskNumber",
  "stepPosition",
  "changeName",
] as const;

function* checkKeysAndValues(text: string, root: Value): Faults<typeof TYPES> {
  for (const fault of checkShape(root, HARNESS, "")) {
    const { range, name } = fault;
    if (fault.type === "invalid") {
      yield { type: name ? "refusedValue" : "harnessNotAnObject", ...describeInvalid(text, fault) };
    } else if (fault.type === "repeated") {
      yield { type: "repeatedItem", range, data: { name, actual: describe(fault.value) } };
    } else if (fault.type === "missing") {
      const { key, parent } = fault;
      const misspelt = misspellingOf(parent, key);
      const suggest = misspelt && suggestRenaming(text, parent, misspelt, key);
      yield { type: "missingHarnessKey", range: misspelt?.keyRange ?? range, data: { name, key }, suggest };
    } else if (fault.type === "unknown") {
      const { entry, parent, accepted } = fault;
      const { key } = entry;
      if (name === "" && AGENT_STAGES.includes(key)) yield { type: "strayStage", range, data: { key } };
      else {
        const suggest = suggestRenaming(text, parent, entry, nearMiss(key, accepted));
        yield { type: "unknownHarnessKey", range, data: { key, accepted: listNames(accepted) }, suggest };
      }
    }
  }
}

function* checkCeilingOrder(root: Value): Faults<typeof TYPES> {
  const ceilings = CEILING_GROUPS.flatMap((group) => ceilingsIn(group, valueAt(root, group)));
  for (const { stage, total } of findInversions(ceilings)) {
    const data = { stage: stage.name, total: total.name, limit: total.limit };
    yield { type: "aboveTotal", range: stage.entry.value.range, data };
  }
}

function* checkStepPosition(step: Mapping): Faults<typeof TYPES> {
  const [before, after] = ["before", "after"].map((key) => entryAt(step, key));
  const isMisspelt = ["before", "after"].some((key) => misspellingOf(step, key));
  if (before && after) yield { type: "stepPosition", range: after.keyRange };
  else if (!before && !after && !isMisspelt) yield { type: "stepPosition", range: step.range };
}

export const checkConfig = defineRefusal(TYPES, function* ({ text, change, json: { root } }: HarnessFile) {
  if (!root) return;
  if (change !== undefined && !CHANGE_NAME.test(change)) {
    yield { type: "changeName", range: [root.range[0], root.range[0] + 1], data: { name: change } };
  }
  yield* checkKeysAndValues(text, root);
  yield* checkCeilingOrder(root);
  for (const { key, keyRange } of entriesOf(valueAt(root, "budget", PER_UNIT))) {
    if (normalizeUnit(key) === "") yield { type: "blankUnit", range: keyRange };
  }
  for (const { key, keyRange } of taskEntries(root)) {
    if (!TASK_NUMBER.test(key)) yield { type: "taskNumber", range: keyRange, data: { key } };
  }
  for (const step of itemsOf(valueAt(root, "steps"))) if (step.type === "mapping") yield* checkStepPosition(step);
});

export const checkChangeOnly = defineRefusal(["changeOnly"], function* ({ change, json }: HarnessFile) {
  for (const { path, value, entry } of change === undefined ? changeOnlySettingsIn(json.root) : []) {
    const [range, suffix] = value === undefined ? [entry.keyRange, ""] : [entry.value.range, `: ${String(value)}`];
    yield { type: "changeOnly", range, data: { setting: path.join(".") + suffix } };
  }
});
