import { isReadable } from "../parsers/frontmatter/index.js";
import { createRule } from "../lib/create-rule.js";
import { valueRange } from "../lib/document/values.js";
import { findCut, missingKeyRange } from "../lib/hosts/claude-code/fences.js";
import { findIdentityFaults } from "../lib/hosts/claude-code/identity.js";
import { findMisspelling } from "../lib/hosts/claude-code/key-mistakes.js";
import { suggestKey } from "../lib/hosts/claude-code/key-suggestions.js";
import { isCorrupted } from "../lib/hosts/claude-code/repair.js";
import { REPLACE_MESSAGE } from "../lib/suggestions.js";

const ADVICE = { name: "Give it a name such as `code-reviewer`.", description: "Say in text when to use it." };

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Require the `name` and `description` without which an agent does not load",
      severity: "error",
      hosts: ["claude-code"],
      files: ["agent"],
    },
    hasSuggestions: true,
    schema: [],
    messages: {
      skipped: "Claude Code skips this agent, because its `{{key}}` {{problem}}. {{advice}}",
      misspelt:
        "Claude Code skips this agent, because it does not know `{{written}}` and finds no `{{key}}`. Rename it.",
      replace: REPLACE_MESSAGE,
    },
  },
  create(context, agent) {
    const { root } = agent.frontmatter;
    if (agent.plugin || !isReadable(agent.frontmatter)) return;
    for (const { key, entry, problem } of findIdentityFaults(root)) {
      // `valid-frontmatter` names these two causes.
      if (entry ? isCorrupted(agent, entry) : findCut(agent)?.lostKeys.includes(key)) continue;
      const misspelt = findMisspelling(root, key, "agent");
      if (misspelt) {
        const suggest = suggestKey(agent, misspelt, key);
        context.report({
          range: misspelt.keyRange,
          messageId: "misspelt",
          data: { key, written: misspelt.key },
          suggest,
        });
      } else {
        const range = entry ? valueRange(entry) : missingKeyRange(agent);
        context.report({ range, messageId: "skipped", data: { key, problem, advice: ADVICE[key] } });
      }
    }
  },
});
