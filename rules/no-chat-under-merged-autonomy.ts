import { stringOf } from "../lib/document/values.js";
import { CHAT, isRaisedAutonomy, resolveStages, settingAt, stageAgent } from "../lib/hosts/openspec/index.js";
import { defineVisitor } from "../lib/model/visitor.js";
import { defineRule } from "./rule.js";

const chatUnderMergedAutonomy = defineVisitor({
  only: ["openspec"],
  messages: {
    inert: {
      inheritedLevel:
        "This change inherits the autonomy level `{{level}}` from `agent-harness.json`, and the harness cannot run a chat stage automatically. Set `autonomyLevel` to `assisted` here.",
      inheritedChat:
        "`agent-harness.json` sends `{{stage}}` to the editor's chat, which the harness cannot run automatically at the level `{{level}}`. Give that stage another agent under `stepAgents` here.",
    },
  },
  visit: {
    *HarnessConfig({ merged }) {
      const autonomy = merged && settingAt(merged, "autonomyLevel");
      const level = stringOf(autonomy?.value);
      if (!merged || !autonomy || !isRaisedAutonomy(level)) return;
      for (const { name, entry, agent, isSkipped } of resolveStages(merged)) {
        // Where one file has both settings, the loader refuses it, and `no-chat-outside-assisted` says so.
        if (!entry || agent !== CHAT || isSkipped || entry.source === autonomy.source) continue;
        yield entry.source === "change"
          ? { id: "inheritedLevel", range: stageAgent(entry)?.range ?? entry.keyRange, data: { level } }
          : { id: "inheritedChat", range: autonomy.value.range, data: { level, stage: name } };
      }
    },
  },
});

export default defineRule({
  description: "Disallow a chat stage under an autonomy level that the other harness file raises",
  severity: "warn",
  reports: [chatUnderMergedAutonomy],
});
