import { defineRule, EXPLAINED, REMOVE, REPLACE } from "./rule.js";

export default defineRule({
  description: "Disallow an old spelling that the host still accepts",
  severity: "warn",
  type: "suggestion",
  fixable: "code",
  faults: {
    legacyName: "`{{old}}` is an old name. Write `{{current}}`.",
    legacyShape: EXPLAINED,
  },
  suggestions: { remove: REMOVE, replace: REPLACE },
});
