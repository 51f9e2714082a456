import type { Linter } from "eslint";
import { RULES } from "../../rules/index.js";
import { visitorsOf } from "../../rules/rule.js";
import type { Effect } from "../model/fault.js";

/** Whether a finding of ours is about a fault with that effect. */
export function hasEffect({ ruleId, messageId = "" }: Linter.LintMessage, effect: Effect): boolean {
  const rule = RULES[ruleId?.replace(/.*\//u, "") ?? ""];
  return (rule ? visitorsOf(rule) : []).some(({ messages }) => messageId in (messages[effect] ?? {}));
}

/** Such a finding is never suppressed, because its record would stand for all later faults there. */
export function saysUnchecked(message: Linter.LintMessage): boolean {
  // The command's own findings, about what it could not open, have no id.
  return message.messageId === undefined || hasEffect(message, "unchecked");
}
