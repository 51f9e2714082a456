import { createRule } from "../lib/create-rule.js";
import { entryAt, scalarOf } from "../lib/document/values.js";
import { CHANGE_ONLY } from "../lib/hosts/openspec/schema.js";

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
    for (const { path, value } of CHANGE_ONLY) {
      const entry = entryAt(json.root, ...path);
      if (!entry || (value !== undefined && scalarOf(entry.value) !== value)) continue;
      const [range, suffix] = value === undefined ? [entry.keyRange, ""] : [entry.value.range, `: ${String(value)}`];
      context.report({ range, messageId: "changeOnly", data: { setting: path.join(".") + suffix } });
    }
  },
});
