// Which ceilings an agent's usage reports let the harness enforce.
import { AGENTS, type AgentFacts } from "./agents.js";
import { ceilingsIn, type Ceiling } from "./ceilings.js";
import { resolveStages, settingAt, type Harness, type Stage } from "./merge.js";

/** A ceiling in the top-level `budget` that does not hold a stage. */
export interface Gap {
  readonly ceiling: Ceiling;
  readonly stage: Stage;
  /** What the agent would have to report. */
  readonly measure: string;
  /** The agent reports nothing to compare with the ceiling, or only a sliver of what it uses. */
  readonly cause: "unreported" | "undercounted";
}

type Shortfall = Pick<Gap, "measure" | "cause">;

/** Absent also where upstream does not know what the agent reports. */
function shortfallOf({ name, entry, unit }: Ceiling, agent: AgentFacts): Shortfall | undefined {
  const { reports, hasContextGauge, cachesMostTokens } = agent;
  const unreportedIf = (isUnreported: boolean, measure: string): Shortfall | undefined =>
    isUnreported ? { measure, cause: "unreported" } : undefined;

  if (name === "maxContextShare") return unreportedIf(hasContextGauge === false, "context use");
  if (name === "maxTokens" || name === "maxStageTokens") {
    const measure = "token use";
    return cachesMostTokens ? { measure, cause: "undercounted" } : unreportedIf(reports === "nothing", measure);
  }
  if (unit !== undefined && unit !== "usd") return unreportedIf(reports !== undefined, `cost in ${entry.key}`);
  return unreportedIf(reports === "nothing" || reports === "tokens", "cost");
}

export function findGaps(harness: Harness): Gap[] {
  const ceilings = ceilingsIn("budget", settingAt(harness, "budget")?.value);
  return resolveStages(harness).flatMap((stage) => {
    const agent = AGENTS.get(stage.agent ?? "");
    if (!agent || stage.isSkipped) return [];
    return ceilings.flatMap((ceiling) => {
      const shortfall = shortfallOf(ceiling, agent);
      return shortfall ? { ceiling, stage, ...shortfall } : [];
    });
  });
}
