import { defineRule } from "./rule.js";

export default defineRule({
  description: "Disallow hooks in a shape that stops an agent from loading",
  severity: "error",
  faults: {
    fatalHook:
      "Claude Code skips this agent: {{problem}}. The shape is `hooks: { PreToolUse: [{ matcher, hooks: [{ type, command }] }] }`.",
  },
});
