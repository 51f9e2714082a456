import { defineRule, REPLACE } from "./rule.js";

export default defineRule({
  description: "Require MCP servers that load and can start",
  severity: "error",
  faults: {
    noServers:
      "{{host}} finds no `mcpServers` object here, so no server loads. Put the servers in one, each under its name.",
    otherWrapper: "{{host}} does not read `{{key}}`, so no server loads. Use `mcpServers`.",
    reservedServerName: "{{host}} keeps the name `{{name}}` for itself, so it drops this server. Rename it.",
    malformedServerItem:
      "This item {{problem}}, so {{host}} drops it. Give each server an item such as `- db:`, with its settings one level deeper.",
    refusedServerValue: "`{{name}}` must be {{expected}}, so {{outcome}}.",
    missingServerKey: "`{{name}}` has no `{{key}}`, so {{outcome}}. Add it.",
    urlWithoutType: "A server with a `url` needs a `type`, so {{outcome}}. Add `http`, `sse` or `ws` as its `type`.",
    otherUrlKey: "{{host}} does not read `{{key}}`, so {{outcome}}. Use `url`, with a `type`.",
    commandWithArguments:
      "{{host}} takes all of `command` for the name of a program, so this server cannot start. Move the arguments to `args`.",
    urlWithoutScheme: "This `url` has no scheme, so {{host}} cannot connect. Start it with one, such as `https://`.",
    unexpandedTarget:
      "{{host}} does not expand `{{form}}` in `{{key}}`, so this server cannot start. Write `{{meant}}`.",
    relativeServerScript:
      "A plugin's server starts in the user's project, so this file is not found. Start its path with `${CLAUDE_PLUGIN_ROOT}`.",
  },
  suggestions: {
    replace: REPLACE,
    addType: 'Add `"type": "{{type}}"`.',
    quote: "Put the value in quotes.",
    splitCommand: "Move the arguments to `args`.",
    anchorScript: "Start the path with `${CLAUDE_PLUGIN_ROOT}`.",
  },
});
