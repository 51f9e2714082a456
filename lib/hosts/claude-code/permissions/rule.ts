// The syntax of a permission rule, as of Claude Code 2.1.358.
import { currentToolName } from "../tool-names.js";

/** Far above any real rule. It bounds the time that a pattern can take. */
export const MAX_JUDGED_LENGTH = 2000;

/** The lists under `permissions`, the strongest first. */
export const RULE_LISTS = ["deny", "ask", "allow"] as const;

/** Where a rule is written. `allowed-tools` is an `allow` list. */
type RuleList = (typeof RULE_LISTS)[number] | "if";

export interface ParsedRule {
  readonly text: string;
  /** As written, and not trimmed. */
  readonly name: string;
  /** Under its current name. */
  readonly tool: string;
  /** What stands in the parentheses. Absent when the rule is for the whole tool, as `Bash(*)` is too. */
  readonly specifier?: string;
  readonly hasParentheses: boolean;
  /** A parenthesis is opened, and the rule does not end with one. */
  readonly isUnclosed: boolean;
}

/** Why a rule does nothing. A command can hold a secret, so neither text repeats one. */
export interface Flaw {
  readonly problem: string;
  readonly advice: string;
  /** It does match a command that is typed just as the pattern is. */
  readonly matchesOwnText?: boolean;
  /** It matches in some sessions, and not in others. */
  readonly isUnreliable?: boolean;
  /** The whole rule, spelt so that it works. */
  readonly meant?: string;
}

/** One way in which a specifier matches nothing. */
export interface PatternFlaw extends Omit<Flaw, "meant"> {
  readonly applies: (specifier: string, context: RuleContext) => boolean;
  /** Gives the specifier that works. */
  readonly mend?: (specifier: string) => string;
}

export interface RuleContext {
  readonly list: RuleList;
  /** The project's folder. Absent in a plugin, which runs in any project. */
  readonly root?: string;
  readonly additionalTools?: readonly string[];
}

export function parseRule(text: string): ParsedRule {
  const opening = text.indexOf("(");
  const hasParentheses = opening !== -1;
  const name = hasParentheses ? text.slice(0, opening) : text;
  const isUnclosed = hasParentheses && !text.endsWith(")");
  const inside = hasParentheses ? text.slice(opening + 1, isUnclosed ? undefined : -1) : undefined;
  const specifier = inside === "*" ? undefined : inside;
  return { text, name, tool: currentToolName(name), specifier, hasParentheses, isUnclosed };
}

export function restricts(list: RuleList): boolean {
  return list === "deny" || list === "ask";
}

/** JSON has no comments, so people write them among the rules. */
export function isRuleComment(text: string): boolean {
  return /^\s*(?:\/\/(?![\w.])|#)/u.test(text);
}
