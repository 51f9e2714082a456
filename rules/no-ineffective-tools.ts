import { listNames } from "../lib/document/text.js";
import { claudePermissions, claudeTools } from "../lib/hosts/claude-code/index.js";
import { copilotTools } from "../lib/hosts/copilot/index.js";
import { opencodePermissions } from "../lib/hosts/opencode/index.js";
import { isFatal } from "../lib/model/fault.js";
import { outlineRule } from "../lib/model/outline.js";
import { DEAD_RULE } from "../lib/model/permissions.js";
import { suggestEdit } from "../lib/model/suggestions.js";
import { defineVisitor } from "../lib/model/visitor.js";
import { ADDITIONAL_TOOLS, defineRule, select } from "./rule.js";
import { serverTools } from "./servers/tool-filters.js";

export const unknownTools = defineVisitor({
  messages: {
    inert: {
      noSuchTool: "There is no tool `{{name}}`, so {{outcome}}. {{advice}}",
      withheldTool: "No subagent gets `{{name}}`{{unless}}, so listing it does nothing. Remove it.",
    },
  },
  visit: {
    *ToolList({ names, withheld = [], explain, loss, replace }, { team }) {
      for (const { text: name, range, needs } of withheld) {
        yield { id: "withheldTool", range, data: { name, unless: needs ? ` without \`${needs}\`` : "" } };
      }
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

export const deadRules = defineVisitor({
  messages: { inert: { deadRule: DEAD_RULE } },
  visit: {
    *DeadRule({ range, lost, problem, result, advice, isLimit, mend }) {
      const effect = isLimit ? "limitLost" : "inert";
      const data = { problem, result, advice };
      yield { id: "deadRule", range, effect, lost, data, suggest: [{ id: "mendRule", fix: mend }] };
    },
  },
});

export default defineRule({
  description: "Disallow entries in tool lists that do not do what they say",
  severity: "warn",
  options: { additionalTools: ADDITIONAL_TOOLS },
  hasSuggestions: true,
  reports: [
    unknownTools,
    deadRules,
    claudeTools,
    claudePermissions,
    copilotTools,
    opencodePermissions,
    ...select({ effect: "inert" }, serverTools),
  ],
});
