import type { Entry, Value } from "../../../parsers/tree.js";
import { entryAt, itemsOf, stringOf } from "../../document/values.js";
import { parametersOf, stageAgent } from "./entries.js";
import { AGENT_STAGES, isAcceptedAt, SKIPPABLE_STAGES } from "./schema.js";

/** Every other top-level key of a change replaces the global one whole. */
const MERGED_BY_KEY = ["stepAgents", "branches", "archive", "supervisor"];

/** The settings that a run sees: the global file's, under those of one change. Either may be absent. */
export interface Harness {
  readonly global?: Value;
  readonly change?: Value;
}

interface MergedSetting extends Entry {
  readonly source: keyof Harness;
}

export function settingAt(harness: Harness, ...path: readonly [string, ...string[]]): MergedSetting | undefined {
  const decidingKeys = path.slice(0, MERGED_BY_KEY.includes(path[0]) ? 2 : 1);
  const source = entryAt(harness.change, ...decidingKeys) ? "change" : "global";
  const entry = entryAt(harness[source], ...path);
  return entry && { ...entry, source };
}

/** Whether a setting has a value that the loader refuses. What was meant by it is unknown, so nothing follows from it. */
export function isRefused(harness: Harness, ...path: readonly [string, ...string[]]): boolean {
  const setting = settingAt(harness, ...path);
  return setting !== undefined && !isAcceptedAt(path, setting.value);
}

export function autonomyOf(harness: Harness): string {
  return stringOf(settingAt(harness, "autonomyLevel")?.value) ?? "assisted";
}

export function isRaisedAutonomy(level: string | undefined): boolean {
  return level === "semi-autonomous" || level === "autonomous";
}

export function skippedStages(harness: Harness): string[] {
  const listed = itemsOf(settingAt(harness, "skipStages")?.value).map(stringOf);
  return SKIPPABLE_STAGES.filter((stage) => listed.includes(stage));
}

export interface Stage {
  readonly name: string;
  /** Absent when the stage runs the host's default agent. */
  readonly entry?: MergedSetting;
  readonly agent?: string;
  readonly parameters: ReadonlyMap<string, Value>;
  readonly isSkipped: boolean;
}

/** A change that keeps a stage's agent inherits the parameters that it does not set. Another agent inherits none. */
export function resolveStages(harness: Harness): Stage[] {
  const skipped = skippedStages(harness);
  return AGENT_STAGES.map((name) => {
    const entry = settingAt(harness, "stepAgents", name);
    const agent = entry && stringOf(stageAgent(entry));
    const inherited = entryAt(harness.global, "stepAgents", name);
    const layers = [inherited && stringOf(stageAgent(inherited)) === agent ? inherited : undefined, entry];
    const parameters = new Map(
      layers.flatMap((layer) => (layer ? parametersOf(layer) : [])).map(({ key, value }) => [key, value]),
    );
    return { name, entry, agent, parameters, isSkipped: skipped.includes(name) };
  });
}
