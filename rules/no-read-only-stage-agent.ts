import { defineRule } from "./rule.js";

export default defineRule({
  description: "Disallow an agent that cannot edit files on a stage that has to",
  severity: "warn",
  faults: {
    editsNoFiles:
      "`{{agent}}` cannot edit files, so `{{stage}}` runs and changes nothing. Use another agent here, such as `local-llm-acp`.",
  },
});
