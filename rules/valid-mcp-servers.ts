import { defineRule, EXPLAINED, REMOVE, REPLACE } from "./rule.js";

export default defineRule({
  description: "Require MCP servers that load and can start",
  severity: "error",
  faults: {
    brokenServer: EXPLAINED,
  },
  suggestions: { remove: REMOVE, replace: REPLACE },
});
