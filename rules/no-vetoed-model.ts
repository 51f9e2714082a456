import { createRule, DEFINITIONS } from "../lib/create-rule.js";
import { valueAt } from "../lib/document/values.js";
import { readModel } from "../lib/hosts/claude-code/models.js";
import { runsAsSubagent } from "../lib/hosts/claude-code/resolve.js";
import { defaultSubagentModel, forcedModel, isVetoed, vetoedForcedModel } from "../lib/hosts/claude-code/settings.js";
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
        "`availableModels` in `.claude/settings.json` rules out `{{model}}`, so this {{kind}} runs on {{fallback}}. Allow it there, or pin one that is allowed.",
      forcedVetoed:
        "`.claude/settings.json` forces `{{model}}` and its `availableModels` rules that out, so this {{kind}} runs on its caller's model. Allow it there, or stop forcing it.",
    },
  },
  create(context, file) {
    const value = valueAt(file.frontmatter.root, "model");
    const model = readModel(value);
    if (!value || !("facts" in model)) return;
    const settings = settingsFor(file);
    if (runsAsSubagent(file.kind, file.frontmatter.root) && forcedModel(settings) !== undefined) {
      const forced = vetoedForcedModel(settings);
      const data = { model: forced, kind: file.kind };
      if (forced !== undefined) context.report({ range: value.range, messageId: "forcedVetoed", data });
      return;
    }
    if (!isVetoed(model, settings)) return;
    const standIn = file.kind === "agent" ? defaultSubagentModel(settings) : undefined;
    const fallback = standIn ? `\`${standIn}\`` : "its caller's model";
    context.report({ range: value.range, messageId: "vetoed", data: { model: model.name, kind: file.kind, fallback } });
  },
});
