import { hookCommands } from "./hooks/commands.js";
import { hookEvents } from "./hooks/events.js";
import { defineRule, select } from "./rule.js";

export default defineRule({
  description: "Disallow hook commands that work only in some folders or on some machines",
  severity: "warn",
  hasSuggestions: true,
  reports: [...select({ effect: "tolerated" }, hookCommands, hookEvents)],
});
