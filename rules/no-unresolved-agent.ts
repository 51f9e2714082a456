import { defineRule, EXPLAINED, names, REPLACE } from "./rule.js";

export default defineRule({
  description: "Disallow a name that resolves to nothing in the project",
  severity: "warn",
  options: { allow: names("Agents that every user has from elsewhere.") },
  faults: {
    unresolvedAgent:
      "No agent named `{{name}}` loads in this {{scope}}. Unless the user has one, the fork runs a general agent with every tool.",
    needsFullId:
      "A plugin's agent does not resolve as `{{name}}`, so the fork runs a general agent with every tool. Use `{{id}}`.",
    unresolvedName: EXPLAINED,
  },
  suggestions: { replace: REPLACE },
});
