import type { Mapping, Value } from "../parsers/tree.js";
import { createRule, type Context } from "../lib/create-rule.js";
import { checkShape, misspellingOf, type ShapeFault } from "../lib/document/shape.js";
import { describe, entriesOf, entryAt, itemsOf, valueAt } from "../lib/document/values.js";
import { CEILING_GROUPS, ceilingsIn, findInversions, normalizeUnit, PER_UNIT } from "../lib/hosts/openspec/ceilings.js";
import { taskEntries } from "../lib/hosts/openspec/entries.js";
import { AGENT_STAGES, CHANGE_NAME, HARNESS, TASK_NUMBER } from "../lib/hosts/openspec/schema.js";
import { nearMiss } from "../lib/near-miss.js";
import { describeInvalid, REPLACE_MESSAGE, suggestRenaming } from "../lib/suggestions.js";
import { listNames } from "../lib/text.js";

const messages = {
  notAnObject: "The harness refuses this file: it must hold an object, not {{actual}}.",
  invalid: "The harness refuses this file: `{{name}}` must be {{expected}}, not {{actual}}.",
  missing: "The harness refuses this file: `{{name}}` needs `{{key}}`.",
  repeated: "The harness refuses this file: `{{name}}` lists {{actual}} twice.",
  unknown: "The harness refuses this file over the unknown key `{{key}}`. Use {{accepted}}.",
  strayStage: "The harness refuses this file: `{{key}}` is a stage. Move it under `stepAgents`.",
  aboveTotal: "The harness refuses this file: `{{stage}}` may not exceed `{{total}}`, which is {{limit}}.",
  blankUnit: "The harness refuses this file: a unit in `budget.maxCost` may not be blank.",
  taskNumber: "The harness refuses this file: `{{key}}` is not a task number such as `2` or `3.1`.",
  stepPosition: "The harness refuses this file: a step needs exactly one of `before` and `after`.",
  changeName:
    "The harness never opens this file: a change's name takes only lowercase letters, digits and `._-`, and starts with a letter or digit. Rename `{{name}}`.",
  replace: REPLACE_MESSAGE,
};

type RuleContext = Context<keyof typeof messages>;

function reportMissingKey(context: RuleContext, text: string, fault: Extract<ShapeFault, { type: "missing" }>): void {
  const { name, key, parent } = fault;
  const misspelt = misspellingOf(parent, key);
  context.report({
    range: misspelt?.keyRange ?? fault.range,
    messageId: "missing",
    data: { name, key },
    suggest: misspelt && suggestRenaming(text, parent, misspelt, key),
  });
}

function reportUnknownKey(context: RuleContext, text: string, fault: Extract<ShapeFault, { entry: object }>): void {
  const { name, range, entry, parent, accepted } = fault;
  const { key } = entry;
  if (name === "" && AGENT_STAGES.includes(key)) {
    context.report({ range, messageId: "strayStage", data: { key } });
    return;
  }
  const suggest = suggestRenaming(text, parent, entry, nearMiss(key, accepted));
  context.report({ range, messageId: "unknown", data: { key, accepted: listNames(accepted) }, suggest });
}

function checkKeysAndValues(context: RuleContext, text: string, root: Value): void {
  for (const fault of checkShape(root, HARNESS, "")) {
    const { range, name } = fault;
    if (fault.type === "missing") reportMissingKey(context, text, fault);
    else if (fault.type === "unknown") reportUnknownKey(context, text, fault);
    else if (fault.type === "invalid") {
      context.report({ messageId: name ? "invalid" : "notAnObject", ...describeInvalid(text, fault) });
    } else if (fault.type === "repeated") {
      context.report({ range, messageId: "repeated", data: { name, actual: describe(fault.value) } });
    }
  }
}

function checkCeilings(context: RuleContext, root: Value): void {
  const ceilings = CEILING_GROUPS.flatMap((group) => ceilingsIn(group, valueAt(root, group)));
  for (const { stage, total } of findInversions(ceilings)) {
    const data = { stage: stage.name, total: total.name, limit: total.limit };
    context.report({ range: stage.entry.value.range, messageId: "aboveTotal", data });
  }
  for (const { key, keyRange } of entriesOf(valueAt(root, "budget", PER_UNIT))) {
    if (normalizeUnit(key) === "") context.report({ range: keyRange, messageId: "blankUnit" });
  }
}

function checkStepPosition(context: RuleContext, step: Mapping): void {
  const [before, after] = [entryAt(step, "before"), entryAt(step, "after")];
  if (before && after) context.report({ range: after.keyRange, messageId: "stepPosition" });
  // A misspelt one is reported as an unknown key.
  else if (!before && !after && !misspellingOf(step, "before") && !misspellingOf(step, "after")) {
    context.report({ range: step.range, messageId: "stepPosition" });
  }
}

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Require the keys, types and ranges that the harness loader accepts",
      severity: "error",
      hosts: ["openspec"],
      files: ["harness"],
    },
    hasSuggestions: true,
    schema: [],
    messages,
  },
  create(context, { text, change, json: { root } }) {
    if (!root) return;
    if (change !== undefined && !CHANGE_NAME.test(change)) {
      context.report({ range: [root.range[0], root.range[0] + 1], messageId: "changeName", data: { name: change } });
    }
    checkKeysAndValues(context, text, root);
    checkCeilings(context, root);
    for (const { key, keyRange } of taskEntries(root)) {
      if (!TASK_NUMBER.test(key)) context.report({ range: keyRange, messageId: "taskNumber", data: { key } });
    }
    for (const step of itemsOf(valueAt(root, "steps"))) if (step.type === "mapping") checkStepPosition(context, step);
  },
});
