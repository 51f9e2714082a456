import { defineRule } from "./rule.js";

export default defineRule({
  description: "Disallow settings in the global harness file that are allowed only in a change's file",
  severity: "error",
  faults: {
    changeOnly:
      "The harness refuses this file: `{{setting}}` cannot be set for the whole project. Move it to the `harness.json` of each change that needs it.",
  },
});
