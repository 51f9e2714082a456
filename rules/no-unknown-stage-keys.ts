import { defineRule, REPLACE } from "./rule.js";

export default defineRule({
  description: "Disallow unknown stages, and unknown keys in a stage's entry",
  severity: "error",
  faults: {
    refusedStageKey: "{{host}} refuses this file: it does not know the {{noun}} `{{key}}`. Use {{accepted}}.",
    ignoredStageKey: "{{host}} ignores the unknown {{noun}} `{{key}}`, so it does nothing. Use {{accepted}}.",
  },
  suggestions: { replace: REPLACE },
});
