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

/** `no-dead-guards` takes what these find in a guard. */
export const HOOK_VISITORS = [
  hookEvents,
  hookBlocking,
  hookCommands,
  hookInputs,
  hookMatchers,
  cursorHooks,
  claudeConditions,
  claudeHookPlaces,
];

export default defineRule({
  description: "Disallow hooks that never fire, or not when they say",
  severity: "warn",
  options: { additionalEvents: ADDITIONAL_EVENTS },
  hasSuggestions: true,
  reports: [...HOOK_VISITORS, ...select({ effect: "inert", topic: "hook" }, keys, values)],
});
