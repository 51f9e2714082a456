// The option `pin`, which gives a model to each agent that has none.
import { setKey } from "../../document/editor.js";
import { replaceWord } from "../../document/edits.js";
import { nearMiss } from "../../document/near-miss.js";
import { entriesOf } from "../../document/values.js";
import type { Fault } from "../fault.js";
import type { File } from "../host.js";
import type { Suggestion } from "../suggestions.js";
import { modelsToOffer, whyNotTaken } from "./catalogue.js";
import type { ModelChoice, ModelName } from "./nodes.js";
import { mayHaveReason } from "./reasons.js";

export const UNSAFE = "`model` cannot be written there safely";

export function suggestPins(file: File, { keys, models }: ModelChoice): Suggestion[] {
  return modelsToOffer(models).map((model) => ({
    id: "pin",
    data: { model },
    fix: setKey(file, keys, "model", model),
  }));
}

/** Offers other models in the place of a name. Which one is right is not ours to say. */
export function suggestModels(
  { text }: File,
  { range, models }: ModelName,
  likeliest?: readonly string[],
): Suggestion[] {
  // A repair may have folded a comment into the name, and to replace that would delete the comment.
  if (/\s#/u.test(text.slice(...range))) return [];
  return modelsToOffer(models, likeliest).map((model) => ({
    id: "pin",
    data: { model },
    fix: replaceWord(text, range, model),
  }));
}

/** A misspelt key already says which model was meant, and so does a reason to inherit, even one out of place. */
function whyFileObjects(file: File, { keys, reasons = [], missingRange }: ModelChoice): string | undefined {
  if (reasons.length > 0 || mayHaveReason(file, keys, missingRange)) {
    const place = "json" in file ? "inside the entry" : "on the line above `model`";
    return `a comment may be its reason to inherit; if so, start it with \`inherit:\` and put it ${place}`;
  }
  const slip = entriesOf(keys).find(({ key }) => !["model", "mode"].includes(key) && nearMiss(key, ["model"]));
  return slip && `its \`${slip.key}\` may be meant as \`model\``;
}

/** The fix that writes the model, or the reason why there is none. */
export function pinTo(model: string | undefined, file: File, choice: ModelChoice): Pick<Fault, "fix" | "whyNoFix"> {
  if (model === undefined) return {};
  const whyNoFix =
    whyNotTaken(choice.models, model, file.team) ?? choice.whyNoPin?.(model) ?? whyFileObjects(file, choice);
  const fix = whyNoFix === undefined ? setKey(file, choice.keys, "model", model) : undefined;
  return fix ? { fix } : { whyNoFix: whyNoFix ?? UNSAFE };
}
