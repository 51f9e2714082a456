import { defineRule, EXPLAINED, names, PIN } from "./rule.js";

export default defineRule({
  description: "Disallow models that Anthropic has deprecated",
  severity: "warn",
  options: { additionalModels: names("Ids deprecated since this release.") },
  faults: {
    deprecatedModel:
      "`{{model}}` is deprecated, and this {{kind}} stops working when it is retired{{when}}. Move to a current model.",
    doubtfulModel: EXPLAINED,
  },
  suggestions: { pin: PIN },
});
