import { defineRule, EXPLAINED, names, REPLACE } from "./rule.js";

export default defineRule({
  description: "Disallow naming an agent or output style that the project does not have",
  severity: "warn",
  options: { allow: names("Agents that every user has from elsewhere.") },
  faults: {
    unresolvedAgent:
      "No agent named `{{name}}` loads in this {{scope}}. Unless the user has their own, Claude Code runs this in a general agent with every tool. Use the `name` from an agent's file.",
    needsFullId:
      "Claude Code does not find a plugin's agent by the short name `{{name}}`, so it runs this in a general agent with every tool. Use `{{id}}`.",
    unresolvedName: EXPLAINED,
  },
  suggestions: { replace: REPLACE },
});
