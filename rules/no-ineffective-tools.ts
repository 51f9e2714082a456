import type { Entry } from "../parsers/tree.js";
import { createRule, DEFINITIONS, type Context } from "../lib/create-rule.js";
import { describe, valueRange } from "../lib/document/values.js";
import { nonWordsOf } from "../lib/document/words.js";
import { soundEntry } from "../lib/hosts/claude-code/repair.js";
import { currentToolName, PATH_RULE_OWNERS, PLAN_TOOL } from "../lib/hosts/claude-code/tool-names.js";
import {
  NO_ADDITIONAL_TOOLS,
  soundTools,
  suggestDeniedTool,
  suggestMeantTool,
  toolsLeft,
  TOOLS_SCHEMA,
} from "../lib/hosts/claude-code/tool-options.js";
import {
  denyKeyOf,
  hasIgnoredSpecifier,
  isDeniedBy,
  isNarrowed,
  isRealTool,
  resolveTools,
  SERVER_GLOB,
  type Grant,
  type Tool,
} from "../lib/hosts/claude-code/tools.js";
import type { Definition } from "../lib/linted-file.js";
import { settingsFor } from "../lib/project/siblings.js";
import { REPLACE_MESSAGE } from "../lib/suggestions.js";

const messages = {
  unknown: "Claude Code has no tool `{{name}}`, so it drops the name. {{advice}}",
  unknownDenied: "Claude Code has no tool `{{name}}`, so this takes nothing away. {{advice}}",
  removed: "Claude Code no longer has `{{name}}`, so it drops the name. {{advice}}",
  wrongCase: "Tool names are case-sensitive, so Claude Code drops `{{name}}`. {{advice}}",
  serverGlob: "A wildcard in the server's name grants nothing. Name each server, as in `mcp__server__*`.",
  withheld: "No subagent gets `{{name}}`{{unless}}, so listing it does nothing. Remove it.",
  inBothLists:
    "`{{name}}` is also in `disallowedTools`, which wins, so the agent does not get it. Remove it from one list.",
  redundantSpecifier: "In `tools` a specifier does nothing, and all of `{{name}}` is granted already. Remove it.",
  deniesWholeTool:
    "In `disallowedTools` a specifier is ignored, so this takes away all of `{{name}}`. Use a permission rule to deny a part.",
  detachedDenial: "A space cuts the specifier off, so this takes away all of `{{name}}`. Remove the space.",
  noTools: "`tools` is {{actual}}, so this agent gets no tool at all. List the names, or write `[]` if that is meant.",
  notAName: "This item of `tools` is {{actual}}, so it grants nothing. Write a tool's name alone.",
  pathIgnored: "Claude Code never consults a path on `{{name}}`, so this approves nothing. Use `{{meant}}`.",
  replace: REPLACE_MESSAGE,
};

type RuleContext = Context<keyof typeof messages>;

function namesOf(tools: readonly Tool[]): Set<string> {
  return new Set(tools.map(({ name }) => name));
}

/** `wholeNames` are those that the same list holds without a limit. `left` is given for a deny list. */
function checkName(
  context: RuleContext,
  file: Definition,
  tool: Tool,
  wholeNames: ReadonlySet<string>,
  left?: ReadonlySet<string>,
): void {
  const { status, range, name, meant } = tool;
  if (status !== "unknown" && status !== "removed" && status !== "wrongCase") return;
  // A removed tool's successor does more than it did, so to deny that would take away too much.
  const isNeeded = meant !== undefined && !wholeNames.has(currentToolName(meant)) && !(left && status === "removed");
  const suggest = left ? suggestDeniedTool(file, tool, left) : suggestMeantTool(file, tool);
  context.report({
    range,
    messageId: left && status === "unknown" ? "unknownDenied" : status,
    data: { name, advice: isNeeded ? `Use \`${meant}\`.` : "Remove it." },
    suggest: isNeeded ? suggest : [],
  });
}

