import { defineRule, EXPLAINED, REMOVE, REPLACE } from "./rule.js";

export default defineRule({
  description: "Disallow file patterns that never match or are never read",
  severity: "warn",
  faults: {
    deadPattern: "This pattern never matches the files that it names, because {{reason}}. {{advice}}",
    deadNegation:
      "This pattern does not take back what it names, so {{subject}} still loads for a file such as `{{example}}`. Match files, not folders, on both sides, as in `src/**/*.ts` followed by `!src/old/**/*`.",
    pathsInPlugin:
      "A plugin's skill is listed from the start, whatever its `paths`. Remove the key, and say in `description` which files it is for.",
    pathsHideSkill:
      "Only the user can invoke this skill, and with `paths` its name is unknown until a matching file has been read. Remove `paths`.",
    ineffectiveScope: EXPLAINED,
  },
  suggestions: { remove: REMOVE, replace: REPLACE, quote: "Quote each pattern." },
});
