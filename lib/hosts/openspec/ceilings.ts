import type { Entry } from "../../../parsers/tree.js";
import { entriesOf } from "../../document/values.js";
import { AGENTS, type AgentFacts } from "./agents.js";
import { resolveStages, settingAt, type Harness, type Stage } from "./merge.js";

/** A ceiling in the top-level `budget`, and the stages that it cannot stop. */
export interface BlindCeiling {
  readonly name: string;
  readonly entry: Entry;
  /** What their agents would have to report. */
  readonly measure: string;
  readonly stages: readonly Stage[];
}

interface Measure {
  readonly measure: string;
  /** False also where upstream does not know. */
  readonly isUnreported: (agent: AgentFacts) => boolean;
}

const COST: Measure = { measure: "cost", isUnreported: ({ reports }) => reports === "nothing" || reports === "tokens" };
const TOKENS: Measure = { measure: "token use", isUnreported: ({ reports }) => reports === "nothing" };
const MEASURES = new Map<string, Measure>([
  ["maxCostUsd", COST],
  ["maxStageCostUsd", COST],
  ["maxTokens", TOKENS],
  ["maxStageTokens", TOKENS],
  ["maxContextShare", { measure: "context use", isUnreported: ({ hasContextGauge }) => hasContextGauge === false }],
]);

function measureOfUnit(unit: string): Measure {
  return unit.trim().toLowerCase() === "usd"
    ? COST
    : { measure: `cost in ${unit}`, isUnreported: ({ reports }) => reports !== undefined };
}

export function findBlindCeilings(harness: Harness): BlindCeiling[] {
  const running = resolveStages(harness).filter(({ isSkipped }) => !isSkipped);
  const ceilings = entriesOf(settingAt(harness, "budget")?.value).flatMap((entry) => {
    if (entry.key === "maxCost")
      return entriesOf(entry.value).map((unit) => ({
        name: `maxCost.${unit.key}`,
        entry: unit,
        ...measureOfUnit(unit.key),
      }));
    const measure = MEASURES.get(entry.key);
    return measure ? { name: entry.key, entry, ...measure } : [];
  });
  return ceilings.flatMap(({ isUnreported, ...ceiling }) => {
    const stages = running.filter(({ agent = "" }) => {
      const facts = AGENTS.get(agent);
      return facts && isUnreported(facts);
    });
    return stages.length > 0 ? { ...ceiling, stages } : [];
  });
}
