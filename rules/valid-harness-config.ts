import { defineRule, REPLACE } from "./rule.js";

export default defineRule({
  description: "Require the keys, types and ranges that the harness loader accepts",
  severity: "error",
  faults: {
    harnessNotAnObject: "The harness refuses this file: it must hold an object, not {{actual}}.",
    refusedValue: "The harness refuses this file: `{{name}}` must be {{expected}}, not {{actual}}.",
    missingHarnessKey: "The harness refuses this file: `{{name}}` needs `{{key}}`.",
    repeatedItem: "The harness refuses this file: `{{name}}` lists {{actual}} twice.",
    unknownHarnessKey: "The harness refuses this file over the unknown key `{{key}}`. Use {{accepted}}.",
    strayStage: "The harness refuses this file: `{{key}}` is a stage. Move it under `stepAgents`.",
    aboveTotal: "The harness refuses this file: `{{stage}}` may not exceed `{{total}}`, which is {{limit}}.",
    blankUnit: "The harness refuses this file: a unit in `budget.maxCost` may not be blank.",
    taskNumber: "The harness refuses this file: `{{key}}` is not a task number such as `2` or `3.1`.",
    stepPosition: "The harness refuses this file: a step needs exactly one of `before` and `after`.",
    changeName:
      "The harness never opens this file: a change's name takes only lowercase letters, digits and `._-`, and starts with a letter or digit. Rename `{{name}}`.",
  },
  suggestions: { replace: REPLACE },
});
