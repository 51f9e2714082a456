import { defineRule, EXPLAINED } from "./rule.js";

export default defineRule({
  description: "Disallow two agents with one name in one tree",
  severity: "error",
  faults: {
    duplicateName:
      "`{{other}}` is also named `{{id}}`. Claude Code loads only one of the two, and which is arbitrary. Rename one.",
    nameTaken: EXPLAINED,
  },
});