function checkDenied(context: RuleContext, file: Definition, denied: readonly Tool[]): void {
  const wholeNames = namesOf(denied.filter((tool) => !isNarrowed(tool)));
  const left = toolsLeft(file, denied);
  for (const tool of denied) {
    const { range, name, status } = tool;
    if (file.kind === "agent" && isNarrowed(tool)) {
      context.report({ range, messageId: "deniesWholeTool", data: { name } });
    } else if (tool.isDetached && isNarrowed(tool)) {
      context.report({ range, messageId: "detachedDenial", data: { name } });
    }
    // A deny list takes globs, and its wrongly cased names are errors in `no-ineffective-restriction`.
    else if (status !== "wrongCase" && !name.includes("*")) checkName(context, file, tool, wholeNames, left);
  }
}

function checkApproved(context: RuleContext, file: Definition, approved: readonly Tool[]): void {
  const wholeNames = namesOf(approved.filter((tool) => !isNarrowed(tool)));
  for (const tool of approved) {
    const { range, name } = tool;
    const meant = isNarrowed(tool) && !tool.isDetached ? PATH_RULE_OWNERS.get(name) : undefined;
    if (meant !== undefined) {
      const suggest = suggestMeantTool(file, { ...tool, meant });
      context.report({ range, messageId: "pathIgnored", data: { name, meant }, suggest });
    } else if (SERVER_GLOB.test(name)) context.report({ range, messageId: "serverGlob" });
    else checkName(context, file, tool, wholeNames);
  }
}

function checkForm(context: RuleContext, entry: Entry, listed: readonly Tool[]): void {
  const { value } = entry;
  const nonWords = nonWordsOf(value);
  for (const item of nonWords) {
    context.report({ range: item.range, messageId: "notAName", data: { actual: describe(item) } });
  }
  const isMeantEmpty = value.type === "list" && value.items.length === 0;
  if (listed.length + nonWords.length === 0 && !isMeantEmpty) {
    context.report({ range: valueRange(entry), messageId: "noTools", data: { actual: describe(value) } });
  }
}

function checkGranted(
  context: RuleContext,
  file: Definition,
  { listed, withheld }: Grant,
  denied: readonly Tool[],
): void {
  const withheldNames = namesOf(withheld);
  // A specifier in the deny list is the fault there, and has its own finding.
  const deniedNames = namesOf(denied.filter((tool) => !isNarrowed(tool)));
  const wholeNames = namesOf(listed.filter((tool) => !hasIgnoredSpecifier(tool)));
  for (const tool of listed) {
    const { range, name } = tool;
    if (withheldNames.has(name)) {
      const unless = name === PLAN_TOOL ? " without `permissionMode: plan`" : "";
      context.report({ range, messageId: "withheld", data: { name, unless } });
    } else if (isRealTool(tool) && isDeniedBy(deniedNames, name)) {
      context.report({ range, messageId: "inBothLists", data: { name } });
    } else if (hasIgnoredSpecifier(tool) && (wholeNames.has(name) || wholeNames.has("*"))) {
      context.report({ range, messageId: "redundantSpecifier", data: { name } });
    } else if (SERVER_GLOB.test(name)) context.report({ range, messageId: "serverGlob" });
    else checkName(context, file, tool, wholeNames);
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
    const denied = soundTools(file, denyKeyOf(file.kind), additionalTools);
    checkDenied(context, file, denied);
    if (file.kind !== "agent") {
      checkApproved(context, file, soundTools(file, "allowed-tools", additionalTools));
      return;
    }
    const entry = soundEntry(file, "tools");
    if (!entry) return;
    const grant = resolveTools(file, settingsFor(file), additionalTools);
    // A list of which nothing resolves is one error, in `require-usable-tools`.
    if (grant.isRefused) return;
    checkForm(context, entry, grant.listed);
    checkGranted(context, file, grant, denied);
  },
});
