import { defineRule, REPLACE } from "./rule.js";

export default defineRule({
  description: "Require a `models` setting that PHARN's check accepts",
  severity: "error",
  faults: {
    pharnNotAnObject: "PHARN refuses this file: it must be a JSON object, not {{actual}}.",
    invalidBlockValue: "PHARN refuses these model settings: `{{name}}` must be {{expected}}, not {{actual}}.",
    missingDefault:
      "PHARN refuses these model settings: `stages` has no `default`. Add one, with the `model` and `effort` for the stages that are not listed.",
    missingField:
      "PHARN refuses these model settings: `{{name}}` has no `{{key}}`. Add it, since a missing key is not filled in from `default`.",
  },
  suggestions: { replace: REPLACE },
});
