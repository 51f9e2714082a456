import { defineRule } from "./rule.js";

export default defineRule({
  description: "Disallow settings with which the harness loads a change and then refuses to run it",
  severity: "error",
  faults: {
    skippedStage:
      "The harness refuses to run this change: this step is placed next to `{{stage}}`, which `skipStages` skips. Name another stage, or set `skipStages` to `[]` here.",
    awaitsItself: "The harness refuses to start this change: it waits for itself. Name another change.",
    actNeedsAutonomous:
      'The harness refuses to run this change: the supervisor\'s `act` mode needs `"autonomyLevel": "autonomous"` in this same file. Set that, or use the mode `advise`.',
    actNeedsAttempts:
      "The harness refuses to run this change: in `act` mode the supervisor retries a stage, but each stage is allowed only one attempt. Set `maxStageAttempts` to 2 or more.",
  },
});
