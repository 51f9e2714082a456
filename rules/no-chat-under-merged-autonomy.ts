import { createRule } from "../lib/create-rule.js";
import { stringOf } from "../lib/document/values.js";
import { CHAT } from "../lib/hosts/openspec/agents.js";
import { stageAgent } from "../lib/hosts/openspec/entries.js";
import { isRaisedAutonomy, resolveStages, settingAt } from "../lib/hosts/openspec/merge.js";
import { harnessOf } from "../lib/project/harness.js";

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Disallow a chat stage under an autonomy level that the other harness file raises",
      severity: "warn",
      hosts: ["openspec"],
      files: ["harness"],
    },
    schema: [],
    messages: {
      inheritedLevel:
        "This change inherits `{{level}}` from the global file, and a chain has no runner for a stage handed to chat. Set `autonomyLevel` to `assisted` here.",
      inheritedChat:
        "The global file hands `{{stage}}` to chat, for which a `{{level}}` chain has no runner. Give the stage an agent here.",
    },
  },
  create(context, file) {
    const harness = harnessOf(file, file.json.root);
    const autonomy = harness && settingAt(harness, "autonomyLevel");
    const level = stringOf(autonomy?.value);
    if (!harness || !autonomy || !isRaisedAutonomy(level)) return;
    for (const { name, entry, agent, isSkipped } of resolveStages(harness)) {
      // Both in one file is refused outright, and `no-chat-outside-assisted` reports it.
      if (!entry || agent !== CHAT || isSkipped || entry.source === autonomy.source) continue;
      if (entry.source === "change") {
        context.report({
          range: stageAgent(entry)?.range ?? entry.keyRange,
          messageId: "inheritedLevel",
          data: { level },
        });
      } else context.report({ range: autonomy.value.range, messageId: "inheritedChat", data: { level, stage: name } });
    }
  },
});
