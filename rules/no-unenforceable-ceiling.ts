import { groupBy } from "../lib/document/groups.js";
import { listNames } from "../lib/document/text.js";
import { entryAt } from "../lib/document/values.js";
import {
  AGENTS,
  ceilingsIn,
  resolveStages,
  settingAt,
  stageAgent,
  type AgentFacts,
  type Ceiling,
  type Harness,
  type Stage,
} from "../lib/hosts/openspec/index.js";
import { defineVisitor, type Faults } from "../lib/model/visitor.js";
import { defineRule } from "./rule.js";

const MESSAGES = {
  inert: {
    unreported:
      "`{{name}}` cannot stop {{stages}}, because the harness gets no report of {{measure}} there. Use an agent that reports it, or set a `timeout` instead.",
    undercounted:
      "`{{name}}` will rarely stop {{stages}}, because most tokens there are cached, and cached tokens are not counted. Limit the cost with `maxCostUsd` instead.",
    inheritedUnreported:
      "`{{agent}}` reports no {{measure}}, so the global {{names}} cannot stop `{{stage}}` in this change. Use an agent that reports it, or give this change its own `budget`, limiting only what this agent reports.",
    inheritedUndercounted:
      "Most of the tokens that `{{agent}}` uses are cached and not counted, so the global {{names}} will rarely stop `{{stage}}` in this change. Set `budget.maxCostUsd` here instead.",
  },
};

interface Shortfall {
  /** What the agent would have to report. */
  readonly measure: string;
  /** The agent reports nothing to compare with the ceiling, or only a sliver of what it uses. */
  readonly cause: "unreported" | "undercounted";
}

/** A ceiling in the top-level `budget` that does not hold a stage. */
interface Gap extends Shortfall {
  readonly ceiling: Ceiling;
  readonly stage: Stage;
}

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

function findGaps(harness: Harness): Gap[] {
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

function* checkOwnCeilings(harness: Harness): Faults<typeof MESSAGES> {
  for (const gaps of groupBy(findGaps(harness), ({ ceiling, cause }) => `${cause} ${ceiling.name}`).values()) {
    const [{ ceiling, measure, cause }] = gaps;
    const stages = gaps.map(({ stage: { name, agent = "" } }) => `\`${name}\` (${agent})`).join(", ");
    yield { id: cause, range: ceiling.entry.keyRange, data: { name: ceiling.name, measure, stages } };
  }
}

function* checkInheritedCeilings(harness: Harness): Faults<typeof MESSAGES> {
  // What the global file gets wrong by itself is reported there, not once per change.
  const stageKey = ({ stage: { name, agent = "" } }: Gap): string => `${name} ${agent}`;
  const reported = new Set(findGaps({ global: harness.global }).map(stageKey));
  const introduced = findGaps(harness).filter((gap) => !reported.has(stageKey(gap)));

  for (const gaps of groupBy(introduced, ({ stage, cause }) => `${cause} ${stage.name}`).values()) {
    const [{ stage, cause }] = gaps;
    // The change either chose the agent, or brought back a stage that the global file skips.
    const range =
      stage.entry?.source === "change"
        ? stageAgent(stage.entry)?.range
        : entryAt(harness.change, "skipStages")?.keyRange;
    if (!range) continue;
    const names = gaps.map(({ ceiling }) => ceiling.name);
    const measure = [...new Set(gaps.map((gap) => gap.measure))].join(" or ");
    yield {
      id: cause === "unreported" ? "inheritedUnreported" : "inheritedUndercounted",
      range,
      data: { agent: stage.agent, stage: stage.name, names: listNames(names, "and"), measure },
    };
  }
}

const unenforceableCeilings = defineVisitor({
  only: ["openspec"],
  messages: MESSAGES,
  visit: {
    *HarnessConfig({ root, merged }) {
      if (!merged) return;
      if (entryAt(root, "budget")) yield* checkOwnCeilings(merged);
      else if (merged.change) yield* checkInheritedCeilings(merged);
    },
  },
});

export default defineRule({
  description: "Disallow a budget limit on something that a stage's agent does not report",
  severity: "warn",
  reports: [unenforceableCeilings],
});
