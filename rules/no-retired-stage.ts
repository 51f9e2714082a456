import { defineRule } from "./rule.js";

export default defineRule({
  description: "Disallow an agent for the retired `archive` and `git` stages",
  severity: "warn",
  type: "suggestion",
  faults: {
    retiredStage:
      "`{{stage}}` no longer runs an agent, so a current harness drops this entry. Remove it, unless you run an older one.",
  },
  suggestions: { remove: "Remove the `{{key}}` entry." },
});
