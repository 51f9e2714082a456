import type { Entry, Mapping, Range, Value } from "../../../parsers/tree.js";
import { oneOrMany, stringOf } from "../../document/values.js";
import type { Definition } from "../definition.js";
import type { Loss } from "../fault.js";
import type { Catalogue } from "./catalogue.js";
import type { Reason } from "./reasons.js";

/** A model that a file names. */
export interface ModelName {
  readonly type: "ModelName";
  readonly name: string;
  readonly range: Range;
  /** A reason stands above the key, which may be on an earlier line than the name. */
  readonly keyRange: Range;
  /** What runs on it, such as `agent` or `session`. */
  readonly user: string;
  readonly models: Catalogue;
  /** What follows if there is no such model. Absent where that is not known, and only a team's own lists apply. */
  readonly loss?: Loss;
}

/** How a definition comes by its model. */
export interface ModelChoice {
  readonly type: "ModelChoice";
  readonly definition: Definition;
  /** Where `model` is written, or would be. */
  readonly keys: Mapping;
  /** Where a missing one is reported. */
  readonly missingRange: Range;
  readonly models: Catalogue;
  /** As this reader finds it. */
  readonly entry?: Entry;
  /** The model that the entry names. */
  readonly named?: string;
  /** The entry's word for leaving the choice open, such as `inherit`. */
  readonly word?: string;
  /** The model that another file gives it, which is the one that runs. */
  readonly given?: string;
  /** That file does not report the model's faults. */
  readonly isGivenUnchecked?: boolean;
  /** The host has no word for inheriting, so a reason stands in the place of `model`. */
  readonly takesReason?: boolean;
  /** It is a main agent, for which the user picks a model. */
  readonly isOptional?: boolean;
  readonly reasons?: readonly Reason[];
  /** Why the reader finds no `model`, where that is not plain. `because` is a clause. */
  readonly hidden?: { readonly because: string; readonly advice: string; readonly range?: Range };
  /** Why it cannot be given a model that its host has, as a clause. */
  readonly whyNoPin?: (model: string) => string | undefined;
}

/** A level of effort that a file asks for. */
export interface Effort {
  readonly type: "Effort";
  readonly entry: Entry;
  readonly parent: Value;
  readonly asked: string;
  /** Absent where it is not known. */
  readonly model?: string;
  /** Those that the model has, or else that any has. */
  readonly levels: readonly string[];
  /** What is sent in the place of any other. */
  readonly fallback?: string;
  /** What follows from any other, if that is worse than being ignored. */
  readonly loss?: Loss;
}

/** The model in an entry, or one for each name in its list. */
export function modelNames(
  entry: Entry | undefined,
  details: Pick<ModelName, "user" | "models" | "loss">,
): ModelName[] {
  return oneOrMany(entry?.value).flatMap((item) => {
    const name = stringOf(item)?.trim();
    return entry && name ? { type: "ModelName", name, range: item.range, keyRange: entry.keyRange, ...details } : [];
  });
}

/** The word by which an agent ends up following its caller, if it does so by its own choice. */
export function inheritWordOf({
  word,
  given,
  entry,
  takesReason,
  reasons,
  isOptional,
}: ModelChoice): string | undefined {
  if (given !== undefined || isOptional) return undefined;
  return takesReason && !entry && reasons?.length ? "inherit" : word;
}

/** Whether nothing at all says which model an agent runs on. */
export function isUndeclared(choice: ModelChoice): boolean {
  const { named, given, isOptional } = choice;
  return !isOptional && (named ?? given ?? inheritWordOf(choice)) === undefined;
}
