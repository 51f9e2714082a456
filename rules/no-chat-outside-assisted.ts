import { defineRule } from "./rule.js";

export default defineRule({
  description: "Disallow a chat stage in a harness file whose autonomy level is not `assisted`",
  severity: "error",
  faults: {
    needsAssisted:
      "The harness refuses this file: `{{stage}}` goes to the editor's chat, which is not allowed when `autonomyLevel` is `{{level}}`. Set that to `assisted`, or use an agent such as `claude-cli`.",
  },
});
