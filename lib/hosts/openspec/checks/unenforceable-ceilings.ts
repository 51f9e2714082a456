import { groupBy } from "../../../document/groups.js";
import { listNames } from "../../../document/text.js";
import { entryAt } from "../../../document/values.js";
import { defineCheck, type Faults } from "../../shared/check.js";
import { stageAgent } from "../entries.js";
import { harnessOf, type HarnessFile } from "../files.js";
import type { Harness } from "../merge.js";
import { findGaps, type Gap } from "../usage.js";

const TYPES = ["unreported", "undercounted", "inheritedUnreported", "inheritedUndercounted"] as const;

function* checkOwnCeilings(harness: Harness): Faults<typeof TYPES> {
  for (const gaps of groupBy(findGaps(harness), ({ ceiling, cause }) => `${cause} ${ceiling.name}`).values()) {
    const [{ ceiling, measure, cause }] = gaps;
    const stages = gaps.map(({ stage: { name, agent = "" } }) => `\`${name}\` (${agent})`).join(", ");
    yield { range: ceiling.entry.keyRange, type: cause, data: { name: ceiling.name, measure, stages } };
  }
}

function* checkInheritedCeilings(harness: Harness): Faults<typeof TYPES> {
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
    const measures = new Set(gaps.map(({ measure }) => measure));
    yield {
      range,
      type: cause === "unreported" ? "inheritedUnreported" : "inheritedUndercounted",
      data: {
        agent: stage.agent,
        stage: stage.name,
        names: listNames(names, "and"),
        measure: [...measures].join(" or "),
      },
    };
  }
}

export const checkEnforcement = defineCheck(TYPES, function* (file: HarnessFile) {
  const { root } = file.json;
  const harness = harnessOf(file, root);
  if (!harness) return;
  if (entryAt(root, "budget")) yield* checkOwnCeilings(harness);
  else if (harness.change) yield* checkInheritedCeilings(harness);
});
