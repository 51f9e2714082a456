import { claudeSyntax } from "../lib/hosts/claude-code/index.js";
import { copilotSyntax } from "../lib/hosts/copilot/index.js";
import { defineRule, select } from "./rule.js";
import { frontmatterSyntax } from "./valid-frontmatter.js";

export default defineRule({
  description: "Disallow faulty frontmatter that loads only because a host forgives it",
  severity: "warn",
  fixable: "code",
  hasSuggestions: true,
  reports: [...select({ effect: "tolerated" }, frontmatterSyntax, claudeSyntax, copilotSyntax)],
});
