import { createRule, DEFINITIONS, namesOption, NO_NAMES } from "../lib/create-rule.js";
import { valueAt } from "../lib/document/values.js";
import { PIN_MESSAGE, suggestModels } from "../lib/hosts/claude-code/model-suggestions.js";
import { isListedModel, readModel, tierOf } from "../lib/hosts/claude-code/models.js";

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Disallow models that Anthropic has retired",
      severity: "error",
      hosts: ["claude-code"],
      files: DEFINITIONS,
    },
    hasSuggestions: true,
    schema: [namesOption("additionalModels", "Ids retired since this release.")],
    defaultOptions: [{ additionalModels: NO_NAMES }],
    messages: {
      retired: "`{{model}}` was retired on {{date}}, so this {{kind}} cannot start. Use a current model.",
      swapped:
        "`{{model}}` was retired on {{date}}, so Claude Code runs the current Opus in its place. Name the model that you want.",
      listed: "`{{model}}` is listed as retired, so this {{kind}} cannot start. Use a current model.",
      pin: PIN_MESSAGE,
    },
  },
  create(context, file) {
    const [{ additionalModels }] = context.options;
    const value = valueAt(file.frontmatter.root, "model");
    const model = readModel(value);
    if (!value || !("facts" in model)) return;
    const { retired: date, isSwapped } = model.facts;
    if (!date && !isListedModel(model, additionalModels)) return;
    context.report({
      range: value.range,
      messageId: date ? (isSwapped ? "swapped" : "retired") : "listed",
      data: { model: model.name, date, kind: file.kind },
      suggest: suggestModels(file, tierOf(model.name)),
    });
  },
});
