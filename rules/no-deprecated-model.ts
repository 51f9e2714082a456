import { defineRule, EXPLAINED, names, PIN } from "./rule.js";

export default defineRule({
  description: "Disallow a model that is deprecated, replaced or in doubt",
  severity: "warn",
  options: {
    allow: names("Ids that your provider serves, though the host does not know them."),
    additionalModels: names("Ids deprecated since this release."),
  },
  faults: {
    deprecatedModel:
      "`{{model}}` is deprecated, and this {{kind}} stops working when it is retired{{when}}. Move to a current model.",
    doubtfulModel: EXPLAINED,
  },
  suggestions: { pin: PIN },
});
