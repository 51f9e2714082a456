import { setKey } from "../../document/frontmatter-edits.js";
import type { Definition } from "../../linted-file.js";
import { settingsFor } from "../../project/siblings.js";
import type { Suggestion } from "../../report.js";
import { ifHarmless } from "./harmless.js";
import { parseModel, TIERS } from "./models.js";
import { isVetoed } from "./settings.js";

/** For a rule's `meta.messages`, beside any use of `suggestModels`. */
export const PIN_MESSAGE = "Use `model: {{model}}`.";

/** Offers the likeliest model first, then every tier that the project allows. Which one is right is not ours to say. */
export function suggestModels(file: Definition, likeliest?: string): Suggestion<"pin">[] {
  // The edits differ only in the name, so one trial speaks for all.
  if (!ifHarmless(file, setKey(file, "model", TIERS[0]))) return [];
  const settings = settingsFor(file);
  const models = [...new Set(likeliest === undefined ? TIERS : [likeliest, ...TIERS])];
  return models
    .filter((model) => !isVetoed(parseModel(model), settings))
    .map((model) => ({ messageId: "pin", data: { model }, fix: setKey(file, "model", model) }));
}
