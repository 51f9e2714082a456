import { listNames } from "../lib/document/text.js";
import { claudePermissions, claudeTools } from "../lib/hosts/claude-code/index.js";
import { copilotTools } from "../lib/hosts/copilot/index.js";
import { geminiTools } from "../lib/hosts/gemini/index.js";
import { opencodePermissions } from "../lib/hosts/opencode/index.js";
import { isFatal } from "../lib/model/fault.js";
import { outlineRule } from "../lib/model/outline.js";
import { suggestEdit } from "../lib/model/suggestions.js";
import { defineVisitor } from "../lib/model/visitor.js";
import { ADDITIONAL_TOOLS, defineRule } from "./rule.js";

export const unknownTools = defineVisitor({
  messages: { inert: { noSuchTool: "There is no tool `{{name}}`, so {{outcome}}. {{advice}}" } },
  visit: {
    *ToolList({ names, explain, loss, replace }, { team }) {
      for (const word of names) {
        const unknown = team.tools.includes(word.text) ? undefined : explain(word.text);
        if (!unknown) continue;
        const { meant } = unknown;
        const advice = meant.length > 0 ? `Use ${listNames(meant, "and")}.` : unknown.advice;
        const suggest = meant.length > 0 ? suggestEdit(meant.join(", "), replace(word, meant)) : [];
        const lost = isFatal(loss.effect) ? undefined : word.range;
        yield {
          id: "noSuchTool",
          range: word.range,
          lost,
          ...loss,
          data: { name: outlineRule(word.text), advice },
          suggest,
        };
      }
    },
  },
});

export default defineRule({
  description: "Disallow entries in tool lists that do not do what they say",
  severity: "warn",
  options: { additionalTools: ADDITIONAL_TOOLS },
  hasSuggestions: true,
  reports: [unknownTools, claudeTools, claudePermissions, copilotTools, geminiTools, opencodePermissions],
});
