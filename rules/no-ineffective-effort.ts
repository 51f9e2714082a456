import { defineRule, EXPLAINED, REMOVE, REPLACE } from "./rule.js";

export default defineRule({
  description: "Disallow an effort that the model drops or lowers",
  severity: "warn",
  faults: {
    effortDropped: "`{{model}}` has no effort control, so `effort` is never sent. Remove it, or use a model that has.",
    effortLowered:
      "`{{model}}` has no `{{asked}}` effort, so it runs at `{{sent}}`. Write that, or use a model that has.",
    numericEffort: "For a number, Claude Code sends no effort at all, not even the model's default. Use {{levels}}.",
    ineffectiveEffort: EXPLAINED,
  },
  suggestions: { remove: REMOVE, replace: REPLACE },
});
