import { defineRule, REPLACE } from "./rule.js";

export default defineRule({
  description: "Disallow a ceiling in `budget` or `timeout` that the harness does not know",
  severity: "error",
  faults: {
    unknownCeiling: "The harness loads `{{group}}.{{key}}` and never reads it, so it limits nothing. Use {{accepted}}.",
  },
  suggestions: { replace: REPLACE },
});
