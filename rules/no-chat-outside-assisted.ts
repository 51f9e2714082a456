import { defineRule } from "./rule.js";

export default defineRule({
  description: "Disallow a chat stage in a harness file whose autonomy level is not `assisted`",
  severity: "error",
  faults: {
    needsAssisted:
      "The harness refuses this file: chat needs `assisted`, and `autonomyLevel` is `{{level}}`. Lower it, or give `{{stage}}` an agent that runs.",
  },
});
