import { defineRule } from "./rule.js";

export default defineRule({
  description: "Disallow a change's `budget` or `timeout` that silently discards a global ceiling",
  severity: "warn",
  faults: {
    discardedCeiling:
      "A change's `{{group}}` replaces the global one whole, so this change runs without {{ceilings}}. Repeat what should still hold.",
  },
  suggestions: { repeat: "Repeat the global {{ceilings}}." },
});
