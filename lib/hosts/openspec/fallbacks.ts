import { scalarOf } from "../../document/values.js";
import { AGENTS } from "./agents.js";
import { resolveStages, settingAt, type Harness } from "./merge.js";

/** The permissions that an acting supervisor needs, and lacks, to move a stage to an agent. */
export function missingPermissions(harness: Harness, stage: string, fallback: string): string[] {
  const to = AGENTS.get(fallback)?.provider;
  if (to === undefined) return [];
  const from = AGENTS.get(resolveStages(harness).find(({ name }) => name === stage)?.agent ?? "")?.provider;
  const needed = [
    ...(from !== undefined && from !== to ? ["allowProviderChange"] : []),
    ...(to === "local" ? [] : ["allowCostIncrease"]),
  ];
  return needed.filter((permission) => scalarOf(settingAt(harness, "supervisor", permission)?.value) !== true);
}
