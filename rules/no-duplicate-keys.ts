import { defineRule } from "./rule.js";

export default defineRule({
  description: "Disallow a key that a later one silently replaces",
  severity: "warn",
  faults: {
    duplicateKey: "`{{key}}` is set again further on, and only the last one counts. Keep one.",
  },
});
