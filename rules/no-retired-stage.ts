import { entryAt, valueAt } from "../lib/document/values.js";
import { RETIRED_STAGES } from "../lib/hosts/openspec/index.js";
import { suggestRemoving } from "../lib/model/suggestions.js";
import { defineVisitor } from "../lib/model/visitor.js";
import { defineRule } from "./rule.js";

const retiredStages = defineVisitor({
  only: ["openspec"],
  messages: {
    inert: {
      retiredStage:
        "The `{{stage}}` stage no longer runs an agent, so a current harness ignores this entry. Remove it, unless you use an older harness.",
    },
  },
  visit: {
    *HarnessConfig({ root }, file) {
      const stages = valueAt(root, "stepAgents");
      for (const stage of RETIRED_STAGES) {
        const entry = entryAt(stages, stage);
        if (!stages || !entry) continue;
        const suggest = suggestRemoving(file, stages, stage);
        yield { id: "retiredStage", range: entry.keyRange, data: { stage }, suggest };
      }
    },
  },
});

export default defineRule({
  description: "Disallow an agent for the retired `archive` and `git` stages",
  severity: "warn",
  type: "suggestion",
  hasSuggestions: true,
  reports: [retiredStages],
});
