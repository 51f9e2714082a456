import { createRule } from "../lib/create-rule.js";
import { valueRange } from "../lib/document/values.js";
import { findCut, missingKeyRange } from "../lib/hosts/claude-code/fences.js";
import { findIdentityFaults } from "../lib/hosts/claude-code/identity.js";

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Require the `name` and `description` without which an agent does not load",
      severity: "error",
      hosts: ["claude-code"],
      files: ["agent"],
    },
    schema: [],
    messages: { skipped: "Claude Code skips this agent, because its `{{key}}` {{problem}}. {{advice}}" },
  },
  create(context, agent) {
    const { status, root } = agent.frontmatter;
    if (agent.plugin || (status !== "valid" && status !== "repaired")) return;
    for (const { key, entry, problem } of findIdentityFaults(root)) {
      if (!entry && findCut(agent)?.lostKeys.includes(key)) continue;
      const advice = key === "name" ? "Give it a name such as `code-reviewer`." : "Say in text when to use it.";
      context.report({
        range: entry ? valueRange(entry) : missingKeyRange(agent),
        messageId: "skipped",
        data: { key, problem, advice },
      });
    }
  },
});
