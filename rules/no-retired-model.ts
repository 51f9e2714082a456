import { defineRule, names, PIN } from "./rule.js";

export default defineRule({
  description: "Disallow a model that has been retired",
  severity: "error",
  options: { additionalModels: names("Ids retired since this release.") },
  faults: {
    retiredModel: "`{{model}}` was retired on {{date}}, so this {{kind}} cannot start. Use a current model.",
    swappedModel:
      "`{{model}}` was retired on {{date}}, so Claude Code runs the current Opus in its place. Name the model that you want.",
    listedAsRetired: "`{{model}}` is listed as retired, so this {{kind}} cannot run on it. Use a current model.",
  },
  suggestions: { pin: PIN },
});
