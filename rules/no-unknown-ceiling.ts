import { isStray } from "../lib/document/shape.js";
import { listNames } from "../lib/document/text.js";
import { ceilingMeantBy, looksLikeCeiling } from "../lib/hosts/openspec/index.js";
import { suggestRenaming } from "../lib/model/suggestions.js";
import { defineVisitor } from "../lib/model/visitor.js";
import { defineRule } from "./rule.js";

const unknownCeilings = defineVisitor({
  only: ["openspec"],
  messages: {
    limitLost: {
      unknownCeiling:
        "The harness does not know `{{group}}.{{key}}` and ignores it, so it limits nothing. Use {{accepted}}.",
    },
  },
  visit: {
    *HarnessConfig({ shapeFaults }, file) {
      for (const { name: group, range, entry, parent, fields } of shapeFaults.filter(isStray)) {
        if (!looksLikeCeiling(group, entry)) continue;
        yield {
          id: "unknownCeiling",
          range,
          data: { group, key: entry.key, accepted: listNames(fields.keys()) },
          suggest: suggestRenaming(file, parent, entry, ceilingMeantBy(group, entry.key)),
        };
      }
    },
  },
});

export default defineRule({
  description: "Disallow a limit in `budget` or `timeout` that the harness does not know",
  severity: "error",
  hasSuggestions: true,
  reports: [unknownCeilings],
});
