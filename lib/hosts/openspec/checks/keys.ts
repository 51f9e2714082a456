import type { Entry } from "../../../../parsers/tree.js";
import { nearMiss } from "../../../document/near-miss.js";
import { checkShape } from "../../../document/shape.js";
import { listNames } from "../../../document/text.js";
import { valueAt } from "../../../document/values.js";
import { defineCheck } from "../../shared/check.js";
import { stageKeysCheck, type Holder } from "../../shared/stage-keys.js";
import { suggestRenaming } from "../../shared/suggestions.js";
import { BUDGET_FIELDS } from "../agents.js";
import { ceilingMeantBy, looksLikeCeiling } from "../ceilings.js";
import { isChatStage, legacyDispatch, stageEntries, taskEntries } from "../entries.js";
import type { HarnessFile } from "../files.js";
import { AGENT_STAGES, ENTRY_KEYS, HARNESS, RETIRED_STAGES, shapeAt } from "../schema.js";

function* holdersInEntry(entry: Entry, isStage: boolean): Generator<Holder> {
  const legacy = isStage && legacyDispatch(entry) ? ["dispatch"] : [];
  yield { value: entry.value, noun: "entry key", accepted: ENTRY_KEYS, legacy };
  // Under chat the whole budget is the fault.
  if (isStage && isChatStage(entry)) return;
  yield { value: valueAt(entry.value, "budget"), noun: "budget key", accepted: BUDGET_FIELDS };
}

export const checkStageKeys = stageKeysCheck(function* (root) {
  yield { value: valueAt(root, "stepAgents"), noun: "stage", accepted: AGENT_STAGES, legacy: RETIRED_STAGES };
  for (const stage of stageEntries(root)) yield* holdersInEntry(stage, true);
  for (const task of taskEntries(root)) yield* holdersInEntry(task, false);
});

/** Keys that the loader accepts and never reads. */
export const checkIgnoredKeys = defineCheck(["unknownCeiling", "unreadKey"], function* ({ text, json }: HarnessFile) {
  for (const fault of json.root ? checkShape(json.root, HARNESS, "") : []) {
    if (fault.type !== "ignored") continue;
    const { range, name, entry, parent, accepted } = fault;
    const { key } = entry;
    const required = nearMiss(key, shapeAt(name)?.required ?? []);
    if (looksLikeCeiling(name, entry)) {
      const suggest = suggestRenaming(text, parent, entry, ceilingMeantBy(name, key));
      yield { type: "unknownCeiling", range, data: { group: name, key, accepted: listNames(accepted) }, suggest };
    } else if (required === undefined || parent.entries.has(required)) {
      yield { type: "unreadKey", range, data: { name, key, accepted: listNames(accepted, "and") } };
    }
  }
});
