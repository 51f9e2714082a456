import { keys } from "./keys/stray-keys.js";
import { values } from "./keys/values.js";
import { HOOK_VISITORS } from "./no-dead-hooks.js";
import { ADDITIONAL_EVENTS, defineRule, select } from "./rule.js";

export default defineRule({
  description: "Disallow a hook that is meant to guard tool calls and cannot",
  severity: "error",
  options: { additionalEvents: ADDITIONAL_EVENTS },
  hasSuggestions: true,
  reports: [
    ...select({ effect: "limitLost", topic: "hook" }, values, keys),
    ...select({ effect: "limitLost" }, ...HOOK_VISITORS),
  ],
});
