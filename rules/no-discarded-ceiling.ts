import { createRule } from "../lib/create-rule.js";
import { addMember, layoutOf, writeMember } from "../lib/document/json-edits.js";
import { entriesOf, entryAt, toPlain, valueAt } from "../lib/document/values.js";
import { CEILING_GROUPS, ceilingsOf } from "../lib/hosts/openspec/schema.js";
import { harnessOf } from "../lib/project/harness.js";
import { listNames } from "../lib/text.js";

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Disallow a change's `budget` or `timeout` that silently discards a global ceiling",
      severity: "warn",
      hosts: ["openspec"],
      files: ["harness"],
    },
    hasSuggestions: true,
    schema: [],
    messages: {
      discarded:
        "A change's `{{group}}` replaces the global one whole, so this change runs without {{ceilings}}. Repeat what should still hold.",
      repeat: "Repeat the global {{ceilings}}.",
    },
  },
  create(context, file) {
    const {
      text,
      change,
      json: { root },
    } = file;
    const global = change === undefined ? undefined : harnessOf(file, root)?.global;
    for (const group of CEILING_GROUPS) {
      const own = entryAt(root, group);
      if (own?.value.type !== "mapping") continue;
      const holder = own.value;
      const discarded = entriesOf(valueAt(global, group)).filter(
        ({ key }) => ceilingsOf(group).includes(key) && !holder.entries.has(key),
      );
      const ownUnits = entriesOf(valueAt(holder, "maxCost")).map(({ key }) => key.trim().toLowerCase());
      const units = holder.entries.has("maxCost")
        ? entriesOf(valueAt(global, group, "maxCost")).filter(({ key }) => !ownUnits.includes(key.trim().toLowerCase()))
        : [];
      if (discarded.length + units.length === 0) continue;

      const data = {
        group,
        ceilings: listNames([...discarded.map(({ key }) => key), ...units.map(({ key }) => `maxCost.${key}`)], "and"),
      };
      const layout = layoutOf(text, holder);
      const members = discarded
        .map(({ key, value }) => writeMember(key, toPlain(value), layout))
        .join(`,${layout.gap}`);
      const fix = units.length === 0 && !file.json.fault ? addMember(text, holder, members, "last") : undefined;
      context.report({
        range: own.keyRange,
        messageId: "discarded",
        data,
        suggest: [{ messageId: "repeat", data, fix }],
      });
    }
  },
});
