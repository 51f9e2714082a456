// A rule reports what some visitors find. ESLint sets severity per rule, so two rules may share a visitor.
import type { JSONSchema } from "@typescript-eslint/utils";
import type { Effect, Topic } from "../lib/model/fault.js";
import type { Visitor } from "../lib/model/visitor.js";
import { derive } from "../lib/project/cache.js";

/** The faults of a visitor that one rule takes from the rule which lists it whole. */
export interface Selection {
  readonly visitor: Visitor;
  readonly effects?: readonly Effect[];
  readonly topics?: readonly Topic[];
  /** Only those that spare some reader. */
  readonly isPartial?: true;
}

export interface Rule {
  readonly description: string;
  /** The severity in `recommended`. A rule that is `off` there is an opinion, which `strict` adds. */
  readonly severity: "error" | "warn" | "off";
  /** Defaults to `problem`. */
  readonly type?: "suggestion";
  readonly fixable?: "code";
  readonly hasSuggestions?: true;
  /** The schema of each option. `allow` also accepts faults by their subject. */
  readonly options?: Readonly<Record<string, JSONSchema.JSONSchema4>>;
  readonly reports: readonly (Visitor | Selection)[];
  /** Those that belong to no visitor. */
  readonly messages?: Readonly<Record<string, string>>;
}

export function defineRule(rule: Rule): Rule {
  return rule;
}

interface Criteria extends Pick<Selection, "isPartial"> {
  readonly effect?: Effect | readonly Effect[];
  readonly topic?: Topic | readonly Topic[];
}

export function select({ effect, topic, isPartial }: Criteria, ...visitors: Visitor[]): Selection[] {
  return visitors.map((visitor) => ({
    visitor,
    effects: effect && [effect].flat(),
    topics: topic && [topic].flat(),
    isPartial,
  }));
}

export function visitorsOf({ reports }: Rule): Visitor[] {
  return reports.map((one) => ("visitor" in one ? one.visitor : one));
}

/** By their ids. */
export const messagesOfRule = derive((rule: Rule): Readonly<Record<string, string>> => {
  const groups = visitorsOf(rule).flatMap(({ messages }) => Object.values(messages));
  return Object.fromEntries([...groups, rule.messages ?? {}].flatMap((group) => Object.entries(group)));
});

export function names(description: string): JSONSchema.JSONSchema4 {
  return { type: "array", items: { type: "string" }, description };
}

export const ADDITIONAL_TOOLS = names("Tools that a newer host has. Every rule goes by them.");
export const ADDITIONAL_EVENTS = names("Events that a newer host has. Every rule goes by them.");

export const PIN_OPTION: JSONSchema.JSONSchema4 = {
  type: "string",
  minLength: 1,
  description: "The model that `--fix` writes, where the host has it.",
};
