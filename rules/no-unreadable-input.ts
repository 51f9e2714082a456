import { defineRule } from "./rule.js";

export default defineRule({
  description: "Require the files that other checks depend on to be readable",
  severity: "error",
  faults: {
    unreadableSibling: "This file cannot be checked against `{{path}}`, because {{reason}}.",
  },
});
