import { defineRule } from "./rule.js";

export default defineRule({
  description: "Disallow settings in the global harness file that only a change may make",
  severity: "error",
  faults: {
    changeOnly:
      "The harness refuses this file: only a change may set `{{setting}}`. Move it to that change's `harness.json`.",
  },
});
