import { defineRule } from "./rule.js";

export default defineRule({
  description: "Require `models` in the config of a project that has PHARN's commands",
  severity: "off",
  type: "suggestion",
  fixable: "code",
  faults: {
    missingBlock:
      "Without `models.stages`, PHARN's check passes whatever model its commands use. Add `models.stages`, with a `default` model and effort.",
  },
});
