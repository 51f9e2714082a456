// What each host gets of a project, from its own files and from those of others.
import { groupBy } from "../../document/groups.js";
import type { GrantedTools } from "../../model/definition.js";
import type { Host } from "../../model/host.js";
import { INSTRUCTION_FILE } from "../../model/instructions/kinds.js";
import { entriesAt } from "../../model/instructions/loading.js";
import { topOf } from "../../model/instructions/sites.js";
import { realPathOf } from "../../project/disk.js";
import { parentOf } from "../../project/paths.js";
import { HOSTS } from "../../run/hosts.js";
import type { OpenedReading } from "../../run/open.js";
import { nameFrom } from "../left-out.js";
import type { Targets } from "../targets.js";
import { collectStatus, combine, describeContents, scopeOf, type Contents, type Status } from "./collect.js";
import { instructionsIn } from "./instructions.js";
import { rankedVerdicts, type Judged } from "./losses.js";

export interface HostStatus extends Contents {
  readonly host: Host;
  /** The agents of another host that it runs without their limits. */
  readonly unlimited: readonly string[];
  /** It loads a file from above one of its projects, which may lie outside the folder that is shown. */
  readonly isInstructedAbove: boolean;
}

/** One file as one host has it. */
interface View extends Omit<HostStatus, "host" | "isInstructedAbove"> {
  readonly root: string;
  readonly scope: string;
  readonly isInUse: boolean;
}

/** A file as if it were one host's alone, so that all that the host suffers counts. */
function judgeAlone(judged: Judged, readings: readonly OpenedReading[]): Judged {
  if (readings.length === judged.opened.readings.length) return { ...judged, readings };
  const own = readings.map((reading) => ({ ...reading, file: { ...reading.file, role: "owner" as const } }));
  const opened = { ...judged.opened, readings: own };
  return { ...judged, opened, readings: own, verdicts: rankedVerdicts(opened) };
}

function isLimited(tools: GrantedTools | null): boolean {
  return tools !== null && ("only" in tools || tools.allExcept.length > 0);
}

function viewOf(judged: Judged, readings: readonly [OpenedReading, ...OpenedReading[]], base: string): View {
  const [{ type, file }] = readings;
  const origin = { file: nameFrom(base, file.path), host: type.host.id, scope: scopeOf(type.host, file.root, base) };
  const contents = describeContents(judgeAlone(judged, readings), origin);
  const isLimitedAtHome = (): boolean => describeContents(judged, origin).agents.some(({ tools }) => isLimited(tools));
  const unlimited = contents.agents.filter(({ tools }) => file.role === "guest" && tools !== null && !isLimited(tools));
  return structuredClone({
    ...contents,
    instructions: instructionsIn(judged, readings, base),
    unlimited: unlimited.filter(isLimitedAtHome).map(({ name }) => name),
    isInUse: file.isInUse(),
    root: file.root,
    scope: origin.scope,
  });
}

function withHaltedInstructions(view: View, halts: Status["halts"]): View {
  const problem = halts.get(view.scope);
  if (problem === undefined) return view;
  return { ...view, instructions: view.instructions.map((one) => ({ ...one, loads: "never", problem, imports: [] })) };
}

function isInstructedAbove({ loader }: Host, project: string): boolean {
  const root = topOf(project);
  return loader !== undefined && root !== project && entriesAt(loader, { folder: parentOf(project), root }).length > 0;
}

/** Nothing says that a possible reader has the file at all, and the harness and PHARN have tables of their own. */
function hasColumn({ type, file, isCovered }: OpenedReading): boolean {
  return isCovered && file.role !== "possible" && type.host.loader !== undefined;
}

/** The whole status, and that of each host in use. With `namedHost`, it is that host's alone, in use or not. */
export function collectWithHosts(targets: Targets, namedHost?: string): { whole: Status; hosts: HostStatus[] } {
  const wanted: readonly Host[] = HOSTS.filter(({ id }) => id === (namedHost ?? id));
  // By real path, so that a linked file counts once.
  const views = new Map(wanted.map((host) => [host, new Map<string, View>()]));
  function onJudged(judged: Judged): void {
    for (const [host, readings] of groupBy(judged.opened.readings.filter(hasColumn), ({ type }) => type.host)) {
      const [{ path, kind }, known] = [readings[0].file, views.get(host)];
      const key = kind === INSTRUCTION_FILE ? path : realPathOf(path);
      if (!known?.has(key)) known?.set(key, viewOf(judged, readings, targets.base));
    }
  }
  const whole = collectStatus(targets, { namedHost, onJudged });

  const all = Array.from(views, ([host, byPath]) => ({ host, files: [...byPath.values()] }));
  const inUse = all.filter(({ host, files }) => host.id === namedHost || files.some(({ isInUse }) => isInUse));
  const hosts = (inUse.length > 0 ? inUse : all.filter(({ files }) => files.length > 0)).map(({ host, files }) => ({
    host,
    ...combine(
      files.map((file) => withHaltedInstructions(file, whole.halts)),
      whole.halts,
    ),
    isInstructedAbove: [...new Set(files.map(({ root }) => root))].some((root) => isInstructedAbove(host, root)),
    unlimited: files.flatMap(({ unlimited }) => unlimited),
  }));
  return { whole, hosts };
}
