import { stringOf } from "../../document/values.js";
import { autonomyOf, isSupervisorActing, settingAt, skippedStages, type Harness } from "./merge.js";
import { SKIPPABLE_STAGES } from "./schema.js";

type Path = readonly [string, ...string[]];

interface Condition {
  /** Completes "only when …". */
  readonly condition: string;
  readonly decidedBy: Path;
  readonly holds: (run: Harness) => boolean;
}

const ACTING: Condition = {
  condition: "`supervisor.mode` is `act`",
  decidedBy: ["supervisor", "mode"],
  holds: isSupervisorActing,
};

const ABOVE_ASSISTED: Condition = {
  condition: "`autonomyLevel` is `semi-autonomous` or `autonomous`",
  decidedBy: ["autonomyLevel"],
  holds: (run) => autonomyOf(run) !== "assisted",
};

const GIT_STAGE_RUNS: Condition = {
  condition: "`reviewGate.mode` is `agent-sufficient`",
  decidedBy: ["reviewGate"],
  holds: (run) => stringOf(settingAt(run, "reviewGate", "mode")?.value) === "agent-sufficient",
};

function notSkipped(stage: string): Condition {
  return {
    condition: "the stage is absent from `skipStages`",
    decidedBy: ["skipStages"],
    holds: (run) => !skippedStages(run).includes(stage),
  };
}

/** Settings that always load, and are used only under a condition on the merged files. */
export const CONDITIONAL_SETTINGS: readonly (Condition & { readonly path: Path })[] = [
  { path: ["supervisor", "fallback"], ...ACTING },
  { path: ["supervisor", "allowCostIncrease"], ...ACTING },
  { path: ["supervisor", "allowProviderChange"], ...ACTING },
  { path: ["checkpoints"], ...ABOVE_ASSISTED },
  { path: ["gitStageAllowlist"], ...GIT_STAGE_RUNS },
  ...SKIPPABLE_STAGES.map((stage) => ({ path: ["stepAgents", stage] as const, ...notSkipped(stage) })),
];
