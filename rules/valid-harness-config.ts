import { defineRule, REPLACE } from "./rule.js";

export default defineRule({
  description: "Require the keys, types and ranges that the harness accepts",
  severity: "error",
  faults: {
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
  suggestions: { replace: REPLACE },
});
