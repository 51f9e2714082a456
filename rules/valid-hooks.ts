import { claudeHookPlaces } from "../lib/hosts/claude-code/index.js";
import { cursorHooks } from "../lib/hosts/cursor/index.js";
import { FATAL } from "../lib/model/fault.js";
import { hookEvents } from "./hooks/events.js";
import { keys } from "./keys/stray-keys.js";
import { values } from "./keys/values.js";
import { defineRule, select } from "./rule.js";

export default defineRule({
  description: "Disallow hooks in a shape that stops an agent, a settings file or a plugin from loading",
  severity: "error",
  hasSuggestions: true,
  reports: [
    ...select({ effect: FATAL, topic: "hook" }, values, keys),
    ...select({ effect: FATAL }, hookEvents, claudeHookPlaces, cursorHooks),
  ],
});
