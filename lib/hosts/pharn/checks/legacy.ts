import type { Mapping } from "../../../../parsers/tree.js";
import { removeMembers } from "../../../document/json-edits.js";
import { checkEntry } from "../../../document/shape.js";
import { describe, entryAt } from "../../../document/values.js";
import { defineCheck } from "../../shared/check.js";
import { convertBlock, writeShippedBlock } from "../block-edits.js";
import { skillsVersionOf } from "../block.js";
import type { PharnFile } from "../files.js";
import { aliasOfOldId, convertedEntries, isOldDefault, isOldFormat, movableDefault } from "../legacy.js";
import { DEFAULT_STAGE, ENTRY, stageKeysOf } from "../stages.js";

const TYPES = ["oldDefault", "oldFormat", "partlyConvertible", "leftoverDefault"] as const;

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

export const checkLegacyBlock = defineCheck(TYPES, function* (file: PharnFile) {
  const { text, json } = file;
  const block = entryAt(json.root, "models");
  if (block?.value.type !== "mapping") return;
  const { keyRange: range, value: models } = block;
  const skillsVersion = skillsVersionOf(json.root);

  // Rewriting a block that is not yet JSON could drop its comments.
  if (isOldDefault(models)) {
    yield { type: "oldDefault", range, fix: json.fault ? undefined : writeShippedBlock(text, models, skillsVersion) };
  } else if (isOldFormat(models)) {
    const parts = findUnconvertible(models, skillsVersion).join(", ");
    const fix = json.fault ? undefined : convertBlock(file, models);
    yield { type: parts ? "partlyConvertible" : "oldFormat", range, data: { parts }, fix };
  }

  const leftover = movableDefault(models) ? undefined : models.entries.get(DEFAULT_STAGE);
  if (leftover) {
    const suggest = [{ type: "remove", fix: removeMembers(json, models, [DEFAULT_STAGE]) }];
    yield { type: "leftoverDefault", range: leftover.keyRange, suggest };
  }
});
