import { defineRule, REPLACE } from "./rule.js";

export default defineRule({
  description: "Require the `name` and `description` without which an agent does not load",
  severity: "error",
  faults: {
    badIdentity: "{{host}} skips this agent, because its `{{key}}` {{problem}}. {{advice}}",
    misspeltIdentity:
      "{{host}} skips this agent, because it does not know `{{written}}` and finds no `{{key}}`. Rename it.",
  },
  suggestions: { replace: REPLACE },
});
