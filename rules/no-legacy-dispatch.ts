import { defineRule } from "./rule.js";

export default defineRule({
  description: "Disallow the legacy `dispatch` key in a harness entry",
  severity: "warn",
  type: "suggestion",
  fixable: "code",
  faults: {
    legacyCli: "`dispatch` is an old key, and with this value it does nothing. Remove it.",
    legacyChat:
      '`dispatch` is an old key that sends this stage to the editor\'s chat, whatever `agent` says. Write `"agent": "vscode-chat"` instead.',
    legacyConflict:
      '`dispatch` is an old key that sends this stage to the editor\'s chat, where {{keys}} cannot be set. Remove `dispatch` to keep the agent, or write just `"agent": "vscode-chat"`.',
  },
  suggestions: {
    useChat: "Use the editor's chat, and remove {{keys}}.",
    keepAgent: "Keep the agent, and remove `dispatch`.",
  },
});
