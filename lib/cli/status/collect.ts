// Gathers what each file sets up.
import type { Definition } from "../../model/definition.js";
import type { Pipeline, Section, Step } from "../../model/pipeline.js";
import { remember } from "../../project/cache.js";
import { inspect } from "../../project/disk.js";
import { relativeTo } from "../../project/paths.js";
import { classify, type Located } from "../../run/classify.js";
import type { Setup } from "../setup.js";
import { batchesOf, type Targets } from "../targets.js";
import { agentStatus, skippedAgent, type AgentStatus } from "./agents.js";
import { instructionsIn, type InstructionsStatus } from "./instructions.js";
import { findLoss, judgeFile, messageOf, problemOf, type Judged, type Shared } from "./losses.js";
import { findPartlySupported, type PartlySupported } from "./partial.js";
import { toPart, unreadFile, type Origin, type Part } from "./parts.js";
import { thingsIn, type Listable } from "./things.js";

interface PipelineStatus {
  /** Its list in `status --json`. */
  readonly key: string;
  readonly file: string;
  readonly status: object;
  readonly section: Section;
  readonly steps: readonly Step[];
}

/** A host, by one of its kinds of file, and a project. */
export type Home = Pick<Located, "type" | "root">;

interface Contents {
  readonly agents: readonly AgentStatus[];
  readonly parts: readonly (Part & Origin)[];
}

export interface Status extends Contents {
  /** By `haltKey`, the sentence that says why a host does not start in a project. */
  readonly halts: ReadonlyMap<string, string>;
  readonly instructions: readonly InstructionsStatus[];
  readonly pipelines: readonly PipelineStatus[];
  readonly partlySupported: readonly PartlySupported[];
}

/** Why a host refuses the file at a path. */
function findRefusal(setup: Setup, path: string): string | undefined {
  const place = classify(path, setup.config.folders);
  if (!place || inspect(path).state === "missing") return undefined;
  const judged = judgeFile(setup, { place });
  const loss = findLoss(judged);
  return judged.problem ?? (loss && messageOf(loss));
}

function isAgent(one: Shared<Listable>): one is Shared<Definition> {
  return one.thing.type === "Definition" && one.thing.kind === "agent";
}

function pipelinesIn({ readings }: Judged): Pipeline[] {
  return readings.flatMap(({ nodes }) => nodes.filter((node) => node.type === "Pipeline"));
}

export function describeContents(file: string, judged: Judged): { agents: AgentStatus[]; parts: Part[] } {
  const [things, { problem }] = [thingsIn(judged), judged];
  if (problem !== undefined) {
    const agents = things.filter(isAgent).map(({ thing }) => skippedAgent(file, thing.name, problem));
    return { agents, parts: agents.length + pipelinesIn(judged).length > 0 ? [] : [unreadFile(problem)] };
  }
  const agents = things.filter(isAgent).flatMap((agent) => {
    const status = { ...agentStatus(file, judged, agent), extent: agent.thing.extent };
    // A definition that only adds to another is worth a row only if it is refused.
    const isRefused = !status.loads && agent.thing.offBecause === undefined;
    return agent.thing.isSecondary && !isRefused ? [] : status;
  });

  // A file that is one definition or one pipeline has its fault shown there.
  const isOneThing =
    things.some(({ thing }) => thing.type === "Definition" && !thing.extent) || pipelinesIn(judged).length > 0;
  const loss = isOneThing ? undefined : findLoss(judged);
  if (loss && loss.effect !== "cannotStart") return { agents, parts: [unreadFile(messageOf(loss))] };

  const idle = new Set(agents.flatMap((agent) => (agent.problem === null ? [] : agent.name)));
  const parts = things
    .filter((one) => !isAgent(one))
    .map((one) => {
      const { owner } = one.thing;
      const isIdle = owner !== undefined && idle.has(owner);
      return toPart(one.thing, isIdle ? "its agent does not run" : problemOf(judged, one), judged);
    });
  return { agents, parts };
}

