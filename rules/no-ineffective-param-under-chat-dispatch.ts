import { defineRule, REMOVE } from "./rule.js";

export default defineRule({
  description: "Disallow a model, effort, budget or custom agent on a stage that goes to the editor's chat",
  severity: "error",
  faults: {
    parameterUnderChat:
      "`{{stage}}` goes to the editor's chat, which `{{key}}` cannot reach, so the harness does not load this file. Remove the key, or use an agent such as `claude-cli`.",
  },
  suggestions: { remove: REMOVE },
});
