// What OpenSpec-UI's harness loader accepts, as of its commit 1c70be4a (2026-10-24).
import type { Entry, Value } from "../../../parsers/tree.js";
import {
  anything,
  boolean,
  checkShape,
  isRefusal,
  listOf,
  nonEmptyListOf,
  nonEmptyString,
  numberWhere,
  objectOf,
  oneOf,
  openObject,
  positiveInteger,
  positiveNumber,
  recordOf,
  string,
  stringWhere,
  type Shape,
} from "../../document/shape.js";
import { entryAt, scalarOf } from "../../document/values.js";

export const AGENT_STAGES: readonly string[] = ["propose", "review", "apply", "verify"];
/** Still steps of the chain, but they no longer take an agent. */
export const RETIRED_STAGES: readonly string[] = ["archive", "git"];

export const SKIPPABLE_STAGES: readonly string[] = ["review"];

/** From the least power to the most. */
export const AUTONOMY_LEVELS = ["assisted", "semi-autonomous", "autonomous"];

/** What an entry can pass to the process that it starts. */
export const PARAMETERS: readonly string[] = ["model", "effort", "budget", "customAgent"];
export const ENTRY_KEYS: readonly string[] = ["agent", ...PARAMETERS];

export const TASK_NUMBER = /^\d+(?:\.\d+)*$/u;
export const ARGUMENT = stringWhere(
  "a name made of letters, digits and `._:/-` that starts with a letter or digit",
  (text) => /^[A-Za-z0-9][\w.:/-]*$/u.test(text),
);

const anyStage = oneOf([...AGENT_STAGES, ...RETIRED_STAGES]);
const patterns = nonEmptyListOf(nonEmptyString);
const fallbacks = nonEmptyListOf(string, { isUnique: true });

/** Entries are left as `anything`: what they may hold depends on their agent. */
export const HARNESS = objectOf({
  stepAgents: recordOf(anything),
  autonomyLevel: oneOf(AUTONOMY_LEVELS),
  reviewGate: openObject({ mode: oneOf(["human-required", "agent-sufficient"]) }, "mode"),
  checkpoints: openObject({ requireConfirmationBetweenSteps: boolean }, "requireConfirmationBetweenSteps"),
  budget: openObject({
    maxCostUsd: positiveNumber,
    maxStageCostUsd: positiveNumber,
    maxTokens: positiveInteger,
    maxStageTokens: positiveInteger,
    maxContextShare: numberWhere("a fraction above 0 and at most 1", (share) => share > 0 && share <= 1),
    maxCost: recordOf(positiveNumber),
  }),
  timeout: openObject({ maxRunSeconds: positiveInteger, maxStageSeconds: positiveInteger }),
  maxStageAttempts: positiveInteger,
  skipStages: listOf(oneOf(SKIPPABLE_STAGES), { isUnique: true }),
  hints: openObject({ enabled: boolean }, "enabled"),
  allowAgentMessages: boolean,
  branches: objectOf({ rebaseWhenBehind: boolean, followMain: boolean }),
  archive: objectOf({ whenLanded: boolean }),
  supervisor: objectOf({
    mode: oneOf(["advise", "off", "act"]),
    silentAfterSeconds: positiveInteger,
    waitingAfterSeconds: positiveInteger,
    allowCostIncrease: boolean,
    allowProviderChange: boolean,
    fallback: objectOf(Object.fromEntries(AGENT_STAGES.map((stage) => [stage, fallbacks]))),
  }),
  // `requirePushApproval` is an accepted upstream decision that postdates the loader described here.
  gitStageAllowlist: objectOf(
    { remotes: patterns, branches: patterns, requirePushApproval: boolean },
    { required: ["remotes", "branches"] },
  ),
  taskAgents: recordOf(anything),
  steps: listOf(
    objectOf(
      {
        step: oneOf(["await-change"]),
        before: anyStage,
        after: anyStage,
        param: nonEmptyString,
        maxWaitSeconds: positiveNumber,
      },
      { required: ["step", "param"] },
    ),
  ),
});

export function shapeAt(...path: readonly string[]): Shape | undefined {
  return path.reduce<Shape | undefined>((shape, key) => (shape?.fields ? shape.fields.get(key) : shape?.each), HARNESS);
}

/** Whether the loader accepts a value at a path, as far as its shape goes. */
export function isAcceptedAt(path: readonly string[], value: Value): boolean {
  const shape = shapeAt(...path);
  return shape !== undefined && ![...checkShape(value, shape, "")].some(isRefusal);
}

interface ChangeOnly {
  readonly path: readonly string[];
  /** Absent when any value is refused. */
  readonly value?: string | boolean;
}

/** Refused in the global file. */
const CHANGE_ONLY: readonly ChangeOnly[] = [
  { path: ["reviewGate", "mode"], value: "agent-sufficient" },
  { path: ["autonomyLevel"], value: "autonomous" },
  { path: ["checkpoints", "requireConfirmationBetweenSteps"], value: false },
  { path: ["supervisor", "mode"], value: "act" },
  { path: ["supervisor", "allowCostIncrease"] },
  { path: ["supervisor", "allowProviderChange"] },
  { path: ["gitStageAllowlist"] },
  { path: ["taskAgents"] },
  { path: ["steps"] },
];

export function changeOnlySettingsIn(root: Value | undefined): (ChangeOnly & { readonly entry: Entry })[] {
  return CHANGE_ONLY.flatMap(({ path, value }) => {
    const entry = entryAt(root, ...path);
    return entry && (value === undefined || scalarOf(entry.value) === value) ? { path, value, entry } : [];
  });
}

/** Accepted in a change's file, and read only from the global one. */
export const GLOBAL_ONLY: readonly (readonly string[])[] = [["hints"], ["branches", "followMain"]];
