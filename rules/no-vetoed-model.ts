import { createRule, DEFINITIONS } from "../lib/create-rule.js";
import { valueAt } from "../lib/document/values.js";
import { readModel } from "../lib/hosts/claude-code/models.js";
import { isVetoed } from "../lib/hosts/claude-code/settings.js";
import { settingsFor } from "../lib/project/siblings.js";

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Disallow a model that the project's `availableModels` rules out",
      severity: "error",
      hosts: ["claude-code"],
      files: DEFINITIONS,
    },
    schema: [],
    messages: {
      vetoed:
        "`availableModels` in `.claude/settings.json` rules out `{{model}}`, so this {{kind}} runs on its caller's model. Allow it there, or pin one that is allowed.",
    },
  },
  create(context, file) {
    const value = valueAt(file.frontmatter.root, "model");
    const model = readModel(value);
    if (value && "facts" in model && isVetoed(model, settingsFor(file))) {
      context.report({ range: value.range, messageId: "vetoed", data: { model: model.name, kind: file.kind } });
    }
  },
});
