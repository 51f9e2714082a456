import { defineRule, EXPLAINED, names, PIN } from "./rule.js";

export default defineRule({
  description: "Disallow a model that has been retired",
  severity: "error",
  fixable: "code",
  options: {
    additionalModels: names("Ids retired since this release."),
    replace: { type: "boolean", description: "Whether `--fix` moves a retired model to its successor." },
  },
  faults: {
    retiredModel:
      "`{{model}}` was retired on {{date}}, so this {{kind}} cannot start. Use its successor, `{{successor}}`.",
    swappedModel:
      "`{{model}}` was retired on {{date}}, so Claude Code runs the current Opus in its place. Use its successor, `{{successor}}`.",
    retiredAndIgnored: EXPLAINED,
    listedAsRetired: "`{{model}}` is listed as retired, so this {{kind}} cannot run on it. Use a current model.",
  },
  suggestions: { pin: PIN },
});
