import { stringOf, toPlain } from "../../document/values.js";
import type { Pipeline, Section, Step } from "../../model/pipeline.js";
import { exists, inspect } from "../../project/disk.js";
import { CHAT } from "./agents.js";
import { agentEntries } from "./entries.js";
import { changeHarnessPath, globalHarnessPath, harnessOf, listOpenChanges, type HarnessFile } from "./files.js";
import { autonomyOf, resolveStages, type Stage } from "./merge.js";
import { AUTONOMY_LEVELS } from "./schema.js";

type ProblemOf = (path: string) => string | undefined;

interface StageStatus {
  readonly stage: string;
  /** Null for the host's default agent. */
  readonly agent: string | null;
  readonly model: string | null;
  readonly effort: string | null;
  readonly customAgent: string | null;
  readonly budget: object | null;
  /** The file that has the stage's entry. */
  readonly source: "global" | "change" | null;
  readonly handedOff: boolean;
  readonly skipped: boolean;
}

interface HarnessStatus {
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
    budget: budget ? (toPlain(budget) as object) : null,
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

function whyNoRun(file: HarnessFile, problemOf: ProblemOf): string | undefined {
  const own = problemOf(file.path);
  if (own !== undefined || file.change === undefined) return own;
  const global = globalHarnessPath(file);
  // The loader takes a global file that it cannot open for an absent one.
  const fails = inspect(global).content?.isFile() && problemOf(global) !== undefined;
  return fails ? "The global file does not load." : undefined;
}

function describeHarness(file: HarnessFile, problemOf: ProblemOf): HarnessStatus {
  const alsoFor = file.change === undefined ? changesWithoutFile(file.folder) : [];
  const identity = { change: file.change ?? null, alsoFor };
  const problem = whyNoRun(file, problemOf);
  if (problem !== undefined) return { ...identity, problem, autonomyLevel: null, stages: [] };

  const { root } = file.json;
  const harness = harnessOf(file) ?? { change: root };
  const taskEntries = agentEntries(root).filter(({ isStage }) => !isStage);
  const tasks = taskEntries.map(({ entry, agent, parameters }): Stage => ({
    name: `task ${entry.key}`,
    entry: { ...entry, source: "change" },
    agent: stringOf(agent),
    parameters: new Map(parameters.map(({ key, value }) => [key, value])),
    isSkipped: false,
  }));
  return {
    ...identity,
    problem: null,
    autonomyLevel: autonomyOf(harness),
    stages: [...resolveStages(harness), ...tasks].map(stageStatus),
  };
}

function stageRow(status: StageStatus): string[] {
  const { stage, agent, model, effort, customAgent, budget, source, handedOff, skipped } = status;
  const limits = Object.entries(budget ?? {}).map(([key, limit]) => `${key} ${String(limit)}`);
  const notes = [handedOff ? "handed off to the editor's chat" : [], skipped ? "skipped in chains" : []].flat();
  const runner = agent ?? "(host's default)";
  const cells = [stage, runner, model, effort, limits.join(", "), customAgent, source, notes.join("; ")];
  return cells.map((cell) => cell ?? "");
}

function stepsOf({ problem, autonomyLevel, stages }: HarnessStatus): Step[] {
  const details = { autonomyLevel: autonomyLevel ?? undefined };
  const power = AUTONOMY_LEVELS.indexOf(autonomyLevel ?? "assisted");
  return [
    { name: "harness", problem: problem ?? undefined, details, power },
    ...stages.map((status) => {
      const [name = "", agent, model, effort, budget, customAgent, , note] = stageRow(status);
      return { name, details: { agent, model, effort, budget, customAgent, note } };
    }),
  ];
}

function render({ alsoFor, problem, autonomyLevel, stages }: HarnessStatus, file: string): Section {
  return {
    title: `Harness: ${file} (${autonomyLevel ?? "does not run"})`,
    problem,
    header: ["STAGE", "AGENT", "MODEL", "EFFORT", "BUDGET", "CUSTOM AGENT", "FROM", "NOTE"],
    rows: stages.map(stageRow),
    footer: alsoFor.length > 0 ? `Also for the changes without a file of their own: ${alsoFor.join(", ")}` : undefined,
  };
}

export function harnessPipeline(file: HarnessFile): Pipeline<HarnessStatus> {
  return {
    type: "Pipeline",
    key: "harnesses",
    describe: (problemOf) => describeHarness(file, problemOf),
    render,
    stepsOf,
  };
}
