import { itemsOf, numberOf, stringOf, valueAt } from "../lib/document/values.js";
import { autonomyOf, isRefused, settingAt, skippedStages, type HarnessConfig } from "../lib/hosts/openspec/index.js";
import { defineVisitor, type Faults } from "../lib/model/visitor.js";
import { defineRule } from "./rule.js";

const MESSAGES = {
  cannotStart: {
    skippedStage:
      "The harness refuses to run this change: this step is placed next to `{{stage}}`, which `skipStages` skips. Name another stage, or set `skipStages` to `[]` here.",
    awaitsItself: "The harness refuses to start this change: it waits for itself. Name another change.",
    actNeedsAutonomous:
      'The harness refuses to run this change: the supervisor\'s `act` mode needs `"autonomyLevel": "autonomous"` in this same file. Set that, or use the mode `advise`.',
    actNeedsAttempts:
      "The harness refuses to run this change: in `act` mode the supervisor retries a stage, but each stage is allowed only one attempt. Set `maxStageAttempts` to 2 or more.",
  },
};

function* checkSteps({ root, change, merged = { change: root } }: HarnessConfig): Faults<typeof MESSAGES> {
  const skipped = skippedStages(merged);
  for (const step of itemsOf(valueAt(root, "steps"))) {
    const position = valueAt(step, "before") ?? valueAt(step, "after");
    const stage = stringOf(position) ?? "";
    if (position && skipped.includes(stage)) yield { id: "skippedStage", range: position.range, data: { stage } };
    const awaited = valueAt(step, "param");
    if (awaited && stringOf(awaited) === change) yield { id: "awaitsItself", range: awaited.range };
  }
}

function* checkSupervisor({ root, merged }: HarnessConfig): Faults<typeof MESSAGES> {
  const mode = valueAt(root, "supervisor", "mode");
  if (!mode || stringOf(mode) !== "act") return;
  const alone = { change: root };
  if (autonomyOf(alone) !== "autonomous" && !isRefused(alone, "autonomyLevel")) {
    yield { id: "actNeedsAutonomous", range: mode.range };
  }
  if (!merged) return;
  const attempts = settingAt(merged, "maxStageAttempts");
  if (!attempts || numberOf(attempts.value) === 1) yield { id: "actNeedsAttempts", range: mode.range };
}

const refusedRuns = defineVisitor({
  only: ["openspec"],
  messages: MESSAGES,
  visit: {
    *HarnessConfig(config) {
      if (config.change === undefined) return;
      yield* checkSteps(config);
      yield* checkSupervisor(config);
    },
  },
});

export default defineRule({
  description: "Disallow settings with which the harness loads a change and then refuses to run it",
  severity: "error",
  reports: [refusedRuns],
});
