import { references } from "./no-unresolved-agent.js";
import { defineRule, select } from "./rule.js";

export default defineRule({
  description: "Require the agent that a command or a session is to run as",
  severity: "error",
  hasSuggestions: true,
  reports: [...select({ effect: ["cannotStart", "limitLost"] }, references)],
});
