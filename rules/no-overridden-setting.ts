import { claudeTools } from "../lib/hosts/claude-code/index.js";
import { defineVisitor } from "../lib/model/visitor.js";
import { namesakes } from "./no-duplicate-agent-names.js";
import { defineRule, select } from "./rule.js";

export const overrides = defineVisitor({
  messages: {
    overridden: {
      overridden: "{{by}} overrides {{what}}, so {{result}}. Remove one of the two.",
      overriddenWithAdvice: "{{by}} overrides {{what}}, so {{result}}. {{advice}}",
    },
  },
  visit: {
    *Override({ what, range, by, result = "it does nothing here", advice, effect, topic, lost, suggest }) {
      const id = advice ? "overriddenWithAdvice" : "overridden";
      yield { id, range, effect, topic, lost, data: { what, by, result, advice }, suggest };
    },
  },
});

export default defineRule({
  description: "Disallow a setting that another of the project's files overrides",
  severity: "warn",
  hasSuggestions: true,
  reports: [overrides, ...select({ effect: "overridden" }, namesakes, claudeTools)],
});
