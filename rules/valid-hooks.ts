import { createRule } from "../lib/create-rule.js";
import { findFatalHooks } from "../lib/hosts/claude-code/hooks.js";

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Disallow hooks in a shape that stops an agent from loading",
      severity: "error",
      hosts: ["claude-code"],
      files: ["agent"],
    },
    schema: [],
    messages: {
      skipped:
        "Claude Code skips this agent: {{problem}}. The shape is `hooks: { PreToolUse: [{ matcher, hooks: [{ type, command }] }] }`.",
    },
  },
  create(context, agent) {
    if (agent.plugin) return;
    for (const { range, problem } of findFatalHooks(agent)) {
      context.report({ range, messageId: "skipped", data: { problem } });
    }
  },
});
