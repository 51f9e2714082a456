// Gathers what each file sets up.
import type { Definition } from "../../model/definition.js";
import type { Host } from "../../model/host.js";
import type { Pipeline, Section, Step } from "../../model/pipeline.js";
import { remember } from "../../project/cache.js";
import { inspect } from "../../project/disk.js";
import { relativeTo } from "../../project/paths.js";
import { classify, type Located } from "../../run/classify.js";
import { nameFrom } from "../left-out.js";
import type { Setup } from "../setup.js";
import { batchesOf, type Targets } from "../targets.js";
import { agentStatus, type AgentStatus } from "./agents.js";
import { instructionsIn, type InstructionsStatus } from "./instructions.js";
import {
  findLoss,
  judgeFile,
  messageOf,
  problemOf,
  thingsIn,
  type Judged,
  type Listable,
  type Shared,
} from "./losses.js";
import { findPartlySupported, type PartlySupported } from "./partial.js";
import { toPart, type Origin, type Part } from "./parts.js";

interface PipelineStatus {
  /** Its list in `status --json`. */
  readonly key: string;
  readonly file: string;
  readonly status: object;
  readonly section: Section;
  readonly steps: readonly Step[];
}

export interface Contents {
  readonly agents: readonly (AgentStatus & Pick<Origin, "scope">)[];
  readonly parts: readonly (Part & Origin)[];
  readonly instructions: readonly InstructionsStatus[];
}

export interface Status extends Contents {
  /** By scope, the sentence that says why a host does not start. */
  readonly halts: ReadonlyMap<string, string>;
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

export function describeContents(judged: Judged, origin: Origin): Omit<Contents, "instructions"> {
  const things = thingsIn(judged);
  const agents = things.filter(isAgent).flatMap((agent) => {
    const status = { ...agentStatus(origin.file, judged, agent), extent: agent.thing.extent, scope: origin.scope };
    // A definition that only adds to another is worth a row only if it is refused.
    const isRefused = !status.loads && agent.thing.offBecause === undefined;
    return agent.thing.isSecondary && !isRefused ? [] : status;
  });

  // A file that is one definition or one pipeline has its fault shown there.
  const isOneThing =
    things.some(({ thing }) => thing.type === "Definition" && !thing.extent) || pipelinesIn(judged).length > 0;
  const loss = findLoss(judged);
  const problem = judged.problem ?? (loss && loss.effect !== "cannotStart" ? messageOf(loss) : undefined);
  if (problem && !isOneThing) return { agents, parts: [{ ...origin, kind: "unreadFiles", name: "", problem }] };

  const idle = new Set(agents.flatMap((agent) => (agent.problem === null ? [] : agent.name)));
  const parts = things
    .filter((one) => !isAgent(one))
    .map((one) => {
      const { owner } = one.thing;
      const isIdle = owner !== undefined && idle.has(owner);
      return { ...origin, ...toPart(one.thing, isIdle ? "its agent does not run" : problemOf(judged, one), judged) };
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

export function scopeOf({ id }: Host, root: string, base: string): string {
  return `${id} ${nameFrom(base, root)}`;
}

/** The contents of some files as one. Nothing works where its host does not start. */
export function combine(files: readonly Contents[], halts: Status["halts"]): Contents {
  const unlessHalted = <One extends { scope: string; problem?: string | null }>(one: One): One =>
    halts.has(one.scope) ? { ...one, problem: one.problem ?? halts.get(one.scope) } : one;
  return {
    agents: files.flatMap(({ agents }) => agents.map(unlessHalted)),
    parts: files.flatMap(({ parts }) => parts.map(unlessHalted)),
    instructions: files.flatMap(({ instructions }) => instructions),
  };
}

interface Collecting extends Pick<Setup, "namedHost"> {
  /** Files are named from here. */
  readonly base?: string;
  /** Hears of each file before its text is let go. */
  readonly onJudged?: (judged: Judged) => void;
}

export function collectStatus(targets: Targets, { base = targets.base, namedHost, onJudged }: Collecting): Status {
  const halts = new Map<string, string>();
  const files = batchesOf(targets).flatMap((batch) => {
    const refusalOf = remember((path) => findRefusal(batch, path));
    return batch.files.map((target) => {
      const [judged, { place }] = [judgeFile({ ...batch, namedHost }, target), target];
      const file = relativeTo(base, place.path);
      onJudged?.(judged);
      for (const { effect, isEcho, isUncertain, reading } of judged.verdicts.flatMap(({ faults }) => faults)) {
        if (effect !== "hostFails" || isEcho || isUncertain) continue;
        const { host } = reading.type;
        halts.set(scopeOf(host, reading.file.root, base), `${host.name} refuses ${file} and does not start.`);
      }
      const here = judged.opened.readings.filter((reading) => reading.isCovered && reading.file.path === place.path);
      const origin = { file, host: hostOf(place, judged), scope: scopeOf(place.type.host, place.root, base) };
      // The copy lets go of the file's text, which every string sliced from it would keep alive.
      return structuredClone({
        ...describeContents(judged, origin),
        instructions: instructionsIn(judged, here, base),
        pipelines: pipelinesIn(judged).map((pipeline) => describePipeline(file, judged, pipeline, refusalOf)),
        partlySupported: judged.problem === undefined ? findPartlySupported(file, judged) : [],
      });
    });
  });
  return {
    ...combine(files, halts),
    halts,
    pipelines: files.flatMap(({ pipelines }) => pipelines),
    partlySupported: files.flatMap(({ partlySupported }) => partlySupported),
  };
}
