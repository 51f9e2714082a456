import { claudePreloads } from "../lib/hosts/claude-code/index.js";
import { defineRule } from "./rule.js";

export default defineRule({
  description: "Disallow preloading a skill that cannot be preloaded",
  severity: "warn",
  hasSuggestions: true,
  reports: [claudePreloads],
});
