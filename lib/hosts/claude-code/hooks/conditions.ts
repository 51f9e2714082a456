// A handler's `if`, as of Claude Code 2.1.358.
import type { Mapping } from "../../../../parsers/tree.js";
import { replaceWord } from "../../../document/edits.js";
import { stringOf, valueAt } from "../../../document/values.js";
import type { Faults } from "../../shared/check.js";
import { findFlaw } from "../permissions/flaws.js";
import { parseRule } from "../permissions/rule.js";
import { currentToolName, identifyTool } from "../tool-names.js";
import { exactNamesIn } from "./matchers.js";
import { handlersOf } from "./shape.js";
import type { HookSite } from "./site.js";

export const DEAD_CONDITIONS = ["severalRules", "deadCondition", "excludedByMatcher"] as const;
export const CONDITION_FAULTS = [...DEAD_CONDITIONS, "conditionMissesWrite"] as const;

const SEVERAL_RULES = /^\w+(?:\([^()]*\))?\s*[|&,]/u;

function conditionsIn(group: Mapping): string[] {
  return handlersOf(group).map((handler) => stringOf(valueAt(handler, "if")) ?? "");
}

export function* findConditionFaults(
  site: HookSite,
  group: Mapping,
  handler: Mapping,
): Faults<typeof CONDITION_FAULTS> {
  const value = valueAt(handler, "if");
  const text = stringOf(value);
  if (!value || !text) return;
  const { range } = value;
  const rule = parseRule(text);
  const { tool } = rule;
  const { status, meant: similar } = identifyTool(tool);
  // As in a matcher, a name that is like none of ours may be a newer tool.
  const additionalTools = status === "unknown" && similar === undefined && /^[A-Z]\w+$/u.test(tool) ? [tool] : [];
  const flaw = findFlaw(rule, { list: "if", root: site.project, additionalTools });
  const matched = exactNamesIn(stringOf(valueAt(group, "matcher")) ?? "")?.map(currentToolName) ?? [];
  if (SEVERAL_RULES.test(text)) yield { type: "severalRules", range };
  else if (flaw) {
    const { problem, advice, meant } = flaw;
    const suggest = meant === undefined ? [] : [{ type: "mendRule", fix: replaceWord(site.text, range, meant) }];
    yield { type: "deadCondition", range, data: { problem, advice }, suggest };
  } else if (matched.length > 0 && !matched.includes(tool) && !tool.includes("*")) {
    // A matcher that is dead is the fault.
    const isLive = matched.some((name) => identifyTool(name).status === "known");
    if (isLive) yield { type: "excludedByMatcher", range, data: { tool } };
  } else if (
    tool === "Edit" &&
    matched.includes("Write") &&
    !conditionsIn(group).some((one) => one.startsWith("Write"))
  ) {
    yield { type: "conditionMissesWrite", range };
  }
}
