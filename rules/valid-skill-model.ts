import { createRule, namesOption, NO_NAMES } from "../lib/create-rule.js";
import { describe, valueRange } from "../lib/document/values.js";
import { PIN_MESSAGE, suggestModels } from "../lib/hosts/claude-code/model-suggestions.js";
import { nearestModel, readModel } from "../lib/hosts/claude-code/models.js";
import { soundEntry } from "../lib/hosts/claude-code/repair.js";

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Require a usable `model` in a skill or command that sets one",
      severity: "error",
      hosts: ["claude-code"],
      files: ["command", "skill"],
    },
    hasSuggestions: true,
    schema: [namesOption("allow", "Model names that your gateway accepts.")],
    defaultOptions: [{ allow: NO_NAMES }],
    messages: {
      notAName:
        "`model` is {{actual}}, which Claude Code ignores, so this {{kind}} runs on the session's model. Name one model, or remove the key.",
      unknown:
        "The API is asked for the model {{actual}} and refuses, so this {{kind}} fails. Use an alias such as `sonnet`, or a `claude-…` id.",
      pin: PIN_MESSAGE,
    },
  },
  create(context, file) {
    const [{ allow }] = context.options;
    const entry = soundEntry(file, "model");
    if (!entry) return;
    const model = readModel(entry.value);
    const range = valueRange(entry);
    const data = { actual: describe(entry.value), kind: file.kind };
    if (model.type === "none") {
      context.report({ range, messageId: "notAName", data, suggest: suggestModels(file) });
    } else if (model.type === "unknown" && !allow.includes(model.name)) {
      context.report({ range, messageId: "unknown", data, suggest: suggestModels(file, nearestModel(model.name)) });
    }
  },
});
