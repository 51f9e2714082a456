import type { Mapping } from "../parsers/tree.js";
import { createRule } from "../lib/create-rule.js";
import { removeMembers } from "../lib/document/json-edits.js";
import { checkEntry } from "../lib/document/shape.js";
import { describe, entryAt } from "../lib/document/values.js";
import { convertBlock, writeShippedBlock } from "../lib/hosts/pharn/block-edits.js";
import { skillsVersionOf } from "../lib/hosts/pharn/block.js";
import {
  aliasOfOldId,
  convertedEntries,
  isOldDefault,
  isOldFormat,
  movableDefault,
} from "../lib/hosts/pharn/legacy.js";
import { DEFAULT_STAGE, ENTRY, stageKeysOf } from "../lib/hosts/pharn/stages.js";

/** What will still be wrong after the conversion. */
function findUnconvertible(models: Mapping, skillsVersion: string | undefined): string[] {
  const stageKeys = stageKeysOf(skillsVersion);
  return convertedEntries(models).flatMap((entry) => {
    if (!stageKeys.includes(entry.key)) return `the stage \`${entry.key}\``;
    return [...checkEntry(entry, ENTRY)].flatMap((fault) => {
      if (fault.type === "missing") return `\`${fault.name}\` (no \`${fault.key}\`)`;
      const isConverted = fault.type !== "invalid" || (fault.name.endsWith(".model") && aliasOfOldId(fault.value));
      return isConverted ? [] : `\`${fault.name}\` (${describe(fault.value)})`;
    });
  });
}

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Disallow the old format of PHARN's `models` block",
      severity: "error",
      hosts: ["pharn"],
      files: ["pharn"],
    },
    fixable: "code",
    hasSuggestions: true,
    schema: [],
    messages: {
      oldDefault:
        "This is the block that an old PHARN wrote, which a current one refuses. Replace it with the one that PHARN ships.",
      oldFormat:
        "This block is in PHARN's old format, which no longer takes effect. Move `default` into `stages`, and use aliases for the old ids.",
      partlyConvertible:
        "This block is in PHARN's old format, which no longer takes effect. Converting it leaves these for you to correct: {{parts}}.",
      leftoverDefault:
        "PHARN reads only `stages.default`, so this `default` does nothing, and there is no room to move it. Keep the one that you mean.",
      remove: "Remove this `default`.",
    },
  },
  create(context, { text, json: { root, fault } }) {
    const block = entryAt(root, "models");
    if (block?.value.type !== "mapping") return;
    const { keyRange: range, value: models } = block;

    // Rewriting a block that is not yet JSON could drop its comments, so `valid-json` goes first.
    if (isOldDefault(models)) {
      context.report({
        range,
        messageId: "oldDefault",
        fix: fault ? undefined : writeShippedBlock(text, models, skillsVersionOf(root)),
      });
    } else if (isOldFormat(models)) {
      const parts = findUnconvertible(models, skillsVersionOf(root)).join(", ");
      context.report({
        range,
        messageId: parts ? "partlyConvertible" : "oldFormat",
        data: { parts },
        fix: fault ? undefined : convertBlock(text, models),
      });
    }

    const leftover = movableDefault(models) ? undefined : models.entries.get(DEFAULT_STAGE);
    if (leftover) {
      context.report({
        range: leftover.keyRange,
        messageId: "leftoverDefault",
        suggest: [{ messageId: "remove", fix: removeMembers(text, models, [DEFAULT_STAGE]) }],
      });
    }
  },
});
