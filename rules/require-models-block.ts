import { defineRule } from "./rule.js";

export default defineRule({
  description: "Require a `models` block in a PHARN install that has product commands",
  severity: "off",
  type: "suggestion",
  fixable: "code",
  faults: {
    missingBlock:
      "Without `models.stages`, PHARN's check is off and nothing holds the commands to a model. Add the block.",
  },
});
