import { createRule, type Context } from "../lib/create-rule.js";
import { entryAt } from "../lib/document/values.js";
import { stageAgent } from "../lib/hosts/openspec/entries.js";
import type { Harness } from "../lib/hosts/openspec/merge.js";
import { findGaps, type Gap } from "../lib/hosts/openspec/usage.js";
import { harnessOf } from "../lib/project/harness.js";
import { listNames } from "../lib/text.js";

const messages = {
  unreported:
    "`{{name}}` cannot stop {{stages}}, where no {{measure}} is reported. Use an agent that reports it, or rely on `timeout` instead.",
  undercounted:
    "`{{name}}` will rarely stop {{stages}}, where most tokens pass through the cache and are not counted. Use a cost ceiling instead.",
  inheritedUnreported:
    "`{{agent}}` reports no {{measure}}, so the global {{names}} cannot stop `{{stage}}` in this change. Use an agent that reports it, or give the change a `budget` that fits.",
  inheritedUndercounted:
    "`{{agent}}` passes most tokens through the cache uncounted, so the global {{names}} will rarely stop `{{stage}}` in this change. Give the change a cost ceiling instead.",
};

type RuleContext = Context<keyof typeof messages>;

function groupBy(gaps: readonly Gap[], keyOf: (gap: Gap) => string): Iterable<[Gap, ...Gap[]]> {
  const groups = new Map<string, [Gap, ...Gap[]]>();
  for (const gap of gaps) {
    const group = groups.get(keyOf(gap));
    if (group) group.push(gap);
    else groups.set(keyOf(gap), [gap]);
  }
  return groups.values();
}

function checkOwnCeilings(context: RuleContext, harness: Harness): void {
  for (const gaps of groupBy(findGaps(harness), ({ ceiling, cause }) => `${cause} ${ceiling.name}`)) {
    const [{ ceiling, measure, cause }] = gaps;
    const stages = gaps.map(({ stage: { name, agent = "" } }) => `\`${name}\` (${agent})`).join(", ");
    context.report({ range: ceiling.entry.keyRange, messageId: cause, data: { name: ceiling.name, measure, stages } });
  }
}

function checkInheritedCeilings(context: RuleContext, harness: Harness): void {
  // What the global file gets wrong by itself is reported there, not once per change.
  const stageKey = ({ stage: { name, agent = "" } }: Gap): string => `${name} ${agent}`;
  const reported = new Set(findGaps({ global: harness.global }).map(stageKey));
  const introduced = findGaps(harness).filter((gap) => !reported.has(stageKey(gap)));

  for (const gaps of groupBy(introduced, ({ stage, cause }) => `${cause} ${stage.name}`)) {
    const [{ stage, cause }] = gaps;
    // The change either chose the agent, or brought back a stage that the global file skips.
    const range =
      stage.entry?.source === "change"
        ? stageAgent(stage.entry)?.range
        : entryAt(harness.change, "skipStages")?.keyRange;
    if (!range) continue;
    const names = gaps.map(({ ceiling }) => ceiling.name);
    const measures = new Set(gaps.map(({ measure }) => measure));
    context.report({
      range,
      messageId: cause === "unreported" ? "inheritedUnreported" : "inheritedUndercounted",
      data: {
        agent: stage.agent,
        stage: stage.name,
        names: listNames(names, "and"),
        measure: [...measures].join(" or "),
      },
    });
  }
}

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Disallow a ceiling that a stage's agent cannot report against",
      severity: "warn",
      hosts: ["openspec"],
      files: ["harness"],
    },
    schema: [],
    messages,
  },
  create(context, file) {
    const { root } = file.json;
    const harness = harnessOf(file, root);
    if (!harness) return;
    if (entryAt(root, "budget")) checkOwnCeilings(context, harness);
    else if (harness.change) checkInheritedCeilings(context, harness);
  },
});
