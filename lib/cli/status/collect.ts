// Asks each file's host what the file sets up.
import misplaced from "../../../rules/no-misplaced-definition.js";
import { ALL_BEHAVIOURS } from "../../hosts/all-behaviours.js";
import { classify, FILE_TYPES } from "../../hosts/classify.js";
import { openFile, type File, type Surroundings } from "../../hosts/open.js";
import { NO_REASON, type Agent, type FileContext, type StatusView } from "../../hosts/shared/behaviour.js";
import { readApprovals, stillApplies, type Justification } from "../../hosts/shared/justifications.js";
import { unreadFile, type Part } from "../../hosts/shared/parts.js";
import { derive, remember } from "../../project/cache.js";
import { isSameFile, readText, unreadable } from "../../project/disk.js";
import { configFoldersAbove } from "../../project/eslint-config.js";
import { normalizePath, relativeTo } from "../../project/paths.js";
import type { LoadedConfig } from "../config/index.js";
import { batchesOf, type Target, type Targets } from "../targets.js";
import { agentStatus, type AgentStatus } from "./agents.js";
import { additionsOf, findFaults, listedFor } from "./findings.js";

export interface Origin {
  readonly file: string;
  /** The id of the file's host. */
  readonly host: string;
}

export interface Status {
  readonly agents: readonly AgentStatus[];
  readonly parts: readonly (Part & Origin)[];
  readonly views: readonly { readonly view: StatusView; readonly items: readonly { readonly file: string }[] }[];
  /** For each file, its host and its project. */
  readonly origins: ReadonlyMap<string, { readonly host: string; readonly project: string }>;
}

const VIEWS = FILE_TYPES.flatMap((type) => ALL_BEHAVIOURS.ofType(type).status ?? []);
const NEVER_READ = Object.keys(misplaced.faults);

function findRefusal(path: string, surroundings: Surroundings, config: LoadedConfig): string | undefined {
  const place = classify(path, config.folders);
  const text = readText(path).content;
  if (!place || text === undefined) return undefined;
  return findFaults(openFile(place, text, surroundings), config).find(({ isFatal }) => isFatal)?.message;
}

function findJustification({ path, cwd, text }: File, config: LoadedConfig): string | undefined {
  const justified = listedFor<Justification>(config, "justified", ["no-silent-inherit"]);
  const index = readApprovals(justified).findIndex(
    (approval) =>
      configFoldersAbove(path, cwd).some((folder) => isSameFile(normalizePath(approval.file, folder), path)) &&
      stillApplies(approval, text),
  );
  return justified[index]?.why;
}

/** Applies the options that mean the same for every host. */
function underOptions(agent: Agent, file: File, config: LoadedConfig): Agent {
  if (listedFor(config, "additionalModels", ["no-retired-model"]).includes(agent.model ?? "")) {
    return { ...agent, cannotStart: agent.cannotStart ?? "its model is retired" };
  }
  const follows = agent.inheritReason !== undefined || agent.notes?.includes(NO_REASON);
  const inheritReason = follows ? findJustification(file, config) : undefined;
  if (inheritReason === undefined) return agent;
  return { ...agent, inheritReason, notes: agent.notes?.filter((note) => note !== NO_REASON) };
}

function describeFile(
  { place, problem }: Target,
  surroundings: Surroundings,
  config: LoadedConfig,
  shared: Omit<FileContext, "findingsOf">,
): { agents: Agent[]; parts: Part[] } {
  const behaviour = ALL_BEHAVIOURS.ofType(place.type);
  const read = problem === undefined ? readText(place.path) : unreadable(problem);
  const file = openFile(place, read.content ?? "", surroundings);
  const agents = behaviour.agentsIn?.(file, shared) ?? [];
  if (read.state === "unreadable") {
    const parts =
      behaviour.partsIn && agents.length === 0 ? [unreadFile(`It cannot be read, because ${read.reason}.`)] : [];
    return { agents: agents.map(({ name }) => ({ name, skipped: read.reason })), parts };
  }

  const findingsOf = derive((types: readonly string[]) => findFaults(file, config, types));
  const parts = behaviour.partsIn?.(file, { ...shared, findingsOf }) ?? [];
  const resolved = agents.map((agent) => underOptions(agent, file, config));
  const idle = new Set(resolved.flatMap(({ name, skipped, cannotStart }) => ((skipped ?? cannotStart) ? name : [])));
  return {
    agents: resolved,
    parts: [
      ...findingsOf(NEVER_READ).map(({ message }) => unreadFile(message)),
      ...parts.map((part) =>
        part.owner && idle.has(part.owner) ? { ...part, problem: "its agent does not run" } : part,
      ),
    ],
  };
}

/** Files are named from `base`. */
export function collectStatus(targets: Targets, base = targets.base): Status {
  const described = batchesOf(targets).flatMap(({ config, cwd, files }) => {
    const surroundings = { cwd, ownFolders: config.folders, behaviours: ALL_BEHAVIOURS };
    const shared = { whyRefused: remember((path) => findRefusal(path, surroundings, config)), ...additionsOf(config) };
    return files.map((target) => {
      const { place } = target;
      const origin = { file: relativeTo(base, place.path), host: place.type.host.id };
      const { agents, parts } = describeFile(target, surroundings, config, shared);
      return {
        place,
        shared,
        ...origin,
        agents: agents.map((agent) => agentStatus(origin.file, agent)),
        // The copy lets go of the file's text.
        parts: parts.map((part) => structuredClone({ ...origin, ...part })),
      };
    });
  });
  return {
    agents: described.flatMap(({ agents }) => agents),
    parts: described.flatMap(({ parts }) => parts),
    views: VIEWS.map((view) => {
      const shown = described.filter(({ place }) => ALL_BEHAVIOURS.ofType(place.type).status === view);
      return { view, items: shown.map(({ place, file, shared }) => ({ file, ...view.describe(place, shared) })) };
    }),
    origins: new Map(described.map(({ place, file, host }) => [file, { host, project: relativeTo(base, place.root) }])),
  };
}
