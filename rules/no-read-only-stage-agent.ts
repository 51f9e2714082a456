import { defineRule } from "./rule.js";

export default defineRule({
  description: "Disallow an agent that edits no files on a stage that must",
  severity: "warn",
  faults: {
    editsNoFiles:
      "`{{agent}}` edits no files, so `{{stage}}` runs and changes nothing. Keep it for `review`, and use another agent here.",
  },
});
