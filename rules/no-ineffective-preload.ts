import { defineRule, REPLACE } from "./rule.js";

export default defineRule({
  description: "Disallow preloading a skill that cannot be preloaded",
  severity: "warn",
  faults: {
    preloadUserOnly:
      "`{{name}}` has `disable-model-invocation: true`, so Claude Code does not preload it. Remove that there, or the name here.",
    preloadSwitchedOff:
      "`skillOverrides` in `.claude/settings.json` switches `{{name}}` off, so Claude Code does not preload it.",
    preloadUnreadable: "The skill `{{name}}` cannot be read, so Claude Code does not preload it: {{reason}}.",
    preloadByPath:
      "`skills` takes names, not paths, so Claude Code does not preload `{{name}}`. Write the skill's name alone.",
    preloadScoped:
      "`{{name}}` has `paths`, so Claude Code does not preload it until the session has read a matching file. Remove `paths` there.",
    preloadMisspelt: "There is no skill `{{name}}` here, and Claude Code passes over a missing one. Use `{{meant}}`.",
  },
  suggestions: { replace: REPLACE },
});
