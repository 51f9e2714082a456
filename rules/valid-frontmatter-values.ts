import { defineRule, EXPLAINED, REMOVE, REPLACE } from "./rule.js";

export default defineRule({
  description: "Disallow values that the host ignores",
  severity: "warn",
  faults: {
    ignoredValue: "{{host}} ignores {{actual}} in `{{name}}`. Use {{expected}}.",
    ignoredInnerKey: "{{host}} ignores `{{key}}` in `{{name}}`. It reads only {{accepted}}.",
    tooManySkills: "Claude Code preloads only the first {{limit}} skills, so it ignores the list from `{{name}}` on.",
    bypassInSubagent:
      "`bypassPermissions` grants a subagent nothing, so it needs approval whenever its caller does. Use `acceptEdits`, or allow its commands in the settings.",
    ineffectiveValue: EXPLAINED,
  },
  suggestions: { remove: REMOVE, replace: REPLACE },
});
