import { defineRule } from "./rule.js";

export default defineRule({
  description: "Require a prompt that the host can send",
  severity: "error",
  faults: {
    emptyPrompt: "This agent has no prompt, so every call to it fails. Write one below the frontmatter.",
    unknownPlaceholder:
      "{{host}} takes `{{placeholder}}` for a variable and has no value for it, so every call to this agent fails. Write `{{plain}}`, or use {{accepted}}.",
  },
});
