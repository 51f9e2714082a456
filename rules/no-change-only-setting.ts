import { createRule } from "../lib/create-rule.js";
import { changeOnlySettingsIn } from "../lib/hosts/openspec/schema.js";

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Disallow settings in the global harness file that only a change may make",
      severity: "error",
      hosts: ["openspec"],
      files: ["harness"],
    },
    schema: [],
    messages: {
      changeOnly:
        "The harness refuses this file: only a change may set `{{setting}}`. Move it to that change's `harness.json`.",
    },
  },
  create(context, { change, json }) {
    if (change !== undefined) return;
    for (const { path, value, entry } of changeOnlySettingsIn(json.root)) {
      const [range, suffix] = value === undefined ? [entry.keyRange, ""] : [entry.value.range, `: ${String(value)}`];
      context.report({ range, messageId: "changeOnly", data: { setting: path.join(".") + suffix } });
    }
  },
});
