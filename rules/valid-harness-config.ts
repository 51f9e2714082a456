import type { Value } from "../parsers/tree.js";
import { createRule, type Context } from "../lib/create-rule.js";
import { checkShape } from "../lib/document/shape.js";
import { describe, entriesOf, entryAt, itemsOf, numberOf, valueAt } from "../lib/document/values.js";
import { taskEntries } from "../lib/hosts/openspec/entries.js";
import {
  AGENT_STAGES,
  CHANGE_NAME,
  HARNESS,
  ORDERED_CEILINGS,
  RETIRED_STAGES,
  TASK_NUMBER,
} from "../lib/hosts/openspec/schema.js";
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

function checkKeysAndValues(context: RuleContext, text: string, root: Value): void {
  for (const fault of checkShape(root, HARNESS, "")) {
    const { range, name } = fault;
    if (fault.type === "invalid")
      context.report({ messageId: name ? "invalid" : "notAnObject", ...describeInvalid(text, fault) });
    else if (fault.type === "missing") context.report({ range, messageId: "missing", data: { name, key: fault.key } });
    else if (fault.type === "repeated")
      context.report({ range, messageId: "repeated", data: { name, actual: describe(fault.value) } });
    else if (fault.type === "unknown") {
      const { entry, parent, accepted } = fault;
      const { key } = entry;
      const suggest = suggestRenaming(text, parent, entry, nearMiss(key, accepted));
      if (!name && [...AGENT_STAGES, ...RETIRED_STAGES].includes(key))
        context.report({ range, messageId: "strayStage", data: { key } });
      else context.report({ range, messageId: "unknown", data: { key, accepted: listNames(accepted) }, suggest });
    }
  }
}

function checkRelations(context: RuleContext, root: Value): void {
  for (const { group, stage, total } of ORDERED_CEILINGS) {
    const value = valueAt(root, group, stage);
    const limit = numberOf(valueAt(root, group, total)) ?? 0;
    if (value && limit > 0 && (numberOf(value) ?? 0) > limit)
      context.report({ range: value.range, messageId: "aboveTotal", data: { stage, total, limit } });
  }
  for (const { key, keyRange } of entriesOf(valueAt(root, "budget", "maxCost"))) {
    if (key.trim() === "") context.report({ range: keyRange, messageId: "blankUnit" });
  }
  for (const { key, keyRange } of taskEntries(root)) {
    if (!TASK_NUMBER.test(key)) context.report({ range: keyRange, messageId: "taskNumber", data: { key } });
  }
  for (const step of itemsOf(valueAt(root, "steps"))) {
    const [before, after] = [entryAt(step, "before"), entryAt(step, "after")];
    if (step.type === "mapping" && !before === !after)
      context.report({ range: after?.keyRange ?? step.range, messageId: "stepPosition" });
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
    checkRelations(context, root);
  },
});
