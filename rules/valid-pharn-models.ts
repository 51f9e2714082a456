import { createRule } from "../lib/create-rule.js";
import { misspellingOf } from "../lib/document/shape.js";
import { describe, valueAt } from "../lib/document/values.js";
import { validateBlock } from "../lib/hosts/pharn/block.js";
import { aliasOfOldId, movableDefault } from "../lib/hosts/pharn/legacy.js";
import { DEFAULT_STAGE } from "../lib/hosts/pharn/stages.js";
import { describeInvalid, REPLACE_MESSAGE } from "../lib/suggestions.js";

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Require a `models` block that PHARN's checker accepts",
      severity: "error",
      hosts: ["pharn"],
      files: ["pharn"],
    },
    hasSuggestions: true,
    schema: [],
    messages: {
      notAnObject: "PHARN refuses this file: it must hold an object, not {{actual}}.",
      invalid: "PHARN refuses this block: `{{name}}` must be {{expected}}, not {{actual}}.",
      missingDefault: "PHARN refuses this block: `stages` needs a `default` entry for the stages that have none.",
      missingField:
        "PHARN refuses this block: `{{name}}` has no `{{key}}`, and an entry takes nothing from `default`. Add it.",
      replace: REPLACE_MESSAGE,
    },
  },
  create(context, { text, json: { root } }) {
    if (!root) return;
    if (root.type !== "mapping") {
      context.report({ range: root.range, messageId: "notAnObject", data: { actual: describe(root) } });
      return;
    }
    // Unknown and misspelt keys, and the old format, have rules of their own.
    for (const fault of validateBlock(root)) {
      const { range, name } = fault;
      if (fault.type === "invalid") {
        if (name.endsWith(".model") && aliasOfOldId(fault.value)) continue;
        const { data, suggest } = describeInvalid(text, fault);
        context.report({ range, messageId: "invalid", data, suggest });
      } else if (fault.type === "missing" && !misspellingOf(fault.parent, fault.key)) {
        const { key } = fault;
        if (key !== DEFAULT_STAGE) context.report({ range, messageId: "missingField", data: { name, key } });
        else if (!movableDefault(valueAt(root, "models"))) context.report({ range, messageId: "missingDefault" });
      }
    }
  },
});
