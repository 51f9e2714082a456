import { defineRule } from "./rule.js";

export default defineRule({
  description: "Disallow an agent for the retired `archive` and `git` stages",
  severity: "warn",
  type: "suggestion",
  faults: {
    retiredStage:
      "The `{{stage}}` stage no longer runs an agent, so a current harness ignores this entry. Remove it, unless you use an older harness.",
  },
  suggestions: { remove: "Remove the `{{key}}` entry." },
});
