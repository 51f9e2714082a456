import { createRule } from "../lib/create-rule.js";
import { entryAt, stringOf } from "../lib/document/values.js";
import { findBlindCeilings } from "../lib/hosts/openspec/ceilings.js";
import { stageAgent } from "../lib/hosts/openspec/entries.js";
import { harnessOf } from "../lib/project/harness.js";

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Disallow a ceiling that a stage's agent cannot report against",
      severity: "warn",
      hosts: ["openspec"],
      files: ["harness"],
    },
    schema: [],
    messages: {
      ownCeiling:
        "`{{name}}` cannot stop {{stages}}, where no {{measure}} is reported. Bound that with `timeout`, or use an agent that reports it.",
      globalCeiling:
        "`{{agent}}` reports no {{measure}}, so the global `{{name}}` cannot stop this stage. Bound it with `timeout`, or use an agent that reports it.",
    },
  },
  create(context, file) {
    const { root } = file.json;
    const harness = harnessOf(file, root);
    if (!harness) return;
    for (const { name, entry, measure, stages } of findBlindCeilings(harness)) {
      if (entryAt(root, "budget")) {
        const listed = stages.map(({ name: stage, agent = "" }) => `\`${stage}\` (${agent})`).join(", ");
        context.report({ range: entry.keyRange, messageId: "ownCeiling", data: { name, measure, stages: listed } });
        continue;
      }
      for (const { name: stage, entry: own, agent } of stages) {
        // What the global file gets wrong by itself is reported there, not once per change.
        const global = entryAt(harness.global, "stepAgents", stage);
        if (own?.source !== "change" || (global && stringOf(stageAgent(global)) === agent)) continue;
        context.report({
          range: stageAgent(own)?.range ?? own.keyRange,
          messageId: "globalCeiling",
          data: { name, measure, agent },
        });
      }
    }
  },
});
