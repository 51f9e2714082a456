import { claudeInjections } from "../lib/hosts/claude-code/index.js";
import { defineRule } from "./rule.js";

export default defineRule({
  description: "Disallow an injected command that does not run as meant",
  severity: "warn",
  reports: [claudeInjections],
});
