import { defineRule } from "./rule.js";

export default defineRule({
  description: "Require the files that other checks depend on to be readable",
  severity: "error",
  faults: {
    unreadableSibling:
      "Some checks on this file need `{{path}}` and did not run, because {{reason}}. Repair that file.",
  },
});
