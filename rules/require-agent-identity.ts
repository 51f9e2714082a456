import { values } from "./keys/values.js";
import { defineRule, select } from "./rule.js";

export default defineRule({
  description: "Require the `name` and `description` without which an agent does not load",
  severity: "error",
  hasSuggestions: true,
  reports: [...select({ topic: "identity" }, values)],
});
