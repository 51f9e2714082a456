import { nearMiss } from "../lib/document/near-miss.js";
import { isStray } from "../lib/document/shape.js";
import { listNames } from "../lib/document/text.js";
import { entryAt, scalarOf, stringOf } from "../lib/document/values.js";
import {
  AGENTS,
  changeOnlySettingsIn,
  fallbacksOf,
  GLOBAL_ONLY,
  isRefused,
  looksLikeCeiling,
  resolveStages,
  settingAt,
  shapeAt,
  skippedStages,
  type Harness,
  type HarnessConfig,
} from "../lib/hosts/openspec/index.js";
import { defineVisitor, type Faults } from "../lib/model/visitor.js";
import { defineRule } from "./rule.js";

const MESSAGES = {
  inert: {
    unreadKey: "The harness ignores `{{name}}.{{key}}`. Remove it, or use {{accepted}}.",
    globalOnly: "The harness reads `{{name}}` only from `agent-harness.json`, so here it does nothing. Move it there.",
    modeNotSet:
      "The harness uses `{{name}}` only when {{condition}}, which is not the case {{scope}}. Change that setting, or remove this one.",
    fallbackPassedOver:
      "The supervisor may not switch to `{{agent}}`, so this fallback is never used. Set {{permissions}} to `true` under the change's `supervisor`, or remove the fallback.",
  },
};

type Path = readonly [string, ...string[]];

interface Condition {
  /** Completes "only when …". */
  readonly condition: string;
  readonly decidedBy: Path;
  readonly holds: (run: Harness) => boolean;
}

function settingIs(path: Path, ...values: string[]): Condition {
  return {
    condition: `\`${path.join(".")}\` is ${listNames(values)}`,
    decidedBy: path,
    holds: (run) => values.includes(stringOf(settingAt(run, ...path)?.value) ?? ""),
  };
}

const ACTING = settingIs(["supervisor", "mode"], "act");

/** Settings that always load, and are used only under a condition on the merged files. */
const CONDITIONAL_SETTINGS: readonly (Condition & { readonly path: Path })[] = [
  { path: ["supervisor", "fallback"], ...ACTING },
  { path: ["supervisor", "allowCostIncrease"], ...ACTING },
  { path: ["supervisor", "allowProviderChange"], ...ACTING },
  { path: ["checkpoints"], ...settingIs(["autonomyLevel"], "semi-autonomous", "autonomous") },
  { path: ["gitStageAllowlist"], ...settingIs(["reviewGate", "mode"], "agent-sufficient"), decidedBy: ["reviewGate"] },
  {
    path: ["stepAgents", "review"],
    condition: "the stage is absent from `skipStages`",
    decidedBy: ["skipStages"],
    holds: (run) => !skippedStages(run).includes("review"),
  },
];

function* checkIgnoredKeys({ shapeFaults }: HarnessConfig): Faults<typeof MESSAGES> {
  for (const { type, name, range, entry, parent, fields } of shapeFaults.filter(isStray)) {
    const meant = nearMiss(entry.key, shapeAt(name)?.required ?? []);
    // A misspelt limit or required key is an error, which other rules report.
    const isError = looksLikeCeiling(name, entry) || (meant !== undefined && !parent.entries.has(meant));
    if (type === "ignored" && !isError) {
      yield { id: "unreadKey", range, data: { name, key: entry.key, accepted: listNames(fields.keys(), "and") } };
    }
  }
}

function* checkGlobalOnly({ root, change }: HarnessConfig): Faults<typeof MESSAGES> {
  for (const path of change === undefined ? [] : GLOBAL_ONLY) {
    const entry = entryAt(root, ...path);
    if (entry) yield { id: "globalOnly", range: entry.keyRange, data: { name: path.join(".") } };
  }
}

function* checkConditionalSettings({ root, change, merged, runs }: HarnessConfig): Faults<typeof MESSAGES> {
  if (!merged) return;
  const scope = change === undefined ? "here or in any open change" : "in this change";
  const changeOnly = change === undefined ? changeOnlySettingsIn(root).map(({ path }) => path.join(".")) : [];
  for (const { path, condition, decidedBy, holds } of CONDITIONAL_SETTINGS) {
    const entry = entryAt(root, ...path);
    const name = path.join(".");
    if (!entry || changeOnly.some((refused) => refused.startsWith(name))) continue;
    if (isRefused(merged, ...path) || isRefused(merged, ...decidedBy) || holds(merged) || runs().some(holds)) continue;
    yield { id: "modeNotSet", range: entry.keyRange, data: { name, condition, scope } };
  }
}

/** The permissions that an acting supervisor needs, and lacks, to move a stage to an agent. */
function missingPermissions(run: Harness, stage: string, fallback: string): string[] {
  const to = AGENTS.get(fallback)?.provider;
  if (to === undefined) return [];
  const from = AGENTS.get(resolveStages(run).find(({ name }) => name === stage)?.agent ?? "")?.provider;
  const needed = [
    ...(from !== undefined && from !== to ? ["allowProviderChange"] : []),
    ...(to === "local" ? [] : ["allowCostIncrease"]),
  ];
  return needed.filter((permission) => scalarOf(settingAt(run, "supervisor", permission)?.value) !== true);
}

/** A fallback in the global file is of use if any change that acts on it may take it. */
function* checkFallbacks({ root, change, runs }: HarnessConfig): Faults<typeof MESSAGES> {
  const fallbacks = fallbacksOf(root);
  if (fallbacks.length === 0) return;
  const source = change === undefined ? "global" : "change";
  const acting = runs().filter(
    (run) => ACTING.holds(run) && settingAt(run, "supervisor", "fallback")?.source === source,
  );
  for (const { stage, agent: value } of acting.length > 0 ? fallbacks : []) {
    const agent = stringOf(value) ?? "";
    const missing = acting.map((run) => missingPermissions(run, stage, agent));
    if (missing.some(({ length }) => length === 0)) continue;
    const permissions = listNames(new Set(missing.flat()), "and");
    yield { id: "fallbackPassedOver", range: value.range, data: { agent, permissions } };
  }
}

const unreadSettings = defineVisitor({
  only: ["openspec"],
  messages: MESSAGES,
  visit: {
    *HarnessConfig(config) {
      yield* checkIgnoredKeys(config);
      yield* checkGlobalOnly(config);
      yield* checkConditionalSettings(config);
      yield* checkFallbacks(config);
    },
  },
});

export default defineRule({
  description: "Disallow harness settings that load and are never read",
  severity: "warn",
  reports: [unreadSettings],
});
