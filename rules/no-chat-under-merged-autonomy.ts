import { defineRule } from "./rule.js";

export default defineRule({
  description: "Disallow a chat stage under an autonomy level that the other harness file raises",
  severity: "warn",
  faults: {
    inheritedLevel:
      "This change inherits the autonomy level `{{level}}` from `agent-harness.json`, and the harness cannot run a chat stage automatically. Set `autonomyLevel` to `assisted` here.",
    inheritedChat:
      "`agent-harness.json` sends `{{stage}}` to the editor's chat, which the harness cannot run automatically at the level `{{level}}`. Give that stage another agent under `stepAgents` here.",
  },
});
