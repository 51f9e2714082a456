import type { Entry } from "../parsers/tree.js";
import { createRule, DEFINITIONS, type Context } from "../lib/create-rule.js";
import { checkEntry, string, type Shape } from "../lib/document/shape.js";
import { isBlank } from "../lib/document/values.js";
import { wordsOf } from "../lib/document/words.js";
import { KEYS, MAX_PRELOADED_SKILLS } from "../lib/hosts/claude-code/keys.js";
import { isCorrupted } from "../lib/hosts/claude-code/repair.js";
import type { Definition } from "../lib/linted-file.js";
import { nearMiss } from "../lib/near-miss.js";
import { describeInvalid, REPLACE_MESSAGE, suggestRenaming } from "../lib/suggestions.js";
import { listNames } from "../lib/text.js";

const messages = {
  invalid: "Claude Code ignores {{actual}} in `{{name}}`. Use {{expected}}.",
  ignoredKey: "Claude Code ignores `{{key}}` in `{{name}}`. It reads only {{accepted}}.",
  tooManySkills: "Claude Code preloads only the first {{limit}} skills, so it ignores the list from `{{name}}` on.",
  replace: REPLACE_MESSAGE,
};

type RuleContext = Context<keyof typeof messages>;

function shapeOf({ kind, plugin }: Definition, { key, value }: Entry): Shape | undefined {
  const { shape, isIgnoredInPlugins } = KEYS[kind].get(key) ?? {};
  if (!plugin || kind !== "agent") return shape;
  // A plugin's agent loads without these two. For a project's, `require-agent-identity` reports an error.
  if (key === "name" || key === "description") return isBlank(value) ? undefined : string;
  return isIgnoredInPlugins ? undefined : shape;
}

function checkValue(context: RuleContext, text: string, entry: Entry, shape: Shape): void {
  for (const fault of checkEntry(entry, shape)) {
    if (fault.type === "invalid") {
      const { range, data, suggest } = describeInvalid(text, fault);
      context.report({ range, messageId: "invalid", data, suggest });
    } else if (fault.type === "ignored") {
      const { range, name, entry: inner, parent, accepted } = fault;
      const data = { name, key: inner.key, accepted: listNames(accepted, "and") };
      const suggest = suggestRenaming(text, parent, inner, nearMiss(inner.key, accepted));
      context.report({ range, messageId: "ignoredKey", data, suggest });
    }
  }
}

function checkSkillCount(context: RuleContext, text: string, { value }: Entry): void {
  const names = new Set<string>();
  const excess = wordsOf(text, value).find((word) => names.add(word.text).size > MAX_PRELOADED_SKILLS);
  if (!excess) return;
  const data = { limit: MAX_PRELOADED_SKILLS, name: excess.text };
  context.report({ range: excess.range, messageId: "tooManySkills", data });
}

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
    messages,
  },
  create(context, file) {
    for (const entry of file.frontmatter.root.entries.values()) {
      const shape = shapeOf(file, entry);
      if (!shape || isCorrupted(file, entry)) continue;
      checkValue(context, file.text, entry, shape);
      if (entry.key === "skills") checkSkillCount(context, file.text, entry);
    }
  },
});
