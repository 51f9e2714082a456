import { createRule } from "../lib/create-rule.js";
import { removeMembers } from "../lib/document/json-edits.js";
import { valueAt } from "../lib/document/values.js";
import { RETIRED_STAGES } from "../lib/hosts/openspec/schema.js";

export default createRule({
  meta: {
    type: "suggestion",
    docs: {
      description: "Disallow an agent for the retired `archive` and `git` stages",
      severity: "warn",
      hosts: ["openspec"],
      files: ["harness"],
    },
    hasSuggestions: true,
    schema: [],
    messages: {
      retired:
        "`{{stage}}` no longer runs an agent, so a current harness drops this entry. Remove it, unless you run an older one.",
      remove: "Remove the `{{stage}}` entry.",
    },
  },
  create(context, { text, json }) {
    const stages = valueAt(json.root, "stepAgents");
    if (stages?.type !== "mapping") return;
    for (const { key, keyRange } of RETIRED_STAGES.flatMap((stage) => stages.entries.get(stage) ?? [])) {
      const data = { stage: key };
      context.report({
        range: keyRange,
        messageId: "retired",
        data,
        suggest: [{ messageId: "remove", data, fix: removeMembers(text, stages, [key]) }],
      });
    }
  },
});
