import { claudeVetoes } from "../lib/hosts/claude-code/index.js";
import { defineRule } from "./rule.js";

export default defineRule({
  description: "Disallow a model that the project's `availableModels` rules out",
  severity: "error",
  reports: [claudeVetoes],
});
