// Permission rules that do not do what they say. How a rule matches is each host's own.
import type { Range } from "../../parsers/tree.js";
import type { Edits } from "./suggestions.js";

export const DEAD_RULE = "{{problem}}, so this rule {{result}}. {{advice}}";

/** What is wrong with a rule. It does not quote a command, which may hold a secret. */
export interface RuleFlaw {
  /** A clause, which opens the message. */
  readonly problem: string;
  readonly advice: string;
  /** Writes the rule that was meant. */
  readonly mend?: Edits;
}

export interface DeadRule extends RuleFlaw {
  readonly type: "DeadRule";
  readonly range: Range;
  /** Absent where the rest of the rule works. */
  readonly lost?: Range;
  /** Completes "so this rule …". */
  readonly result: string;
  /** More is allowed than it says. */
  readonly isLimit: boolean;
}

/** A rule about whatever starts with some words. */
export interface RankedRule {
  readonly prefixes: readonly (readonly string[])[];
  readonly rank: number;
}

interface Branch<Rule> {
  highest?: Rule;
  readonly next: Map<string, Branch<Rule>>;
}

/** Makes a search among rules for the highest that covers a prefix. */
export function searchByPrefix<Rule extends RankedRule>(
  rules: readonly Rule[],
): (prefix: readonly string[]) => Rule | undefined {
  const higher = (one: Rule | undefined, other: Rule | undefined): Rule | undefined =>
    other && other.rank > (one?.rank ?? -1) ? other : one;
  const trunk: Branch<Rule> = { next: new Map() };
  for (const rule of rules) {
    for (const prefix of rule.prefixes) {
      let branch = trunk;
      for (const word of prefix) {
        const next = branch.next.get(word) ?? { next: new Map() };
        branch.next.set(word, next);
        branch = next;
      }
      branch.highest = higher(branch.highest, rule);
    }
  }
  return (prefix) => {
    let branch: Branch<Rule> | undefined = trunk;
    let { highest } = trunk;
    for (const word of prefix) {
      branch = branch?.next.get(word);
      highest = higher(highest, branch?.highest);
    }
    return highest;
  };
}
