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
  description: "Disallow hooks that never fire, or not when they say",
  severity: "warn",
  options: { additionalEvents: ADDITIONAL_EVENTS },
  hasSuggestions: true,
  reports: [
    hookEvents,
    hookBlocking,
    hookCommands,
    hookInputs,
    hookMatchers,
    cursorHooks,
    claudeConditions,
    claudeHookPlaces,
    ...select({ effect: "inert", topic: "hook" }, keys, values),
  ],
});
