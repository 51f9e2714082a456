import { claudeServers } from "../lib/hosts/claude-code/index.js";
import { FATAL } from "../lib/model/fault.js";
import { values } from "./keys/values.js";
import { defineRule, select } from "./rule.js";
import { serverLaunches } from "./servers/launch.js";
import { serverPlaceholders } from "./servers/placeholders.js";

export default defineRule({
  description: "Require MCP servers that load and can start",
  severity: "error",
  hasSuggestions: true,
  reports: [
    serverLaunches,
    claudeServers,
    ...select({ effect: FATAL, topic: "server" }, values),
    ...select({ effect: FATAL }, serverPlaceholders),
  ],
});
