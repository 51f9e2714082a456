import { defineRule } from "./rule.js";

export default defineRule({
  description: "Disallow what the harness refuses once a change is merged over the global file",
  severity: "error",
  faults: {
    skippedStage:
      "The harness refuses to run this change: `skipStages` leaves out `{{stage}}`, so the step has no place. Move it, or set `skipStages` to `[]` here.",
    awaitsItself: "The harness refuses to start this change: it waits for itself. Name another change.",
    actNeedsAutonomous:
      "The harness refuses to run this change: `act` needs `autonomyLevel` to be `autonomous` in this same file.",
    actNeedsAttempts:
      "The harness refuses to run this change: `act` has no second attempt to use. Set `maxStageAttempts` to 2 or more.",
  },
});
