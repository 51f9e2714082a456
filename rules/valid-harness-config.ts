import { wholeFileRange } from "../lib/document/files.js";
import { nearMiss } from "../lib/document/near-miss.js";
import { misspellingOf, type ShapeFault } from "../lib/document/shape.js";
import { listNames } from "../lib/document/text.js";
import { describe, entriesOf, entryAt, itemsOf, valueAt } from "../lib/document/values.js";
import {
  AGENT_STAGES,
  CEILING_GROUPS,
  ceilingsIn,
  CHANGE_NAME,
  findInversions,
  normalizeUnit,
  PER_UNIT,
  TASK_NUMBER,
} from "../lib/hosts/openspec/index.js";
import type { File } from "../lib/model/host.js";
import { describeInvalid, suggestRenaming } from "../lib/model/suggestions.js";
import { defineVisitor, type Faults } from "../lib/model/visitor.js";
import type { Mapping, Value } from "../parsers/tree.js";
import { defineRule } from "./rule.js";

const MESSAGES = {
  notLoaded: {
    harnessNotAnObject: "The harness refuses this file: it must be a JSON object, not {{actual}}.",
    refusedValue: "The harness refuses this file: `{{name}}` must be {{expected}}, not {{actual}}.",
    missingHarnessKey: "The harness refuses this file: `{{name}}` has no `{{key}}`. Add it.",
    repeatedItem: "The harness refuses this file: `{{name}}` lists {{actual}} twice. Remove one.",
    unknownHarnessKey: "The harness refuses this file: it does not know the key `{{key}}`. Use {{accepted}}.",
    strayStage: "The harness refuses this file: `{{key}}` is a stage. Move it under `stepAgents`.",
    aboveTotal:
      "The harness refuses this file: `{{stage}}` is greater than `{{total}}`, which is {{limit}}. Lower the first, or raise the second.",
    blankUnit:
      "The harness refuses this file: this key in `budget.maxCost` is blank. Name the unit of cost, such as `usd`.",
    taskNumber: "The harness refuses this file: `{{key}}` is not a task number such as `2` or `3.1`.",
    stepPosition: "The harness refuses this file: a step needs exactly one of `before` and `after`.",
    changeName:
      "The harness never opens this file: the name of a change's folder may have only lowercase letters, digits and `._-`, and must start with a letter or digit. Rename `{{name}}`.",
  },
};

function* explainShapeFault(file: File, fault: ShapeFault): Faults<typeof MESSAGES> {
  const { range, name } = fault;
  if (fault.type === "invalid") {
    yield { id: name ? "refusedValue" : "harnessNotAnObject", ...describeInvalid(file.text, fault) };
  } else if (fault.type === "repeated") {
    yield { id: "repeatedItem", range, data: { name, actual: describe(fault.value) } };
  } else if (fault.type === "missing") {
    const { key, parent } = fault;
    const misspelt = misspellingOf(parent, key);
    const suggest = misspelt && suggestRenaming(file, parent, misspelt, key);
    yield { id: "missingHarnessKey", range: misspelt?.keyRange ?? range, data: { name, key }, suggest };
  } else if (fault.type === "unknown") {
    const { entry, parent, fields } = fault;
    const { key } = entry;
    if (name === "" && AGENT_STAGES.includes(key)) yield { id: "strayStage", range, data: { key } };
    else {
      const suggest = suggestRenaming(file, parent, entry, nearMiss(key, fields.keys()));
      yield { id: "unknownHarnessKey", range, data: { key, accepted: listNames(fields.keys()) }, suggest };
    }
  }
}

function* checkCeilings(root: Value): Faults<typeof MESSAGES> {
  const ceilings = CEILING_GROUPS.flatMap((group) => ceilingsIn(group, valueAt(root, group)));
  for (const { stage, total } of findInversions(ceilings)) {
    const data = { stage: stage.name, total: total.name, limit: total.limit };
    yield { id: "aboveTotal", range: stage.entry.value.range, data };
  }
  for (const { key, keyRange } of entriesOf(valueAt(root, "budget", PER_UNIT))) {
    if (normalizeUnit(key) === "") yield { id: "blankUnit", range: keyRange };
  }
}

function* checkStepPosition(step: Mapping): Faults<typeof MESSAGES> {
  const [before, after] = ["before", "after"].map((key) => entryAt(step, key));
  const isMisspelt = ["before", "after"].some((key) => misspellingOf(step, key));
  if (before && after) yield { id: "stepPosition", range: after.keyRange };
  else if (!before && !after && !isMisspelt) yield { id: "stepPosition", range: step.range };
}

const refusedConfigs = defineVisitor({
  only: ["openspec"],
  messages: MESSAGES,
  visit: {
    *HarnessConfig({ root, change, shapeFaults }, file) {
      if (change !== undefined && !CHANGE_NAME.test(change)) {
        yield { id: "changeName", range: wholeFileRange(file), data: { name: change } };
      }
      for (const fault of shapeFaults) yield* explainShapeFault(file, fault);
      yield* checkCeilings(root);
      for (const step of itemsOf(valueAt(root, "steps"))) if (step.type === "mapping") yield* checkStepPosition(step);
    },
    *AgentEntry({ isStage, entry: { key, keyRange } }) {
      if (!isStage && !TASK_NUMBER.test(key)) yield { id: "taskNumber", range: keyRange, data: { key } };
    },
  },
});

export default defineRule({
  description: "Require the keys, types and ranges that the harness accepts",
  severity: "error",
  hasSuggestions: true,
  reports: [refusedConfigs],
});
