import { defineRule } from "./rule.js";

export default defineRule({
  description: "Disallow a model that the project's `availableModels` rules out",
  severity: "error",
  faults: {
    vetoedModel:
      "`availableModels` in `.claude/settings.json` rules out `{{model}}`, so this {{kind}} runs on {{fallback}}. Allow it there, or pin one that is allowed.",
    forcedVetoed:
      "`.claude/settings.json` forces `{{model}}` and its `availableModels` rules that out, so this {{kind}} runs on its caller's model. Allow it there, or stop forcing it.",
  },
});
