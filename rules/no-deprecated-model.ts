import { createRule, DEFINITIONS, namesOption, NO_NAMES } from "../lib/create-rule.js";
import { valueAt } from "../lib/document/values.js";
import { PIN_MESSAGE, suggestModels } from "../lib/hosts/claude-code/model-suggestions.js";
import { isListedModel, readModel, tierOf } from "../lib/hosts/claude-code/models.js";

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Disallow models that Anthropic has deprecated",
      severity: "warn",
      hosts: ["claude-code"],
      files: DEFINITIONS,
    },
    hasSuggestions: true,
    schema: [namesOption("additionalModels", "Ids deprecated since this release.")],
    defaultOptions: [{ additionalModels: NO_NAMES }],
    messages: {
      deprecated:
        "`{{model}}` is deprecated, and this {{kind}} stops working when it is retired{{when}}. Move to a current model.",
      pin: PIN_MESSAGE,
    },
  },
  create(context, file) {
    const [{ additionalModels }] = context.options;
    const value = valueAt(file.frontmatter.root, "model");
    const model = readModel(value);
    if (!value || !("facts" in model)) return;
    const { deprecated, due, retired } = model.facts;
    if (retired || !(deprecated ?? isListedModel(model, additionalModels))) return;
    const data = { model: model.name, kind: file.kind, when: due ? `, which is due on ${due}` : "" };
    context.report({
      range: value.range,
      messageId: "deprecated",
      data,
      suggest: suggestModels(file, tierOf(model.name)),
    });
  },
});
