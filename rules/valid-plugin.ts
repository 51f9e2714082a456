import { defineRule, EXPLAINED, REMOVE, REPLACE } from "./rule.js";

export default defineRule({
  description: "Require a plugin or marketplace manifest that loads",
  severity: "error",
  faults: {
    brokenManifest: EXPLAINED,
  },
  suggestions: { remove: REMOVE, replace: REPLACE },
});
