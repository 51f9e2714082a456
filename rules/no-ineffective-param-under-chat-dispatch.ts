import { defineRule, REMOVE } from "./rule.js";

export default defineRule({
  description: "Disallow process settings on a stage that is handed to the editor's chat",
  severity: "error",
  faults: {
    parameterUnderChat:
      "`{{stage}}` is handed to the editor's chat, so no process starts and `{{key}}` cannot reach anything. Remove it, or give the stage an agent that runs.",
  },
  suggestions: { remove: REMOVE },
});
