import { defineRule, EXPLAINED, REMOVE, REPLACE } from "./rule.js";

export default defineRule({
  description: "Disallow an effort that is ignored or lowered for the chosen model",
  severity: "warn",
  faults: {
    effortDropped:
      "`{{model}}` has no effort levels, so `effort` does nothing. Remove it, or use a model that has them.",
    effortLowered:
      "`{{model}}` has no `{{asked}}` effort, so it runs at `{{sent}}`. Write `{{sent}}`, or use a model that has `{{asked}}`.",
    numericEffort:
      "When `effort` is a number, Claude Code sends no effort at all, not even the model's default. Use {{levels}}.",
    ineffectiveEffort: EXPLAINED,
  },
  suggestions: { remove: REMOVE, replace: REPLACE },
});
