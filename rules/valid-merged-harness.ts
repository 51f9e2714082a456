import { createRule } from "../lib/create-rule.js";
import { itemsOf, numberOf, stringOf, valueAt } from "../lib/document/values.js";
import { isSkipped, settingAt } from "../lib/hosts/openspec/merge.js";
import { harnessOf } from "../lib/project/harness.js";

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Disallow what the harness refuses once a change is merged over the global file",
      severity: "error",
      hosts: ["openspec"],
      files: ["harness"],
    },
    schema: [],
    messages: {
      skippedStage:
        "The harness refuses to run this change: `skipStages` leaves out `{{stage}}`, so the step has no place. Move it, or set `skipStages` to `[]` here.",
      awaitsItself: "The harness refuses to start this change: it waits for itself. Name another change.",
      actNeedsAutonomous:
        "The harness refuses to run this change: `act` needs `autonomyLevel` to be `autonomous` in this same file.",
      actNeedsAttempts:
        "The harness refuses to run this change: `act` has no second attempt to use. Set `maxStageAttempts` to 2 or more.",
    },
  },
  create(context, file) {
    const {
      change,
      json: { root },
    } = file;
    if (change === undefined) return;
    const harness = harnessOf(file, root);

    for (const step of itemsOf(valueAt(root, "steps"))) {
      const position = valueAt(step, "before") ?? valueAt(step, "after");
      const stage = stringOf(position);
      if (position && harness && isSkipped(harness, stage))
        context.report({ range: position.range, messageId: "skippedStage", data: { stage } });
      const awaited = valueAt(step, "param");
      if (awaited && stringOf(awaited) === change) context.report({ range: awaited.range, messageId: "awaitsItself" });
    }

    const mode = valueAt(root, "supervisor", "mode");
    if (!mode || stringOf(mode) !== "act") return;
    if (stringOf(valueAt(root, "autonomyLevel")) !== "autonomous")
      context.report({ range: mode.range, messageId: "actNeedsAutonomous" });
    const attempts = harness && settingAt(harness, "maxStageAttempts");
    if (harness && (!attempts || numberOf(attempts.value) === 1))
      context.report({ range: mode.range, messageId: "actNeedsAttempts" });
  },
});
