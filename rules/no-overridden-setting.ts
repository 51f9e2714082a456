import { claudeTools } from "../lib/hosts/claude-code/index.js";
import { defineVisitor } from "../lib/model/visitor.js";
import { namesakes } from "./no-duplicate-agent-names.js";
import { defineRule, select } from "./rule.js";

const overrides = defineVisitor({
  messages: { overridden: { overridden: "{{by}} overrides {{what}}, so {{result}}. Remove one of the two." } },
  visit: {
    *Override({ what, range, by, result = "it does nothing here", lost, suggest }) {
      yield { id: "overridden", range, lost, data: { what, by, result }, suggest };
    },
  },
});

export default defineRule({
  description: "Disallow a setting that another of the project's files overrides",
  severity: "warn",
  hasSuggestions: true,
  reports: [overrides, ...select({ effect: "overridden" }, namesakes, claudeTools)],
});
