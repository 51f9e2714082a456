// A handler's `if`, as of Claude Code 2.1.358.
import type { Value } from "../../../../parsers/tree.js";
import { stringOf, valueAt } from "../../../document/values.js";
import { handlersOf, lossOf, type Hook, type HookSite } from "../../../model/hooks.js";
import type { File } from "../../../model/host.js";
import { exactNamesIn } from "../../../model/matchers/faults.js";
import { defineVisitor, type Faults } from "../../../model/visitor.js";
import { findFlaw, suggestMending } from "../permissions/flaws.js";
import { parseRule, type Flaw, type ParsedRule } from "../permissions/rule.js";
import { currentToolName, identifyTool } from "../tool-names.js";
import { HOOK_EVENTS } from "./events.js";

const MESSAGES = {
  inert: {
    severalRules: "`if` takes exactly one rule, so it does not test these. Give each rule a handler of its own.",
    deadCondition: "{{problem}}, so this handler never runs. {{advice}}",
    excludedByMatcher: "The matcher leaves `{{tool}}` out, so this handler never runs. Add it there, or change `if`.",
    conditionMissesWrite:
      "In `if`, `Edit` does not cover Write, so this handler never runs for it. Add a handler with a `Write` rule.",
  },
};

const SEVERAL_RULES = /^\w+(?:\([^()]*\))?\s*[|&,]/u;

function findFlawInCondition(rule: ParsedRule, { project }: HookSite, { team }: File): Flaw | undefined {
  const { status, meant } = identifyTool(rule.tool);
  // As in a matcher, a name that is like none of ours may be a newer tool.
  const mayBeNew = status === "unknown" && meant === undefined && /^[A-Z]\w+$/u.test(rule.tool);
  return findFlaw(rule, { list: "if", root: project, additionalTools: mayBeNew ? [rule.tool] : team.tools });
}

function testsWrite(group: Value): boolean {
  return handlersOf(group).some((handler) => stringOf(valueAt(handler, "if"))?.startsWith("Write"));
}

function* checkCondition(hook: Hook, file: File): Faults<typeof MESSAGES> {
  const { event, group, handler, site } = hook;
  const value = valueAt(handler, "if");
  const text = stringOf(value);
  if (!site || !value || !text || HOOK_EVENTS.get(event)?.matches !== "tool") return;
  const dead = { range: value.range, ...lossOf(hook, handler.range) };
  const rule = parseRule(text);
  const { tool } = rule;
  const flaw = findFlawInCondition(rule, site, file);
  const matched =
    exactNamesIn(stringOf(valueAt(group, "matcher")) ?? "", site.dialect.matching)?.map(currentToolName) ?? [];
  if (SEVERAL_RULES.test(text)) yield { id: "severalRules", ...dead };
  else if (flaw) {
    const { problem, advice, meant } = flaw;
    yield { id: "deadCondition", ...dead, data: { problem, advice }, suggest: suggestMending(file.text, value, meant) };
  } else if (matched.length > 0 && !matched.includes(tool) && !tool.includes("*")) {
    // A matcher that is dead is the fault.
    const isLive = matched.some((name) => identifyTool(name, file.team.tools).status === "known");
    if (isLive) yield { id: "excludedByMatcher", ...dead, data: { tool } };
  } else if (tool === "Edit" && matched.includes("Write") && !testsWrite(group)) {
    yield { id: "conditionMissesWrite", range: value.range };
  }
}

export const claudeConditions = defineVisitor({
  only: ["claude-code"],
  messages: MESSAGES,
  visit: { Hook: checkCondition },
});
