import { createRule } from "../lib/create-rule.js";
import { stringOf, valueAt } from "../lib/document/values.js";
import { isChatStage, stageAgent, stageEntries } from "../lib/hosts/openspec/entries.js";
import { isRaisedAutonomy } from "../lib/hosts/openspec/merge.js";

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Disallow a chat stage in a harness file whose autonomy level is not `assisted`",
      severity: "error",
      hosts: ["openspec"],
      files: ["harness"],
    },
    schema: [],
    messages: {
      needsAssisted:
        "The harness refuses this file: chat needs `assisted`, and `autonomyLevel` is `{{level}}`. Lower it, or give `{{stage}}` an agent that runs.",
    },
  },
  create(context, { json: { root } }) {
    const level = stringOf(valueAt(root, "autonomyLevel"));
    if (!isRaisedAutonomy(level)) return;
    for (const stage of stageEntries(root).filter(isChatStage)) {
      context.report({
        range: stageAgent(stage)?.range ?? stage.keyRange,
        messageId: "needsAssisted",
        data: { level, stage: stage.key },
      });
    }
  },
});
