import { createRule, DEFINITIONS } from "../lib/create-rule.js";
import { removeKeys } from "../lib/document/frontmatter-edits.js";
import { stringOf, valueAt } from "../lib/document/values.js";
import { ifHarmless } from "../lib/hosts/claude-code/harmless.js";
import { EFFORTS, effortSent, isNumericEffort, parseEffort, readModel } from "../lib/hosts/claude-code/models.js";
import { REPLACE_MESSAGE, suggestReplacing } from "../lib/suggestions.js";
import { listNames } from "../lib/text.js";

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Disallow an `effort` that the pinned model drops or lowers",
      severity: "warn",
      hosts: ["claude-code"],
      files: DEFINITIONS,
    },
    hasSuggestions: true,
    schema: [],
    messages: {
      dropped: "`{{model}}` has no effort control, so `effort` is never sent. Remove it, or use a model that has.",
      lowered: "`{{model}}` has no `{{asked}}` effort, so it runs at `{{sent}}`. Write that, or use a model that has.",
      numeric: "For a number, Claude Code sends no effort at all, not even the model's default. Use {{levels}}.",
      remove: "Remove `effort`.",
      replace: REPLACE_MESSAGE,
    },
  },
  create(context, file) {
    const { root } = file.frontmatter;
    const value = valueAt(root, "effort");
    if (value && isNumericEffort(value)) {
      context.report({ range: value.range, messageId: "numeric", data: { levels: listNames(EFFORTS) } });
    }
    const asked = parseEffort(stringOf(value));
    if (!value || !asked) return;
    const model = readModel(valueAt(root, "model"));
    const sent = effortSent(asked, model);
    if (sent === asked || !("name" in model)) return;
    const { range } = value;
    const data = { model: model.name, asked, sent };
    if (sent) context.report({ range, messageId: "lowered", data, suggest: suggestReplacing(file.text, range, sent) });
    else {
      context.report({
        range,
        messageId: "dropped",
        data,
        suggest: [{ messageId: "remove", fix: ifHarmless(file, removeKeys(file, ["effort"])) }],
      });
    }
  },
});
