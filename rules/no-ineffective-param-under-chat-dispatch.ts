import { createRule } from "../lib/create-rule.js";
import { removeMembers } from "../lib/document/json-edits.js";
import { isChatStage, parametersOf, stageEntries } from "../lib/hosts/openspec/entries.js";

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Disallow process settings on a stage that is handed to the editor's chat",
      severity: "error",
      hosts: ["openspec"],
      files: ["harness"],
    },
    hasSuggestions: true,
    schema: [],
    messages: {
      unreachable:
        "`{{stage}}` is handed to the editor's chat, so no process starts and `{{key}}` cannot reach anything. Remove it, or give the stage an agent that runs.",
      remove: "Remove `{{key}}`.",
    },
  },
  create(context, { text, json }) {
    for (const stage of stageEntries(json.root).filter(isChatStage)) {
      if (stage.value.type !== "mapping") continue;
      for (const { key, keyRange } of parametersOf(stage)) {
        const suggest = [{ messageId: "remove", data: { key }, fix: removeMembers(text, stage.value, [key]) }] as const;
        context.report({ range: keyRange, messageId: "unreachable", data: { stage: stage.key, key }, suggest });
      }
    }
  },
});
