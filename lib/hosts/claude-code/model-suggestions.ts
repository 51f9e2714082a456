import { setKey } from "../../document/frontmatter-edits.js";
import type { Suggestion } from "../shared/check.js";
import type { Definition } from "./files.js";
import { findCut } from "./frontmatter/fences.js";
import { findSwallowedPrompt } from "./frontmatter/swallowed-prompt.js";
import { ifHarmless } from "./harmless.js";
import { parseModel, TIERS } from "./models.js";
import { isVetoed, settingsFor } from "./settings.js";

/** Offers the likeliest model first, then every tier that the project allows. Which one is right is not ours to say. */
export function suggestModels(file: Definition, likeliest?: string): Suggestion[] {
  if (!file.wantsSuggestions) return [];
  const { status, usedAnchors } = file.frontmatter;
  // Valid YAML without aliases takes any name. Otherwise the edits differ only in the name, so one trial speaks for all.
  const isPlain = status === "valid" && usedAnchors.length === 0 && !findSwallowedPrompt(file) && !findCut(file);
  const edit = setKey(file, "model", TIERS[0]);
  if (!(isPlain ? edit : ifHarmless(file, edit))) return [];
  const settings = settingsFor(file);
  const models = [...new Set(likeliest === undefined ? TIERS : [likeliest, ...TIERS])];
  return models
    .filter((model) => !isVetoed(parseModel(model), settings))
    .map((model) => ({ type: "pin", data: { model }, fix: setKey(file, "model", model) }));
}
