// What the harness refuses once a change is merged over the global file.
import type { Value } from "../../../../parsers/tree.js";
import { itemsOf, numberOf, stringOf, valueAt } from "../../../document/values.js";
import { defineRefusal, type Faults } from "../../shared/check.js";
import { harnessOf, type HarnessFile } from "../files.js";
import { autonomyOf, isRefused, settingAt, skippedStages, type Harness } from "../merge.js";

const TYPES = ["skippedStage", "awaitsItself", "actNeedsAutonomous", "actNeedsAttempts"] as const;

function* checkSteps(root: Value, change: string, skipped: readonly string[]): Faults<typeof TYPES> {
  for (const step of itemsOf(valueAt(root, "steps"))) {
    const position = valueAt(step, "before") ?? valueAt(step, "after");
    const stage = stringOf(position) ?? "";
    if (position && skipped.includes(stage)) yield { type: "skippedStage", range: position.range, data: { stage } };
    const awaited = valueAt(step, "param");
    if (awaited && stringOf(awaited) === change) yield { type: "awaitsItself", range: awaited.range };
  }
}

function* checkSupervisor(root: Value, merged: Harness | undefined): Faults<typeof TYPES> {
  const mode = valueAt(root, "supervisor", "mode");
  if (!mode || stringOf(mode) !== "act") return;
  const alone = { change: root };
  if (autonomyOf(alone) !== "autonomous" && !isRefused(alone, "autonomyLevel")) {
    yield { type: "actNeedsAutonomous", range: mode.range };
  }
  if (!merged) return;
  const attempts = settingAt(merged, "maxStageAttempts");
  if (!attempts || numberOf(attempts.value) === 1) yield { type: "actNeedsAttempts", range: mode.range };
}

export const checkMerged = defineRefusal(TYPES, function* (file: HarnessFile) {
  const { root } = file.json;
  if (!root || file.change === undefined) return;
  const merged = harnessOf(file, root);
  yield* checkSteps(root, file.change, skippedStages(merged ?? { change: root }));
  yield* checkSupervisor(root, merged);
});
