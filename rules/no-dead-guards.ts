import { claudeConditions, claudeHookPlaces } from "../lib/hosts/claude-code/index.js";
import { cursorHooks } from "../lib/hosts/cursor/index.js";
import { hookBlocking } from "./hooks/blocking.js";
import { hookCommands } from "./hooks/commands.js";
import { hookEvents } from "./hooks/events.js";
import { hookInputs } from "./hooks/inputs.js";
import { hookMatchers } from "./hooks/matchers.js";
import { keys } from "./keys/stray-keys.js";
import { values } from "./keys/values.js";
import { ADDITIONAL_EVENTS, defineRule, select } from "./rule.js";

export default defineRule({
  description: "Disallow a hook that is meant to guard tool calls and cannot",
  severity: "error",
  options: { additionalEvents: ADDITIONAL_EVENTS },
  hasSuggestions: true,
  reports: [
    ...select({ effect: "limitLost", topic: "hook" }, values, keys),
    ...select(
      { effect: "limitLost" },
      hookEvents,
      hookBlocking,
      hookCommands,
      hookInputs,
      hookMatchers,
      cursorHooks,
      claudeConditions,
      claudeHookPlaces,
    ),
  ],
});
