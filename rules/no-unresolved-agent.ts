import { isGrave } from "../lib/model/fault.js";
import { suggestReplacing } from "../lib/model/suggestions.js";
import { defineVisitor } from "../lib/model/visitor.js";
import { defineRule, names } from "./rule.js";

export const references = defineVisitor({
  messages: {
    cannotStart: { missingAgent: "No {{noun}} named `{{name}}` loads in this project, so {{outcome}}. {{advice}}" },
    inert: {
      unresolvedName:
        "No {{noun}} named `{{name}}` loads in this project. Unless the user or a plugin has one, {{outcome}}. {{advice}}",
    },
  },
  visit: {
    *Reference({ noun = "agent", name, range, meant, advice, loss }, { text, team }) {
      const { allow }: { allow?: readonly string[] } = team.options["no-unresolved-agent"] ?? {};
      if (allow?.includes(name)) return;
      const data = {
        noun,
        name,
        advice: meant === undefined ? (advice ?? `Use the exact \`name\` of an ${noun}.`) : `Use \`${meant}\`.`,
      };
      const id = isGrave(loss.effect) ? "missingAgent" : "unresolvedName";
      yield { id, range, ...loss, data, suggest: suggestReplacing(text, range, meant) };
    },
  },
});

export default defineRule({
  description: "Disallow naming an agent or output style that the project does not have",
  severity: "warn",
  options: { allow: names("Agents that every user has from elsewhere.") },
  hasSuggestions: true,
  reports: [references],
});
