import { createRule } from "../lib/create-rule.js";
import { stringOf } from "../lib/document/values.js";
import { AGENTS } from "../lib/hosts/openspec/agents.js";
import { fallbacksOf, stageAgent, stageEntries } from "../lib/hosts/openspec/entries.js";

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Disallow an agent that edits no files on a stage that must",
      severity: "warn",
      hosts: ["openspec"],
      files: ["harness"],
    },
    schema: [],
    messages: {
      editsNoFiles:
        "`{{agent}}` edits no files, so `{{stage}}` runs and changes nothing. Keep it for `review`, and use another agent here.",
    },
  },
  create(context, { json }) {
    const entries = stageEntries(json.root).map((entry) => ({ stage: entry.key, value: stageAgent(entry) }));
    for (const { stage, value } of [...entries, ...fallbacksOf(json.root)]) {
      const agent = stringOf(value) ?? "";
      if (value && stage !== "review" && AGENTS.get(agent)?.editsNoFiles) {
        context.report({ range: value.range, messageId: "editsNoFiles", data: { agent, stage } });
      }
    }
  },
});
