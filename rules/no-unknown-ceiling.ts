import { defineRule, REPLACE } from "./rule.js";

export default defineRule({
  description: "Disallow a limit in `budget` or `timeout` that the harness does not know",
  severity: "error",
  faults: {
    unknownCeiling:
      "The harness does not know `{{group}}.{{key}}` and ignores it, so it limits nothing. Use {{accepted}}.",
  },
  suggestions: { replace: REPLACE },
});
