import { keys } from "./keys/stray-keys.js";
import { defineRule, names, select } from "./rule.js";

export default defineRule({
  description: "Disallow a team's own frontmatter keys unless they are listed",
  severity: "off",
  type: "suggestion",
  options: { allow: names("Your team's own keys.") },
  reports: [...select({ effect: "harmless" }, keys)],
});
