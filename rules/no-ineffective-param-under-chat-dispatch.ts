import { suggestRemoving } from "../lib/model/suggestions.js";
import { defineVisitor } from "../lib/model/visitor.js";
import { defineRule } from "./rule.js";

const parametersUnderChat = defineVisitor({
  only: ["openspec"],
  messages: {
    notLoaded: {
      parameterUnderChat:
        "`{{stage}}` goes to the editor's chat, which `{{key}}` cannot reach, so the harness does not load this file. Remove the key, or use an agent such as `claude-cli`.",
    },
  },
  visit: {
    *AgentEntry({ entry, isChat, parameters }, file) {
      if (!isChat) return;
      for (const { key, keyRange } of parameters) {
        const suggest = suggestRemoving(file, entry.value, key);
        yield { id: "parameterUnderChat", range: keyRange, data: { stage: entry.key, key }, suggest };
      }
    },
  },
});

export default defineRule({
  description: "Disallow a model, effort, budget or custom agent on a stage that goes to the editor's chat",
  severity: "error",
  hasSuggestions: true,
  reports: [parametersUnderChat],
});
