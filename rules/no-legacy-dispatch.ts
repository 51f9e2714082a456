import { defineRule } from "./rule.js";

export default defineRule({
  description: "Disallow the legacy `dispatch` key in a harness entry",
  severity: "warn",
  type: "suggestion",
  fixable: "code",
  faults: {
    legacyCli: "`dispatch` is a legacy key, which the harness drops as it loads. Remove it.",
    legacyChat:
      '`dispatch` is a legacy key, which overrides `agent` as the harness loads. Write `"agent": "vscode-chat"` instead.',
    legacyConflict:
      "`dispatch` is a legacy key that hands this stage to chat, which cannot take {{keys}}. Choose between chat and the agent.",
  },
  suggestions: {
    useChat: "Hand the stage to chat, and drop {{keys}}.",
    keepAgent: "Keep the agent, and drop `dispatch`.",
  },
});
