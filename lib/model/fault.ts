// A fault is one thing that is wrong with a node.
import type { Range } from "../../parsers/tree.js";
import type { Data, Edits, Suggestion } from "./suggestions.js";

/** What a fault costs, from the gravest to the mildest. */
export const EFFECTS = [
  /** We cannot tell what the host makes of it. */
  "unchecked",
  /** The host does not start. */
  "hostFails",
  /** The host skips the file, or the definition, the server or the hooks. */
  "notLoaded",
  /** It loads, and fails when it is used. */
  "cannotStart",
  /** It runs on a model that nobody chose. */
  "unchosen",
  /** Something has more power than the file says. */
  "limitLost",
  /** Another setting takes its place. */
  "overridden",
  /** It does nothing. */
  "inert",
  /** Text does not reach the model. */
  "textLost",
  /** It works, for now or by luck. */
  "tolerated",
  /** It does what it says, and is only a matter of taste. */
  "harmless",
] as const;

export type Effect = (typeof EFFECTS)[number];

/** Whether a fault is an error in `recommended`. */
export function isGrave(effect: Effect): boolean {
  return EFFECTS.indexOf(effect) <= EFFECTS.indexOf("limitLost");
}

/** With these, the thing that has the fault is lost as a whole. */
export const FATAL: readonly Effect[] = ["hostFails", "notLoaded", "cannotStart"];

export function isFatal(effect: Effect): boolean {
  return FATAL.includes(effect);
}

export const WHOLE_FILE: Range = [0, Infinity];

export function costsWholeFile({ effect, lost }: Pick<Loss, "effect" | "lost">): boolean {
  return lost ? lost === WHOLE_FILE : isFatal(effect);
}

/** What follows from a fault. */
export interface Loss {
  readonly effect: Effect;
  /** Follows the reader's name, as "skips this agent" does. The names of all who do it, and this, fill `{{outcome}}`. */
  readonly does: string;
  /** The part of the file that does not work. A fatal fault without one costs the whole file. */
  readonly lost?: Range;
}

export const SKIPS_AGENT: Loss = { effect: "notLoaded", does: "skips this agent" };
export const DOES_NOT_START: Loss = { effect: "hostFails", does: "does not start" };

/** What a fault is about, where several rules share a visitor. The first two are the default, by the file's syntax. */
export type Topic = "frontmatter" | "settings" | "identity" | "skill" | "server" | "plugin" | "hook";

/** Without an `effect`, it has the one under which its message is listed. */
export interface Fault<Id extends string = string> extends Partial<Loss> {
  readonly id: Id;
  readonly range: Range;
  readonly data?: Data;
  readonly topic?: Topic;
  /** The name by which a rule's `allow` option accepts it. */
  readonly subject?: string;
  /** It is about a key that this reader passes over, and that another may honour. */
  readonly isIgnoredKey?: boolean;
  /** It harms only one of the ways in which this reader uses the file. This names the other. */
  readonly spares?: string;
  /** The files do not say whether it is this one that suffers. */
  readonly isUncertain?: boolean;
  /** It only tells `status`: it is reported in the file that causes it, or does no harm. */
  readonly isEcho?: boolean;
  readonly fix?: Edits;
  /** Why it lacks the fix that an option asked for, as a clause. */
  readonly whyNoFix?: string;
  readonly suggest?: readonly Suggestion[];
}
