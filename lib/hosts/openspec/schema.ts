// What OpenSpec-UI's harness loader accepts, as of its commit 1c70be4a (2026-10-24).
import type { Entry } from "../../../parsers/tree.js";
import {
  anything,
  boolean,
  listOf,
  nonEmptyListOf,
  nonEmptyString,
  numberWhere,
  objectOf,
  oneOf,
  positiveInteger,
  positiveNumber,
  recordOf,
  string,
  stringWhere,
  type Shape,
} from "../../document/shape.js";
import { numberOf } from "../../document/values.js";
import { nearMiss } from "../../near-miss.js";

export const AGENT_STAGES: readonly string[] = ["propose", "review", "apply", "verify"];
/** Still steps of the chain, but they no longer take an agent. */
export const RETIRED_STAGES: readonly string[] = ["archive", "git"];

/** What an entry can pass to the process that it starts. */
export const PARAMETERS: readonly string[] = ["model", "effort", "budget", "customAgent"];
export const ENTRY_KEYS: readonly string[] = ["agent", ...PARAMETERS];

export const CHANGE_NAME = /^[a-z0-9][a-z0-9._-]*$/u;
export const TASK_NUMBER = /^\d+(?:\.\d+)*$/u;
export const ARGUMENT = stringWhere(
  "a name made of letters, digits and `._:/-` that starts with a letter or digit",
  (text) => /^[A-Za-z0-9][\w.:/-]*$/u.test(text),
);

function open(fields: Record<string, Shape>, ...required: string[]): Shape {
  return objectOf(fields, { required, isOpen: true });
}

const anyStage = oneOf([...AGENT_STAGES, ...RETIRED_STAGES]);
const patterns = nonEmptyListOf(nonEmptyString);
const fallbacks = nonEmptyListOf(string, { isUnique: true });

/** Entries are left as `anything`: what they may hold depends on their agent. */
export const HARNESS = objectOf({
  stepAgents: recordOf(anything),
  autonomyLevel: oneOf(["assisted", "semi-autonomous", "autonomous"]),
  reviewGate: open({ mode: oneOf(["human-required", "agent-sufficient"]) }, "mode"),
  checkpoints: open({ requireConfirmationBetweenSteps: boolean }, "requireConfirmationBetweenSteps"),
  budget: open({
    maxCostUsd: positiveNumber,
    maxStageCostUsd: positiveNumber,
    maxTokens: positiveInteger,
    maxStageTokens: positiveInteger,
    maxContextShare: numberWhere("a fraction above 0 and at most 1", (share) => share > 0 && share <= 1),
    maxCost: recordOf(positiveNumber),
  }),
  timeout: open({ maxRunSeconds: positiveInteger, maxStageSeconds: positiveInteger }),
  maxStageAttempts: positiveInteger,
  skipStages: listOf(oneOf(["review"]), { isUnique: true }),
  hints: open({ enabled: boolean }, "enabled"),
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

/** The keys that hold ceilings. A change that sets one replaces it whole. */
export const CEILING_GROUPS: readonly string[] = ["budget", "timeout"];

export function ceilingsOf(group: string): string[] {
  return [...(HARNESS.fields?.get(group)?.fields?.keys() ?? [])];
}

/** A stage's ceiling may not exceed the whole run's. */
export const ORDERED_CEILINGS = [
  { group: "budget", stage: "maxStageCostUsd", total: "maxCostUsd" },
  { group: "budget", stage: "maxStageTokens", total: "maxTokens" },
  { group: "timeout", stage: "maxStageSeconds", total: "maxRunSeconds" },
] as const;

/** Refused in the global file: with that `value`, or else with any. */
export const CHANGE_ONLY: readonly { readonly path: readonly string[]; readonly value?: string | boolean }[] = [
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

/** Accepted in a change's file, and read only from the global one. */
export const GLOBAL_ONLY: readonly (readonly string[])[] = [["hints"], ["branches", "followMain"]];

/** Whether an unknown key in `budget` or `timeout` was meant as a limit, and not as a note. */
export function looksLikeCeiling(group: string, { key, value }: Entry): boolean {
  return (
    CEILING_GROUPS.includes(group) &&
    (/^max/iu.test(key) || numberOf(value) !== undefined || nearMiss(key, ceilingsOf(group)) !== undefined)
  );
}
