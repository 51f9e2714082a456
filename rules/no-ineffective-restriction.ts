import { createRule, DEFINITIONS, type Context } from "../lib/create-rule.js";
import { describe, isBlank, stringOf, valueAt } from "../lib/document/values.js";
import { nonWordsOf } from "../lib/document/words.js";
import { restrictionMeantBy } from "../lib/hosts/claude-code/key-mistakes.js";
import { suggestKey } from "../lib/hosts/claude-code/key-suggestions.js";
import { soundTools, suggestDeniedTool, toolsLeft } from "../lib/hosts/claude-code/tool-options.js";
import { denyKeyOf, hasIgnoredSpecifier, isNarrowed, type Tool } from "../lib/hosts/claude-code/tools.js";
import type { Definition } from "../lib/linted-file.js";
import { REPLACE_MESSAGE } from "../lib/suggestions.js";

const messages = {
  ignoredAllowList: "Agents ignore `{{key}}`, so this one gets {{granted}}. Use `tools`.",
  ignoredDenyList: "Claude Code ignores `{{key}}` in this {{kind}}, so no tool is taken away. Use `{{meant}}`.",
  notAList: "`{{key}}` is {{actual}}, so no tool is taken away. Write a list of names.",
  notAName: "This item of `{{key}}` is {{actual}}, so it takes nothing away. Write a tool's name alone.",
  specifier:
    "In `tools` a specifier limits nothing, so this agent gets all of `{{name}}`. Write that, and narrow it with permission rules or a hook.",
  detached: "A space cuts the specifier off, so this approves every use of `{{name}}`. Remove the space.",
  wrongCase: "Tool names are case-sensitive, so `{{name}}` takes nothing away. Use `{{meant}}`.",
  replace: REPLACE_MESSAGE,
};

type RuleContext = Context<keyof typeof messages>;

function checkIgnoredKeys(context: RuleContext, file: Definition): void {
  const {
    kind,
    frontmatter: { root },
  } = file;
  for (const entry of root.entries.values()) {
    const { key, keyRange, value } = entry;
    const meant = restrictionMeantBy(key, kind);
    if (meant === undefined || isBlank(value)) continue;
    context.report({
      range: keyRange,
      messageId: meant === "tools" ? "ignoredAllowList" : "ignoredDenyList",
      data: { key, kind, meant, granted: root.entries.has("tools") ? "all that `tools` lists" : "every tool" },
      suggest: suggestKey(file, entry, meant),
    });
  }
}

function checkDenyList(context: RuleContext, file: Definition, denied: readonly Tool[]): void {
  const { kind, frontmatter } = file;
  const key = denyKeyOf(kind);
  const value = valueAt(frontmatter.root, key);
  if (!value || isBlank(value)) return;
  if (value.type !== "list" && stringOf(value) === undefined) {
    context.report({ range: value.range, messageId: "notAList", data: { key, actual: describe(value) } });
  }
  for (const item of nonWordsOf(value)) {
    context.report({ range: item.range, messageId: "notAName", data: { key, actual: describe(item) } });
  }

  const left = toolsLeft(file, denied);
  for (const tool of denied) {
    const { status, range, name, meant } = tool;
    if (status === "wrongCase") {
      context.report({
        range,
        messageId: "wrongCase",
        data: { name, meant },
        suggest: suggestDeniedTool(file, tool, left),
      });
    }
  }
}

function checkSpecifiers(context: RuleContext, agent: Definition, denied: readonly Tool[]): void {
  const listed = soundTools(agent, "tools");
  // With the whole tool granted or denied besides, the agent has no more power than it says.
  const settled = new Set([...listed.filter((tool) => !hasIgnoredSpecifier(tool)), ...denied].map(({ name }) => name));
  if (listed.some(({ status }) => status === "all")) return;
  for (const { range, name } of listed.filter(hasIgnoredSpecifier)) {
    if (!settled.has(name)) context.report({ range, messageId: "specifier", data: { name } });
  }
}

function checkApprovals(context: RuleContext, file: Definition): void {
  for (const { range, name, specifier, isExact } of soundTools(file, "allowed-tools").filter(
    (tool) => tool.isDetached && isNarrowed(tool),
  )) {
    const replacement = name + specifier.trimStart();
    const fix = isExact ? { range, text: replacement } : undefined;
    context.report({
      range,
      messageId: "detached",
      data: { name },
      suggest: [{ messageId: "replace", data: { replacement }, fix }],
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
    const denied = soundTools(file, denyKeyOf(file.kind));
    checkIgnoredKeys(context, file);
    checkDenyList(context, file, denied);
    if (file.kind === "agent") checkSpecifiers(context, file, denied);
    else checkApprovals(context, file);
  },
});
