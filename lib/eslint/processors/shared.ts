import type { Linter } from "eslint";
import { RULES } from "../../../rules/index.js";
import { messagesOfRule } from "../../../rules/rule.js";
import { NAMESPACE } from "../settings.js";
import { version } from "../../../package.json" with { type: "json" };

/** ESLint needs this to serialize a config, as it does for `--cache` and `--print-config`. */
export function processorMeta(name: string): { name: string; version: string } {
  return { name: `${NAMESPACE}/${name}`, version };
}

/** A config may give the plugin any name, so a finding of ours is known by its rule's name and its message's id. */
export function isOurs({ ruleId, messageId = "" }: Linter.LintMessage): boolean {
  if (ruleId === null) return false;
  const name = ruleId.slice(ruleId.lastIndexOf("/") + 1);
  const rule = Object.hasOwn(RULES, name) ? RULES[name] : undefined;
  return ruleId.startsWith(`${NAMESPACE}/`) || (rule !== undefined && messageId in messagesOfRule(rule));
}
