import { posix } from "node:path";
import { createRule } from "../lib/create-rule.js";
import { valueRange } from "../lib/document/values.js";
import { missingKeyRange } from "../lib/hosts/claude-code/fences.js";
import { whyHooksAreFatal } from "../lib/hosts/claude-code/hooks.js";
import { agentId, agentName } from "../lib/hosts/claude-code/identity.js";
import { findNamesake } from "../lib/project/references.js";

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Disallow two agents with one name in one tree",
      severity: "error",
      hosts: ["claude-code"],
      files: ["agent"],
    },
    schema: [],
    messages: {
      duplicate:
        "`{{other}}` is also named `{{id}}`. Claude Code loads only one of the two, and which is arbitrary. Rename one.",
    },
  },
  create(context, agent) {
    const { root } = agent.frontmatter;
    const id = agentId(agent, root);
    if (id === undefined) return;
    const other = findNamesake(agent, agentName(agent.path, root), id);
    if (other === undefined || (!agent.plugin && whyHooksAreFatal(root))) return;
    const name = root.entries.get("name");
    context.report({
      range: name ? valueRange(name) : missingKeyRange(agent),
      messageId: "duplicate",
      data: { id, other: posix.relative(agent.root, other) },
    });
  },
});
