import { createRule, DEFINITIONS, namesOption, NO_NAMES } from "../lib/create-rule.js";
import { isNull } from "../lib/document/values.js";
import { findKeyMistake, restrictionMeantBy } from "../lib/hosts/claude-code/key-mistakes.js";
import { KEYS } from "../lib/hosts/claude-code/keys.js";

export default createRule({
  meta: {
    type: "suggestion",
    docs: {
      description: "Disallow a team's own frontmatter keys unless they are listed",
      severity: "off",
      hosts: ["claude-code"],
      files: DEFINITIONS,
    },
    schema: [namesOption("allow", "Your team's own keys.")],
    defaultOptions: [{ allow: NO_NAMES }],
    messages: { custom: "Claude Code does not read `{{key}}`. Remove it, or list it in this rule's `allow` option." },
  },
  create(context, { kind, frontmatter }) {
    const [{ allow }] = context.options;
    for (const { key, keyRange, value } of frontmatter.root.entries.values()) {
      if (KEYS[kind].has(key) || allow.includes(key)) continue;
      // Other rules report a key that passes for a setting, but only when it has a value.
      const hasOwnRule = !isNull(value) && (findKeyMistake(key, kind) ?? restrictionMeantBy(key, kind));
      if (!hasOwnRule) context.report({ range: keyRange, messageId: "custom", data: { key } });
    }
  },
});
