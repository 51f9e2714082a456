import { claudeInvocation, claudePlugins, claudeValues } from "../lib/hosts/claude-code/index.js";
import { copilotDelegation } from "../lib/hosts/copilot/index.js";
import { keys } from "./keys/stray-keys.js";
import { values } from "./keys/values.js";
import { defineRule, names, select } from "./rule.js";

export default defineRule({
  description: "Disallow keys that look like settings and do nothing",
  severity: "warn",
  options: { allow: names("Keys that another tool of yours reads.") },
  fixable: "code",
  hasSuggestions: true,
  reports: [
    keys,
    claudeInvocation,
    copilotDelegation,
    ...select({ effect: "inert", topic: ["settings", "plugin", "server"] }, values, claudeValues),
    ...select({ effect: "tolerated", topic: "server" }, values),
    ...select({ effect: "inert" }, claudePlugins),
  ],
});
