import { createRule, DEFINITIONS } from "../lib/create-rule.js";
import { entriesOf, stringOf, valueAt } from "../lib/document/values.js";
import { parseEffort, readModel } from "../lib/hosts/claude-code/models.js";
import { FORCE_VARIABLE, forcedModel, overrideEffort } from "../lib/hosts/claude-code/settings.js";
import { settingsFor } from "../lib/project/siblings.js";

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Disallow a setting that the project's `.claude/settings.json` overrides",
      severity: "warn",
      hosts: ["claude-code"],
      files: DEFINITIONS,
    },
    schema: [],
    messages: {
      overridden: "`{{setting}}` in `.claude/settings.json` overrides `{{key}}`: {{outcome}}. Remove one of the two.",
    },
  },
  create(context, file) {
    const { root } = file.frontmatter;
    const settings = settingsFor(file);
    const reportKey = (key: string, setting: string, outcome: string): void => {
      const entry = root.entries.get(key);
      if (entry) context.report({ range: entry.keyRange, messageId: "overridden", data: { key, setting, outcome } });
    };

    const effort = parseEffort(stringOf(valueAt(root, "effort")));
    const override = effort && overrideEffort(effort, settings);
    if (override)
      reportKey(
        "effort",
        override.setting,
        override.effort ? `this runs at \`${override.effort}\`` : "no level is sent",
      );
    if (settings.disableAllHooks === true && entriesOf(valueAt(root, "hooks")).length > 0)
      reportKey("hooks", "disableAllHooks", "none of them fires");
    if (file.kind !== "agent") return;

    const model = readModel(valueAt(root, "model"));
    const forced = forcedModel(settings);
    if (forced !== undefined && "name" in model && forced.toLowerCase() !== model.name.toLowerCase()) {
      reportKey(
        "model",
        `env.${FORCE_VARIABLE}`,
        `this agent runs on ${forced === "inherit" ? "its caller's model" : `\`${forced}\``}`,
      );
    }
    if (settings.autoMemoryEnabled === false) reportKey("memory", "autoMemoryEnabled", "this agent keeps none");
    if (effort && !override && settings.agent !== undefined && settings.agent === stringOf(valueAt(root, "name"))) {
      reportKey("effort", "agent", "it runs this agent as the main session, where its own level is not applied");
    }
  },
});
