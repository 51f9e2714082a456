import { defineRule } from "./rule.js";

export default defineRule({
  description: "Disallow a chat stage under an autonomy level that the other harness file raises",
  severity: "warn",
  faults: {
    inheritedLevel:
      "This change inherits `{{level}}` from the global file, and a chain has no runner for a stage handed to chat. Set `autonomyLevel` to `assisted` here.",
    inheritedChat:
      "The global file hands `{{stage}}` to chat, for which a `{{level}}` chain has no runner. Give the stage an agent here.",
  },
});
