import { misspellingOf } from "../lib/document/shape.js";
import { describe, valueAt } from "../lib/document/values.js";
import { DEFAULT_STAGE, isOldId, movableDefault, validateBlock } from "../lib/hosts/pharn/index.js";
import { describeInvalid } from "../lib/model/suggestions.js";
import { defineVisitor } from "../lib/model/visitor.js";
import { defineRule } from "./rule.js";

const refusedModels = defineVisitor({
  only: ["pharn/pharn"],
  messages: {
    notLoaded: {
      pharnNotAnObject: "PHARN refuses this file: it must be a JSON object, not {{actual}}.",
      invalidBlockValue: "PHARN refuses these model settings: `{{name}}` must be {{expected}}, not {{actual}}.",
      missingDefault:
        "PHARN refuses these model settings: `stages` has no `default`. Add one, with the `model` and `effort` for the stages that are not listed.",
      missingField:
        "PHARN refuses these model settings: `{{name}}` has no `{{key}}`. Add it, since a missing key is not filled in from `default`.",
    },
  },
  visit: {
    *PharnConfig({ root }, { text }) {
      if (root.type !== "mapping") {
        yield { id: "pharnNotAnObject", range: root.range, data: { actual: describe(root) } };
        return;
      }
      // The old format and misspelt keys have rules of their own.
      for (const fault of validateBlock(root)) {
        if (fault.type === "invalid" && !isOldId(fault)) {
          yield { id: "invalidBlockValue", ...describeInvalid(text, fault) };
        } else if (fault.type === "missing" && !misspellingOf(fault.parent, fault.key)) {
          const { range, name, key } = fault;
          if (key !== DEFAULT_STAGE) yield { id: "missingField", range, data: { name, key } };
          else if (!movableDefault(valueAt(root, "models"))) yield { id: "missingDefault", range };
        }
      }
    },
  },
});

export default defineRule({
  description: "Require a `models` setting that PHARN's check accepts",
  severity: "error",
  hasSuggestions: true,
  reports: [refusedModels],
});
