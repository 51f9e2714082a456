import { listNames } from "../../../document/text.js";
import { entryAt } from "../../../document/values.js";
import { defineCheck, type Faults } from "../../shared/check.js";
import { CONDITIONAL_SETTINGS } from "../conditions.js";
import { fallbacksOf } from "../entries.js";
import { missingPermissions } from "../fallbacks.js";
import { harnessOf, runsOf, someRun, type HarnessFile } from "../files.js";
import { isRefused, isSupervisorActing, settingAt, type Harness } from "../merge.js";
import { changeOnlySettingsIn, GLOBAL_ONLY } from "../schema.js";

const TYPES = ["globalOnly", "modeNotSet", "fallbackPassedOver"] as const;

function* checkConditionalSettings(file: HarnessFile, harness: Harness): Faults<typeof TYPES> {
  const { root } = file.json;
  const isGlobal = file.change === undefined;
  const scope = isGlobal ? "here or in any open change" : "in this change";
  const misplaced = isGlobal ? changeOnlySettingsIn(root).map(({ path }) => path.join(".")) : [];
  for (const { path, condition, decidedBy, holds } of CONDITIONAL_SETTINGS) {
    const entry = entryAt(root, ...path);
    const name = path.join(".");
    if (!entry || misplaced.some((refused) => refused.startsWith(name))) continue;
    if (isRefused(harness, ...path) || isRefused(harness, ...decidedBy) || someRun(file, harness, holds)) continue;
    yield { range: entry.keyRange, type: "modeNotSet", data: { name, condition, scope } };
  }
}

/** A fallback in the global file is of use if any change that acts on it may take it. */
function* checkFallbacks(file: HarnessFile, harness: Harness): Faults<typeof TYPES> {
  const fallbacks = fallbacksOf(file.json.root);
  if (fallbacks.length === 0) return;
  const source = file.change === undefined ? "global" : "change";
  const runs = [...runsOf(file, harness)].filter(
    (run) => run.change && isSupervisorActing(run) && settingAt(run, "supervisor", "fallback")?.source === source,
  );
  for (const { stage, agent, value } of runs.length > 0 ? fallbacks : []) {
    if (runs.some((run) => missingPermissions(run, stage, agent).length === 0)) continue;
    const permissions = listNames(new Set(runs.flatMap((run) => missingPermissions(run, stage, agent))), "and");
    yield { range: value.range, type: "fallbackPassedOver", data: { agent, permissions } };
  }
}

export const checkUnread = defineCheck(TYPES, function* (file: HarnessFile) {
  const { root } = file.json;
  for (const path of file.change === undefined ? [] : GLOBAL_ONLY) {
    const entry = entryAt(root, ...path);
    if (entry) yield { type: "globalOnly", range: entry.keyRange, data: { name: path.join(".") } };
  }
  const harness = root && harnessOf(file, root);
  if (!harness) return;
  yield* checkConditionalSettings(file, harness);
  yield* checkFallbacks(file, harness);
});
