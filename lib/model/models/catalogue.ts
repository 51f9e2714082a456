// What a host makes of a model's name.
import { printable } from "../../document/text.js";
import type { Team } from "../team.js";
import { isListedModel } from "./spellings.js";

export interface Model {
  /**
   * - `current`: the host has it.
   * - `unseen`: it is well formed, and we do not know it.
   * - `unlisted`: it is well formed, and the host's list lacks it.
   * - `retiring`: it is said to be retired, and the host still takes it.
   * - `unknown`: there is no such model, unless a gateway has one.
   * - `impossible`: the host cannot take the name at all.
   */
  readonly standing:
    "current" | "unseen" | "unlisted" | "deprecated" | "retiring" | "retired" | "unknown" | "impossible";
  /** The host's own spelling, where that differs. */
  readonly id?: string;
  /** For an alias, each model that it may run. */
  readonly standsFor?: readonly string[];
  /** When it was retired, or is due to be. */
  readonly date?: string;
  readonly successor?: string;
  /** The host runs the successor in its place. */
  readonly isSwapped?: boolean;
  /** What was probably meant, the likeliest first. */
  readonly meant?: readonly string[];
  readonly advice?: string;
}

/** A host's models, as one project has them. */
export interface Catalogue {
  /** The models to offer. */
  readonly examples: readonly string[];
  /** The one to name in a message. Defaults to the first. */
  readonly usual?: string;
  /** What to write in place of a name that is none. */
  readonly advice: string;
  readonly identify: (name: string) => Model;
  /** Why the project's settings rule a model out, as a clause. */
  readonly whyRuledOut?: (name: string) => string | undefined;
}

/** The same, where the team vouches for a name that the host's list lacks. */
export function identifyFor(team: Team, models: Catalogue, name: string): Model {
  const model = models.identify(name);
  const isInDoubt = ["unseen", "unlisted", "retiring", "unknown", "impossible"].includes(model.standing);
  return isInDoubt && team.models.includes(name) ? { ...model, standing: "unseen" } : model;
}

/** Whether a team's list of ids names a model. An alias moves on by itself, so no list holds it. */
export function isOnTeamList(
  name: string,
  { id = name, standsFor, successor }: Model,
  ids: readonly string[],
): boolean {
  return (!standsFor || successor !== undefined) && isListedModel(id, ids);
}

export function isFailing({ standing, isSwapped }: Model): boolean {
  return standing === "unknown" || standing === "impossible" || (standing === "retired" && !isSwapped);
}

/** Why a host cannot be given a model, as a clause. That takes more than a written name needs in order to pass. */
export function whyNotTaken(models: Catalogue, name: string, team: Team): string | undefined {
  const isOneName = name === name.trim() && name === printable(name) && !/^(?:inherit|auto|)$/iu.test(name);
  const standing = isOneName ? models.identify(name).standing : "impossible";
  if (standing === "retired" || standing === "retiring") return `\`${name}\` is retired`;
  const isVouchedFor = standing !== "impossible" && team.models.includes(name);
  return standing === "current" || standing === "deprecated" || isVouchedFor
    ? models.whyRuledOut?.(name)
    : `its host has no model \`${name}\``;
}

/** The likeliest models and then the usual ones, less those that the project rules out. */
export function modelsToOffer(models: Catalogue, likeliest: readonly string[] = []): string[] {
  return [...new Set([...likeliest, ...models.examples])].filter((name) => models.whyRuledOut?.(name) === undefined);
}
