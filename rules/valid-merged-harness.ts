import type { Value } from "../parsers/tree.js";
import { createRule, type Context } from "../lib/create-rule.js";
import { itemsOf, numberOf, stringOf, valueAt } from "../lib/document/values.js";
import { autonomyOf, isRefused, settingAt, skippedStages, type Harness } from "../lib/hosts/openspec/merge.js";
import { harnessOf } from "../lib/project/harness.js";

const messages = {
  skippedStage:
    "The harness refuses to run this change: `skipStages` leaves out `{{stage}}`, so the step has no place. Move it, or set `skipStages` to `[]` here.",
  awaitsItself: "The harness refuses to start this change: it waits for itself. Name another change.",
  actNeedsAutonomous:
    "The harness refuses to run this change: `act` needs `autonomyLevel` to be `autonomous` in this same file.",
  actNeedsAttempts:
    "The harness refuses to run this change: `act` has no second attempt to use. Set `maxStageAttempts` to 2 or more.",
};

type RuleContext = Context<keyof typeof messages>;

function checkSteps(context: RuleContext, root: Value, change: string, skipped: readonly string[]): void {
  for (const step of itemsOf(valueAt(root, "steps"))) {
    const position = valueAt(step, "before") ?? valueAt(step, "after");
    const stage = stringOf(position) ?? "";
    if (position && skipped.includes(stage)) {
      context.report({ range: position.range, messageId: "skippedStage", data: { stage } });
    }
    const awaited = valueAt(step, "param");
    if (awaited && stringOf(awaited) === change) context.report({ range: awaited.range, messageId: "awaitsItself" });
  }
}

function checkSupervisor(context: RuleContext, root: Value, merged: Harness | undefined): void {
  const mode = valueAt(root, "supervisor", "mode");
  if (!mode || stringOf(mode) !== "act") return;
  const alone = { change: root };
  if (autonomyOf(alone) !== "autonomous" && !isRefused(alone, "autonomyLevel")) {
    context.report({ range: mode.range, messageId: "actNeedsAutonomous" });
  }
  if (!merged) return;
  const attempts = settingAt(merged, "maxStageAttempts");
  if (!attempts || numberOf(attempts.value) === 1) context.report({ range: mode.range, messageId: "actNeedsAttempts" });
}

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
    messages,
  },
  create(context, file) {
    const { root } = file.json;
    if (!root || file.change === undefined) return;
    const merged = harnessOf(file, root);
    checkSteps(context, root, file.change, skippedStages(merged ?? { change: root }));
    checkSupervisor(context, root, merged);
  },
});
