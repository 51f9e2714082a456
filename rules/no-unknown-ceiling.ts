import { createRule } from "../lib/create-rule.js";
import { valueAt } from "../lib/document/values.js";
import { CEILING_GROUPS, ceilingKeysOf, ceilingMeantBy, looksLikeCeiling } from "../lib/hosts/openspec/ceilings.js";
import { REPLACE_MESSAGE, suggestRenaming } from "../lib/suggestions.js";
import { listNames } from "../lib/text.js";

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Disallow a ceiling in `budget` or `timeout` that the harness does not know",
      severity: "error",
      hosts: ["openspec"],
      files: ["harness"],
    },
    hasSuggestions: true,
    schema: [],
    messages: {
      unknown: "The harness loads `{{group}}.{{key}}` and never reads it, so it limits nothing. Use {{accepted}}.",
      replace: REPLACE_MESSAGE,
    },
  },
  create(context, { text, json }) {
    for (const group of CEILING_GROUPS) {
      const holder = valueAt(json.root, group);
      if (holder?.type !== "mapping") continue;
      const ceilings = ceilingKeysOf(group);
      for (const entry of holder.entries.values()) {
        const { key, keyRange } = entry;
        if (ceilings.includes(key) || !looksLikeCeiling(group, entry)) continue;
        context.report({
          range: keyRange,
          messageId: "unknown",
          data: { group, key, accepted: listNames(ceilings) },
          suggest: suggestRenaming(text, holder, entry, ceilingMeantBy(group, key)),
        });
      }
    }
  },
});
