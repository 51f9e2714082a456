import { createRule, DEFINITIONS } from "../lib/create-rule.js";
import { checkEntry } from "../lib/document/shape.js";
import { KEYS } from "../lib/hosts/claude-code/keys.js";
import { isCorrupted } from "../lib/hosts/claude-code/repair.js";
import { nearMiss } from "../lib/near-miss.js";
import { describeInvalid, REPLACE_MESSAGE, suggestRenaming } from "../lib/suggestions.js";
import { listNames } from "../lib/text.js";

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Require frontmatter values that Claude Code accepts",
      severity: "warn",
      hosts: ["claude-code"],
      files: DEFINITIONS,
    },
    hasSuggestions: true,
    schema: [],
    messages: {
      invalid: "Claude Code ignores {{actual}} in `{{name}}`. Use {{expected}}.",
      ignoredKey: "Claude Code ignores `{{key}}` in `{{name}}`. It reads only {{accepted}}.",
      replace: REPLACE_MESSAGE,
    },
  },
  create(context, file) {
    const { kind, plugin, text, frontmatter } = file;
    for (const entry of frontmatter.root.entries.values()) {
      const { shape, isIgnoredInPlugins } = KEYS[kind].get(entry.key) ?? {};
      if (!shape || (plugin && isIgnoredInPlugins) || isCorrupted(file, entry)) continue;
      for (const fault of checkEntry(entry, shape)) {
        if (fault.type === "invalid") {
          const { data, suggest } = describeInvalid(text, fault);
          context.report({ range: fault.range, messageId: "invalid", data, suggest });
        }
        if (fault.type !== "ignored") continue;
        const { range, name, entry: inner, parent, accepted } = fault;
        const suggest = suggestRenaming(text, parent, inner, nearMiss(inner.key, accepted));
        context.report({
          range,
          messageId: "ignoredKey",
          data: { name, key: inner.key, accepted: listNames(accepted, "and") },
          suggest,
        });
      }
    }
  },
});
