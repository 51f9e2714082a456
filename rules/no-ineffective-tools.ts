import { createRule, DEFINITIONS, type Context } from "../lib/create-rule.js";
import { describe, valueRange } from "../lib/document/values.js";
import { soundEntry } from "../lib/hosts/claude-code/repair.js";
import {
  NO_ADDITIONAL_TOOLS,
  soundTools,
  suggestMeantTool,
  TOOLS_SCHEMA,
} from "../lib/hosts/claude-code/tool-options.js";
import { denyKeyOf, hasIgnoredSpecifier, resolveTools, type Tool } from "../lib/hosts/claude-code/tools.js";
import type { Definition } from "../lib/linted-file.js";
import { settingsFor } from "../lib/project/siblings.js";
import { REPLACE_MESSAGE } from "../lib/suggestions.js";

const messages = {
  unknown: "Claude Code has no tool `{{name}}`, so it drops the name. {{advice}}",
  removed: "Claude Code no longer has `{{name}}`, so it drops the name. {{advice}}",
  wrongCase: "Tool names are case-sensitive, so Claude Code drops `{{name}}`. {{advice}}",
  serverGlob: "A wildcard in the server's name grants nothing. Name each server, as in `mcp__server__*`.",
  withheld: "No subagent gets `{{name}}`{{unless}}, so listing it does nothing. Remove it.",
  inBothLists:
    "`{{name}}` is also in `disallowedTools`, which wins, so the agent does not get it. Remove it from one list.",
  redundantSpecifier: "In `tools` a specifier does nothing, and all of `{{name}}` is granted already. Remove it.",
  deniesWholeTool:
    "In `disallowedTools` a specifier is ignored, so this takes away all of `{{name}}`. Use a permission rule to deny a part.",
  noTools: "`tools` is {{actual}}, so this agent gets no tool at all. List the names, or write `[]` if that is meant.",
  replace: REPLACE_MESSAGE,
};

type RuleContext = Context<keyof typeof messages>;

function checkName(context: RuleContext, tool: Tool): void {
  const { status, range, name, meant } = tool;
  if (status !== "unknown" && status !== "removed" && status !== "wrongCase") return;
  context.report({
    range,
    messageId: status,
    data: { name, advice: meant ? `Use \`${meant}\`.` : "Remove it." },
    suggest: suggestMeantTool(tool),
  });
}

function checkGranted(context: RuleContext, tool: Tool): void {
  if (/^mcp__(?:(?!__).)*\*/u.test(tool.name)) context.report({ range: tool.range, messageId: "serverGlob" });
  else checkName(context, tool);
}

function checkAgentTools(
  context: RuleContext,
  agent: Definition,
  denied: readonly Tool[],
  additional: readonly string[],
): void {
  const entry = soundEntry(agent, "tools");
  if (!entry) return;
  const { listed, withheld, isRefused } = resolveTools(agent, settingsFor(agent), additional);
  if (listed.length === 0 && (entry.value.type !== "list" || entry.value.items.length > 0)) {
    context.report({ range: valueRange(entry), messageId: "noTools", data: { actual: describe(entry.value) } });
  }
  if (isRefused) return;

  for (const { range, name } of withheld) {
    context.report({
      range,
      messageId: "withheld",
      data: { name, unless: name === "ExitPlanMode" ? " without `permissionMode: plan`" : "" },
    });
  }
  // A specifier in the deny list is the fault there, and has its own finding.
  const deniedNames = new Set(denied.filter(({ specifier }) => !specifier).map(({ name }) => name));
  const wholeNames = new Set(listed.filter((tool) => !hasIgnoredSpecifier(tool)).map(({ name }) => name));
  for (const tool of listed) {
    const { range, name, status } = tool;
    if ((status === "known" || status === "mcp") && deniedNames.has(name))
      context.report({ range, messageId: "inBothLists", data: { name } });
    else if (hasIgnoredSpecifier(tool) && (wholeNames.has(name) || wholeNames.has("*")))
      context.report({ range, messageId: "redundantSpecifier", data: { name } });
    else checkGranted(context, tool);
  }
}

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Disallow entries in tool lists that do not do what they say",
      severity: "warn",
      hosts: ["claude-code"],
      files: DEFINITIONS,
    },
    hasSuggestions: true,
    schema: [TOOLS_SCHEMA],
    defaultOptions: [NO_ADDITIONAL_TOOLS],
    messages,
  },
  create(context, file) {
    const [{ additionalTools }] = context.options;
    const isAgent = file.kind === "agent";
    const denied = soundTools(file, denyKeyOf(file.kind), additionalTools);
    for (const tool of denied) {
      // A deny list takes globs, and its wrongly cased names are errors in `no-ineffective-restriction`.
      if (isAgent && hasIgnoredSpecifier(tool))
        context.report({ range: tool.range, messageId: "deniesWholeTool", data: { name: tool.name } });
      else if (tool.status !== "wrongCase" && !tool.name.includes("*")) checkName(context, tool);
    }
    if (isAgent) checkAgentTools(context, file, denied, additionalTools);
    else for (const tool of soundTools(file, "allowed-tools", additionalTools)) checkGranted(context, tool);
  },
});
