import { defineRule, EXPLAINED, REMOVE, REPLACE } from "./rule.js";

export default defineRule({
  description: "Disallow file patterns that never match or are never read",
  severity: "warn",
  faults: {
    ineffectiveScope: EXPLAINED,
  },
  suggestions: { remove: REMOVE, replace: REPLACE },
});
