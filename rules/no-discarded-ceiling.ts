import { defineRule } from "./rule.js";

export default defineRule({
  description: "Disallow a change's `budget` or `timeout` that silently drops a global limit",
  severity: "warn",
  faults: {
    discardedCeiling:
      "This `{{group}}` replaces all of the one in `agent-harness.json`, so this change runs without {{ceilings}}. Copy here each limit that should still apply.",
  },
  suggestions: { repeat: "Copy {{ceilings}} from `agent-harness.json`." },
});
