import { claudeServers } from "../lib/hosts/claude-code/index.js";
import { codexServers } from "../lib/hosts/codex/index.js";
import { copilotInputs } from "../lib/hosts/copilot/index.js";
import { FATAL } from "../lib/model/fault.js";
import { keys } from "./keys/stray-keys.js";
import { values } from "./keys/values.js";
import { overrides } from "./no-overridden-setting.js";
import { defineRule, select } from "./rule.js";
import { serverLaunches } from "./servers/launch.js";
import { serverPlaceholders } from "./servers/placeholders.js";
import { serverTools } from "./servers/tool-filters.js";

export default defineRule({
  description: "Require MCP servers that load and can start",
  severity: "error",
  hasSuggestions: true,
  reports: [
    serverLaunches,
    serverTools,
    claudeServers,
    codexServers,
    copilotInputs,
    ...select({ effect: FATAL, topic: "server" }, keys, values, overrides),
    ...select({ effect: FATAL }, serverPlaceholders),
  ],
});
