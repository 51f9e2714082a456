import type { Value } from "../parsers/tree.js";
import { createRule, type Context } from "../lib/create-rule.js";
import { checkShape } from "../lib/document/shape.js";
import { entryAt } from "../lib/document/values.js";
import { looksLikeCeiling } from "../lib/hosts/openspec/ceilings.js";
import { CONDITIONAL_SETTINGS } from "../lib/hosts/openspec/conditions.js";
import { fallbacksOf } from "../lib/hosts/openspec/entries.js";
import { missingPermissions } from "../lib/hosts/openspec/fallbacks.js";
import { isRefused, isSupervisorActing, settingAt, type Harness } from "../lib/hosts/openspec/merge.js";
import { changeOnlySettingsIn, GLOBAL_ONLY, HARNESS, shapeAt } from "../lib/hosts/openspec/schema.js";
import type { HarnessFile } from "../lib/linted-file.js";
import { nearMiss } from "../lib/near-miss.js";
import { harnessOf, runsOf, someRun } from "../lib/project/harness.js";
import { listNames } from "../lib/text.js";

const messages = {
  unknownKey: "The harness never reads `{{name}}.{{key}}`. It reads only {{accepted}} there.",
  globalOnly: "The harness reads `{{name}}` only from the global file, so here it does nothing. Move it there.",
  modeNotSet: "A chain uses `{{name}}` only when {{condition}}, which {{scope}}.",
  fallbackPassedOver: "The supervisor passes over `{{agent}}` without {{permissions}}, so this fallback is never used.",
};

type RuleContext = Context<keyof typeof messages>;

function checkUnknownKeys(context: RuleContext, root: Value): void {
  for (const fault of checkShape(root, HARNESS, "")) {
    if (fault.type !== "ignored") continue;
    const { range, name, entry, parent, accepted } = fault;
    // These two are errors, which other rules report.
    const meant = nearMiss(entry.key, shapeAt(name)?.required ?? []);
    const hidesRequired = meant !== undefined && !parent.entries.has(meant);
    if (hidesRequired || looksLikeCeiling(name, entry)) continue;
    const data = { name, key: entry.key, accepted: listNames(accepted, "and") };
    context.report({ range, messageId: "unknownKey", data });
  }
}

function checkConditionalSettings(context: RuleContext, file: HarnessFile, harness: Harness): void {
  const { root } = file.json;
  const isGlobal = file.change === undefined;
  const scope = isGlobal ? "holds neither here nor for any open change" : "does not hold for this change";
  const misplaced = isGlobal ? changeOnlySettingsIn(root).map(({ path }) => path.join(".")) : [];
  for (const { path, condition, decidedBy, holds } of CONDITIONAL_SETTINGS) {
    const entry = entryAt(root, ...path);
    const name = path.join(".");
    if (!entry || misplaced.some((refused) => refused.startsWith(name))) continue;
    if (isRefused(harness, ...path) || isRefused(harness, ...decidedBy) || someRun(file, harness, holds)) continue;
    context.report({ range: entry.keyRange, messageId: "modeNotSet", data: { name, condition, scope } });
  }
}

/** A fallback in the global file is of use if any change that acts on it may take it. */
function checkFallbacks(context: RuleContext, file: HarnessFile, harness: Harness): void {
  const fallbacks = fallbacksOf(file.json.root);
  if (fallbacks.length === 0) return;
  const source = file.change === undefined ? "global" : "change";
  const runs = [...runsOf(file, harness)].filter(
    (run) => run.change && isSupervisorActing(run) && settingAt(run, "supervisor", "fallback")?.source === source,
  );
  for (const { stage, agent, value } of runs.length > 0 ? fallbacks : []) {
    if (runs.some((run) => missingPermissions(run, stage, agent).length === 0)) continue;
    const permissions = listNames(new Set(runs.flatMap((run) => missingPermissions(run, stage, agent))), "and");
    context.report({ range: value.range, messageId: "fallbackPassedOver", data: { agent, permissions } });
  }
}

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Disallow harness settings that load and are never read",
      severity: "warn",
      hosts: ["openspec"],
      files: ["harness"],
    },
    schema: [],
    messages,
  },
  create(context, file) {
    const { root } = file.json;
    if (!root) return;
    checkUnknownKeys(context, root);
    for (const path of file.change === undefined ? [] : GLOBAL_ONLY) {
      const entry = entryAt(root, ...path);
      if (entry) context.report({ range: entry.keyRange, messageId: "globalOnly", data: { name: path.join(".") } });
    }

    const harness = harnessOf(file, root);
    if (!harness) return;
    checkConditionalSettings(context, file, harness);
    checkFallbacks(context, file, harness);
  },
});
