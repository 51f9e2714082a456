import type { Linter } from "eslint";
import { RULES } from "../../rules/index.js";
import { visitorsOf } from "../../rules/rule.js";

/** Whether a finding of ours says that something went unchecked. A record of that would stand for all its later faults. */
export function saysUnchecked({ ruleId, messageId }: Linter.LintMessage): boolean {
  const rule = RULES[ruleId?.replace(/.*\//u, "") ?? ""];
  const ids = (rule ? visitorsOf(rule) : []).flatMap(({ messages }) => Object.keys(messages.unchecked ?? {}));
  // The command's own findings, about what it could not open, have no id.
  return messageId === undefined || ids.includes(messageId);
}
