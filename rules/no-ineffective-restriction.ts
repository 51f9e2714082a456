import { createRule, DEFINITIONS, type Context } from "../lib/create-rule.js";
import { describe, isBlank, stringOf, valueRange } from "../lib/document/values.js";
import { restrictionMeantBy } from "../lib/hosts/claude-code/keys.js";
import { soundTools, suggestMeantTool } from "../lib/hosts/claude-code/tool-options.js";
import { denyKeyOf, hasIgnoredSpecifier } from "../lib/hosts/claude-code/tools.js";
import type { Definition } from "../lib/linted-file.js";
import { REPLACE_MESSAGE, suggestRenaming } from "../lib/suggestions.js";

const messages = {
  ignoredAllowList: "Agents ignore `{{key}}`, so this one gets {{granted}}. Use `tools`.",
  ignoredDenyList: "Claude Code ignores `{{key}}` in this {{kind}}, so no tool is taken away. Use `{{meant}}`.",
  notAList: "`{{key}}` is {{actual}}, so no tool is taken away. Write a list of names.",
  specifier:
    "In `tools` a specifier limits nothing, so this agent gets all of `{{name}}`. Write that, and narrow it with permission rules or a hook.",
  wrongCase: "Tool names are case-sensitive, so `{{name}}` takes nothing away. Use `{{meant}}`.",
  replace: REPLACE_MESSAGE,
};

type RuleContext = Context<keyof typeof messages>;

function checkKeys(context: RuleContext, { kind, text, frontmatter: { root } }: Definition): void {
  for (const entry of root.entries.values()) {
    const { key, keyRange, value } = entry;
    if (isBlank(value)) continue;
    if (key === denyKeyOf(kind) && value.type !== "list" && stringOf(value) === undefined) {
      context.report({ range: valueRange(entry), messageId: "notAList", data: { key, actual: describe(value) } });
    }
    const meant = restrictionMeantBy(key, kind);
    if (meant === undefined) continue;
    context.report({
      range: keyRange,
      messageId: meant === "tools" ? "ignoredAllowList" : "ignoredDenyList",
      data: { key, kind, meant, granted: root.entries.has("tools") ? "all that `tools` lists" : "every tool" },
      suggest: suggestRenaming(text, root, entry, meant),
    });
  }
}

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Disallow a limit on tools that limits nothing",
      severity: "error",
      hosts: ["claude-code"],
      files: DEFINITIONS,
    },
    hasSuggestions: true,
    schema: [],
    messages,
  },
  create(context, file) {
    checkKeys(context, file);

    const denied = soundTools(file, denyKeyOf(file.kind));
    for (const tool of denied.filter(({ status }) => status === "wrongCase")) {
      context.report({
        range: tool.range,
        messageId: "wrongCase",
        data: { name: tool.name, meant: tool.meant },
        suggest: suggestMeantTool(tool),
      });
    }

    const listed = file.kind === "agent" ? soundTools(file, "tools") : [];
    // With the whole tool granted or denied besides, the agent has no more power than it says.
    const settled = new Set(
      [...listed.filter((tool) => !hasIgnoredSpecifier(tool)), ...denied].map(({ name }) => name),
    );
    for (const { range, name } of listed.filter(hasIgnoredSpecifier)) {
      if (!settled.has(name) && !settled.has("*")) context.report({ range, messageId: "specifier", data: { name } });
    }
  },
});
