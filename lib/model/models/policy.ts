// A team's policy: only these models, and these only with a written reason.
import type { Model } from "./catalogue.js";
import { isOnList } from "./spellings.js";

export interface Policy {
  readonly allow?: readonly string[];
  readonly allowWithReason?: readonly string[];
  readonly justified?: readonly { readonly file: string; readonly model: string }[];
}

/** A model that is on both lists needs a reason, so that `allow` can be broad. */
export function restrictionOn(
  name: string,
  { id = name, standsFor = [id] }: Partial<Model>,
  { allow, allowWithReason = [] }: Policy,
): "ruledOut" | "needsReason" | undefined {
  const isAccepted = (model: string): boolean => !allow || isOnList(model, [...allow, ...allowWithReason]);
  if (!isAccepted(id) && !standsFor.every(isAccepted)) return "ruledOut";
  return [id, ...standsFor].some((model) => isOnList(model, allowWithReason)) ? "needsReason" : undefined;
}
