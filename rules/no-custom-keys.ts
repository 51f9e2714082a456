import { defineRule, names } from "./rule.js";

export default defineRule({
  description: "Disallow a team's own frontmatter keys unless they are listed",
  severity: "off",
  type: "suggestion",
  options: { allow: names("Your team's own keys.") },
  faults: {
    customKey: "{{host}} does not read `{{key}}`. Remove it, or list it in this rule's `allow` option.",
  },
});