/** A file that several hosts share goes by its inventor only where that is in use. */
function hostOf({ role, type }: Located, { readings }: Judged): string {
  return ((role === "inventor" ? readings[0]?.type : undefined) ?? type).host.id;
}

function describePipeline(
  file: string,
  { verdicts }: Judged,
  pipeline: Pipeline,
  refusalOf: (path: string) => string | undefined,
): PipelineStatus {
  const status = pipeline.describe(refusalOf);
  const section = pipeline.render(status, file);
  // The file loads, and one of its stages cannot start.
  const failures = verdicts.filter(({ effect, lost }) => effect === "cannotStart" && lost).map(messageOf);
  return {
    key: pipeline.key,
    file,
    status: failures.length > 0 ? { ...status, failures } : status,
    section: { ...section, footer: [...failures, section.footer ?? []].flat().join(" ") || undefined },
    steps: pipeline.stepsOf(status),
  };
}

function haltKey({ type, root }: Home): string {
  return `${type.host.id} ${root}`;
}

function haltsIn(file: string, { verdicts }: Judged): [key: string, sentence: string][] {
  return verdicts
    .flatMap(({ faults }) => faults)
    .filter(({ effect, isEcho, isUncertain }) => effect === "hostFails" && !isEcho && !isUncertain)
    .map(
      ({
        reading: {
          type,
          file: { root },
        },
      }) => [haltKey({ type, root }), `${type.host.name} refuses ${file} and does not start.`],
    );
}

/** Nothing works where its host does not start. */
export function unlessHalted<Some extends Contents>(contents: Some, place: Home, halts: Status["halts"]): Some {
  const problem = halts.get(haltKey(place));
  if (problem === undefined) return contents;
  return {
    ...contents,
    agents: contents.agents.map((agent) => ({ ...agent, problem: agent.problem ?? problem })),
    parts: contents.parts.map((part) => ({ ...part, problem: part.problem ?? problem })),
  };
}

function describeFile(
  place: Located,
  judged: Judged,
  base: string,
  refusalOf: (path: string) => string | undefined,
): Omit<Status, "halts"> {
  const [file, host] = [relativeTo(base, place.path), hostOf(place, judged)];
  const { agents, parts } = describeContents(file, judged);
  const here = judged.opened.readings.filter((reading) => reading.isCovered && reading.file.path === place.path);
  // The copy lets go of the file's text, which every string sliced from it would keep alive.
  return structuredClone({
    agents,
    parts: parts.map((part) => ({ file, host, ...part })),
    instructions: instructionsIn(judged, here, base),
    pipelines: pipelinesIn(judged).map((pipeline) => describePipeline(file, judged, pipeline, refusalOf)),
    partlySupported: judged.problem === undefined ? findPartlySupported(file, judged) : [],
  });
}

interface Collecting extends Pick<Setup, "namedHost"> {
  /** Files are named from here. */
  readonly base?: string;
  /** Hears of each file before its text is let go. */
  readonly onJudged?: (judged: Judged) => void;
}

export function collectStatus(targets: Targets, { base = targets.base, namedHost, onJudged }: Collecting): Status {
  const halts = new Map<string, string>();
  const alone = batchesOf(targets).flatMap((batch) => {
    const refusalOf = remember((path) => findRefusal(batch, path));
    return batch.files.map((target) => {
      const [judged, { place }] = [judgeFile({ ...batch, namedHost }, target), target];
      onJudged?.(judged);
      for (const [key, sentence] of haltsIn(relativeTo(base, place.path), judged)) halts.set(key, sentence);
      return { place, status: describeFile(place, judged, base, refusalOf) };
    });
  });
  // A file that hosts share still serves the others.
  const described = alone.map(({ place, status }) =>
    (place.role ?? "owner") === "owner" ? unlessHalted(status, place, halts) : status,
  );
  return {
    halts,
    agents: described.flatMap(({ agents }) => agents),
    parts: described.flatMap(({ parts }) => parts),
    instructions: described.flatMap(({ instructions }) => instructions),
    pipelines: described.flatMap(({ pipelines }) => pipelines),
    partlySupported: described.flatMap(({ partlySupported }) => partlySupported),
  };
}
