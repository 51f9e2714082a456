import { createRule } from "../lib/create-rule.js";
import { describe, entriesOf, valueAt } from "../lib/document/values.js";
import { validateBlock } from "../lib/hosts/pharn/block.js";
import { aliasOfOldId, movableDefault } from "../lib/hosts/pharn/legacy.js";
import { DEFAULT_STAGE } from "../lib/hosts/pharn/stages.js";
import { nearMiss } from "../lib/near-miss.js";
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
    const models = valueAt(root, "models");
    // A misspelt key and the old format have rules of their own.
    const isMisspeltIn = (holder: ReturnType<typeof valueAt>, key: string): boolean =>
      entriesOf(holder).some((entry) => nearMiss(entry.key, [key]));
    for (const fault of validateBlock(root)) {
      const { range, name } = fault;
      if (fault.type === "invalid" && !(name.endsWith(".model") && aliasOfOldId(fault.value))) {
        const { data, suggest } = describeInvalid(text, fault);
        context.report({ range: fault.range, messageId: "invalid", data, suggest });
      } else if (fault.type === "missing" && !isMisspeltIn(valueAt(root, ...name.split(".")), fault.key)) {
        if (fault.key !== DEFAULT_STAGE)
          context.report({ range, messageId: "missingField", data: { name, key: fault.key } });
        else if (!movableDefault(models)) context.report({ range, messageId: "missingDefault" });
      }
    }
  },
});
