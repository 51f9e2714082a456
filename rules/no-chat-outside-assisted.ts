import { documentIn } from "../lib/document/files.js";
import { stringOf, valueAt } from "../lib/document/values.js";
import { isRaisedAutonomy } from "../lib/hosts/openspec/index.js";
import { defineVisitor } from "../lib/model/visitor.js";
import { defineRule } from "./rule.js";

const chatOutsideAssisted = defineVisitor({
  only: ["openspec"],
  messages: {
    notLoaded: {
      needsAssisted:
        "The harness refuses this file: `{{stage}}` goes to the editor's chat, which is not allowed when `autonomyLevel` is `{{level}}`. Set that to `assisted`, or use an agent such as `claude-cli`.",
    },
  },
  visit: {
    *AgentEntry({ entry, agent, isChat }, file) {
      const level = stringOf(valueAt(documentIn(file).root, "autonomyLevel"));
      if (agent && isChat && isRaisedAutonomy(level)) {
        yield { id: "needsAssisted", range: agent.range, data: { level, stage: entry.key } };
      }
    },
  },
});

export default defineRule({
  description: "Disallow a chat stage in a harness file whose autonomy level is not `assisted`",
  severity: "error",
  reports: [chatOutsideAssisted],
});
