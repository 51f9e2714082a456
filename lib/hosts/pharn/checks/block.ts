// What PHARN's checker refuses or passes over in the block.
import { misspellingOf } from "../../../document/shape.js";
import { describe, mappingOf, shadowedEntries, valueAt } from "../../../document/values.js";
import { defineRefusal } from "../../shared/check.js";
import { duplicateKeysCheck } from "../../shared/common-checks.js";
import { stageKeysCheck } from "../../shared/stage-keys.js";
import { describeInvalid } from "../../shared/suggestions.js";
import { skillsVersionOf, validateBlock } from "../block.js";
import type { PharnFile } from "../files.js";
import { aliasOfOldId, convertedEntries, movableDefault } from "../legacy.js";
import { DEFAULT_STAGE, FIELDS, stageKeysOf, stagesOf } from "../stages.js";

const TYPES = ["pharnNotAnObject", "invalidBlockValue", "missingDefault", "missingField"] as const;

export const checkBlock = defineRefusal(TYPES, function* ({ text, json: { root } }: PharnFile) {
  if (!root) return;
  if (root.type !== "mapping") {
    yield { type: "pharnNotAnObject", range: root.range, data: { actual: describe(root) } };
    return;
  }
  for (const fault of validateBlock(root)) {
    const { range, name } = fault;
    if (fault.type === "invalid") {
      const isOldId = name.endsWith(".model") && aliasOfOldId(fault.value) !== undefined;
      if (!isOldId) yield { type: "invalidBlockValue", ...describeInvalid(text, fault) };
    } else if (fault.type === "missing" && !misspellingOf(fault.parent, fault.key)) {
      const { key } = fault;
      if (key !== DEFAULT_STAGE) yield { type: "missingField", range, data: { name, key } };
      else if (!movableDefault(valueAt(root, "models"))) yield { type: "missingDefault", range };
    }
  }
});

export const checkBlockKeys = stageKeysCheck(function* (root) {
  const models = valueAt(root, "models");
  const skillsVersion = skillsVersionOf(root);
  const accepted = stageKeysOf(skillsVersion);
  // A stage may have been named after its command, as `test` for `ac-test`.
  const aliases = new Map(
    stagesOf(skillsVersion).map(({ name, command }) => [command.slice("pharn-".length, -".md".length), name]),
  );
  yield { value: models, noun: "`models` key", accepted: ["stages"], legacy: [DEFAULT_STAGE], isOpen: true };
  yield { value: valueAt(models, "stages"), noun: "stage", accepted, aliases };
  for (const { key, value } of convertedEntries(models)) {
    if (accepted.includes(key)) yield { value, noun: "entry key", accepted: FIELDS, isOpen: true, required: FIELDS };
  }
});

/** The rest of the config belongs to other tools. */
export const checkRepeatedKeys = duplicateKeysCheck(({ json: { root } }: PharnFile) => {
  const models = valueAt(root, "models");
  const blocks = mappingOf(root)?.written.filter(({ key }) => key === "models") ?? [];
  return [...blocks.slice(0, -1), ...(models ? shadowedEntries(models) : [])];
});
