import { setKey } from "../../document/frontmatter-edits.js";
import type { Suggestion } from "../shared/check.js";
import type { Definition } from "./files.js";
import { ifHarmless } from "./harmless.js";
import { parseModel, TIERS } from "./models.js";
import { isVetoed, settingsFor } from "./settings.js";

/** Offers the likeliest model first, then every tier that the project allows. Which one is right is not ours to say. */
export function suggestModels(file: Definition, likeliest?: string): Suggestion[] {
  // The edits differ only in the name, so one trial speaks for all.
  if (!ifHarmless(file, setKey(file, "model", TIERS[0]))) return [];
  const settings = settingsFor(file);
  const models = [...new Set(likeliest === undefined ? TIERS : [likeliest, ...TIERS])];
  return models
    .filter((model) => !isVetoed(parseModel(model), settings))
    .map((model) => ({ type: "pin", data: { model }, fix: setKey(file, "model", model) }));
}
