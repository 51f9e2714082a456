import { defineRule, EXPLAINED, REMOVE } from "./rule.js";

export default defineRule({
  description: "Disallow a setting that another of the project's files overrides",
  severity: "warn",
  faults: {
    overridden: "`{{setting}}` in `.claude/settings.json` overrides `{{key}}`: {{outcome}}. Remove one of the two.",
    deniedTool:
      "`permissions.deny` in `.claude/settings.json` denies `{{name}}`, so this {{kind}} cannot use it. Remove one of the two.",
    deniedAgent:
      "`permissions.deny` in `.claude/settings.json` has `{{rule}}`, so this agent can never be started. Remove that rule, or the agent.",
    overriddenElsewhere: EXPLAINED,
  },
  suggestions: { remove: REMOVE },
});
