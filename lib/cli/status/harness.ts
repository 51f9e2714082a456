import { stringOf, toPlain } from "../../document/values.js";
import { CHAT } from "../../hosts/openspec/agents.js";
import { parametersOf, taskEntries, writtenAgent } from "../../hosts/openspec/entries.js";
import { autonomyOf, resolveStages, type Stage } from "../../hosts/openspec/merge.js";
import { exists } from "../../project/disk.js";
import { changeHarnessPath, harnessOf, listOpenChanges } from "../../project/harness.js";
import { relativeTo } from "../../project/paths.js";
import type { HarnessPlace } from "../../project/places.js";
import { readConfig } from "../../project/siblings.js";
import { whyRefused } from "./refusals.js";

export interface StageStatus {
  readonly stage: string;
  /** Null for the host's default agent. */
  readonly agent: string | null;
  readonly model: string | null;
  readonly effort: string | null;
  readonly customAgent: string | null;
  readonly budget: unknown;
  /** The file that has the stage's entry. */
  readonly source: "global" | "change" | null;
  readonly handedOff: boolean;
  readonly skipped: boolean;
}

export interface HarnessStatus {
  readonly file: string;
  /** Null for the global file. */
  readonly change: string | null;
  /** For the global file: the open changes that have no file of their own, and so run on it as it is. */
  readonly alsoFor: readonly string[];
  /** Why the harness refuses it. */
  readonly problem: string | null;
  readonly autonomyLevel: string | null;
  /** The four stages, then any task with an agent of its own. */
  readonly stages: readonly StageStatus[];
}

function stageStatus({ name, entry, agent, parameters, isSkipped }: Stage): StageStatus {
  const text = (key: string): string | null => stringOf(parameters.get(key)) ?? null;
  const budget = parameters.get("budget");
  return {
    stage: name,
    agent: agent ?? null,
    model: text("model"),
    effort: text("effort"),
    customAgent: text("customAgent"),
    budget: budget ? toPlain(budget) : null,
    source: entry?.source ?? null,
    handedOff: agent === CHAT,
    skipped: isSkipped,
  };
}

function changesWithoutFile(folder: string): string[] {
  return listOpenChanges(folder)
    .filter((entry) => entry.isDirectory() && !exists(changeHarnessPath(folder, entry.name)))
    .map(({ name }) => name);
}

export function harnessStatus(place: HarnessPlace, base: string): HarnessStatus {
  const alsoFor = place.change === undefined ? changesWithoutFile(place.folder) : [];
  const identity = { file: relativeTo(base, place.path), change: place.change ?? null, alsoFor };
  const root = readConfig(place.path).content;
  // The loader takes a global file that it cannot open for an absent one.
  const harness = harnessOf(place, root) ?? { change: root };
  const problem = whyRefused(place);
  if (problem !== undefined) {
    return { ...identity, problem, autonomyLevel: null, stages: [] };
  }

  const tasks = taskEntries(root).map((entry): Stage => ({
    name: `task ${entry.key}`,
    entry: { ...entry, source: "change" },
    agent: stringOf(writtenAgent(entry)),
    parameters: new Map(parametersOf(entry).map(({ key, value }) => [key, value])),
    isSkipped: false,
  }));
  return {
    ...identity,
    problem: null,
    autonomyLevel: autonomyOf(harness),
    stages: [...resolveStages(harness), ...tasks].map(stageStatus),
  };
}
