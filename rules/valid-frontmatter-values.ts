import { claudeValues } from "../lib/hosts/claude-code/index.js";
import { copilotValues } from "../lib/hosts/copilot/index.js";
import { declaredModels } from "./agent-model-declared.js";
import { values } from "./keys/values.js";
import { defineRule, select } from "./rule.js";

export default defineRule({
  description: "Disallow values that the host ignores",
  severity: "warn",
  fixable: "code",
  hasSuggestions: true,
  reports: [values, claudeValues, copilotValues, ...select({ effect: "inert" }, declaredModels)],
});
