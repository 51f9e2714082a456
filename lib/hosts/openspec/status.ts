import { stringOf, toPlain } from "../../document/values.js";
import { exists, inspect } from "../../project/disk.js";
import type { StatusContext, StatusView, Step } from "../shared/behaviour.js";
import { CHAT } from "./agents.js";
import { parametersOf, taskEntries, writtenAgent } from "./entries.js";
import {
  changeHarnessPath,
  globalHarnessPath,
  harnessOf,
  listOpenChanges,
  readHarness,
  type HarnessPlace,
} from "./files.js";
import { autonomyOf, resolveStages, type Stage } from "./merge.js";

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

function whyFileFails(path: string, { whyRefused }: StatusContext): string | undefined {
  const read = readHarness(path);
  return read.state === "unreadable" ? `It cannot be read, because ${read.reason}.` : whyRefused(path);
}

function whyNoRun(place: HarnessPlace, context: StatusContext): string | undefined {
  const own = whyFileFails(place.path, context);
  if (own !== undefined || place.change === undefined) return own;
  const global = globalHarnessPath(place);
  // The loader takes a global file that it cannot open for an absent one.
  const fails = inspect(global).content?.isFile() && whyFileFails(global, context) !== undefined;
  return fails ? "The global file does not load." : undefined;
}

function describeHarness(place: HarnessPlace, context: StatusContext): HarnessStatus {
  const alsoFor = place.change === undefined ? changesWithoutFile(place.folder) : [];
  const identity = { change: place.change ?? null, alsoFor };
  const root = readHarness(place.path).content;
  const harness = harnessOf(place, root) ?? { change: root };
  const problem = whyNoRun(place, context);
  if (problem !== undefined) return { ...identity, problem, autonomyLevel: null, stages: [] };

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

function stageRow(status: StageStatus): string[] {
  const { stage, agent, model, effort, customAgent, budget, source, handedOff, skipped } = status;
  const limits = Object.entries(budget ?? {}).map(([key, limit]) => `${key} ${String(limit)}`);
  const notes = [handedOff ? "handed off to the editor's chat" : [], skipped ? "skipped in chains" : []].flat();
  const cells = [
    stage,
    agent ?? "(host's default)",
    model,
    effort,
    limits.join(", "),
    customAgent,
    source,
    notes.join("; "),
  ];
  return cells.map((cell) => cell ?? "");
}

const AUTONOMY = ["assisted", "semi-autonomous", "autonomous"];

function stepsOf({ problem, autonomyLevel, stages }: HarnessStatus): Step[] {
  const details = { autonomyLevel: autonomyLevel ?? undefined };
  return [
    { name: "harness", problem: problem ?? undefined, details, power: AUTONOMY.indexOf(autonomyLevel ?? "assisted") },
    ...stages.map((status) => {
      const [name = "", agent, model, effort, budget, customAgent, , note] = stageRow(status);
      return { name, details: { agent, model, effort, budget, customAgent, note } };
    }),
  ];
}

export const HARNESS_STATUS: StatusView<HarnessPlace, HarnessStatus> = {
  key: "harnesses",
  describe: describeHarness,
  stepsOf,
  render: ({ alsoFor, problem, autonomyLevel, stages }, file) => ({
    title: `Harness: ${file} (${autonomyLevel ?? "does not run"})`,
    problem,
    header: ["STAGE", "AGENT", "MODEL", "EFFORT", "BUDGET", "CUSTOM AGENT", "FROM", "NOTE"],
    rows: stages.map(stageRow),
    footer: alsoFor.length > 0 ? `Also for the changes without a file of their own: ${alsoFor.join(", ")}` : undefined,
  }),
};
