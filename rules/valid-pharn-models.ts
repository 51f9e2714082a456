import { defineRule, REPLACE } from "./rule.js";

export default defineRule({
  description: "Require a `models` block that PHARN's checker accepts",
  severity: "error",
  faults: {
    pharnNotAnObject: "PHARN refuses this file: it must hold an object, not {{actual}}.",
    invalidBlockValue: "PHARN refuses this block: `{{name}}` must be {{expected}}, not {{actual}}.",
    missingDefault: "PHARN refuses this block: `stages` needs a `default` entry for the stages that have none.",
    missingField:
      "PHARN refuses this block: `{{name}}` has no `{{key}}`, and an entry takes nothing from `default`. Add it.",
  },
  suggestions: { replace: REPLACE },
});
