import { claudeArguments, claudeEnvironment, claudeVariables } from "../lib/hosts/claude-code/index.js";
import { codexServers } from "../lib/hosts/codex/index.js";
import { opencodePlaceholders } from "../lib/hosts/opencode/index.js";
import { defineRule, select } from "./rule.js";
import { serverPlaceholders } from "./servers/placeholders.js";

export default defineRule({
  description: "Disallow placeholders that are not filled in as meant",
  severity: "warn",
  hasSuggestions: true,
  reports: [
    serverPlaceholders,
    claudeArguments,
    claudeVariables,
    claudeEnvironment,
    opencodePlaceholders,
    ...select({ effect: "inert" }, codexServers),
  ],
});
