import { resolve } from "node:path";
import { classify } from "../project/classify.js";
import { inspect } from "../project/disk.js";
import { folderAndParents, isInside, normalizePath, parentOf } from "../project/paths.js";
import { SCANNED_KINDS, type Place, type ScannedKind } from "../project/places.js";
import { scan, type Scanned } from "../project/scan.js";
import { gitIgnoredUnder } from "./gitignore.js";
import { UsageError } from "./terminal.js";

export interface Target extends Scanned {
  /** The folder that was given, or the file's project if that holds it. No fix is written outside it. */
  readonly boundary: string;
}

export interface Targets {
  /** A folder that holds them all: the working directory, if that does. */
  readonly base: string;
  readonly files: readonly Target[];
}

export const NOTHING_FOUND = "Found no agent, command, skill, harness or PHARN config to check.";

const NOUNS: Record<ScannedKind, string> = {
  agent: "agent",
  command: "command",
  skill: "skill",
  harness: "harness file",
  pharn: "PHARN config",
};

function projectOf(place: Place): string {
  if (place.kind === "harness") return parentOf(place.folder);
  return place.kind === "manifest" ? parentOf(parentOf(place.path)) : place.root;
}

/** The files under a folder, less those of the projects that git ignores. */
function scanProjects(folder: string): Scanned[] {
  const isIgnored = gitIgnoredUnder(folder);
  return [...scan(folder)].filter(({ place }) => {
    // A plugin that is kept in a project's `.claude` goes with that project.
    const project = projectOf(place);
    const inClaude = project.indexOf("/.claude/", folder.length);
    return !isIgnored(inClaude === -1 ? project : project.slice(0, inClaude));
  });
}

/** The files of ours among the paths given, and under those that are folders. */
export function findTargets(args: readonly string[], cwd: string): Targets {
  const files = new Map<string, Target>();
  const folders = (args.length > 0 ? args : ["."]).map((arg) => {
    const path = normalizePath(resolve(cwd, arg)).replace(/\/$/u, "");
    const found = inspect(path || "/");
    if (found.state === "missing") throw new UsageError(`There is no file or folder "${arg}".`);
    const isFolder = found.content?.isDirectory();
    const place = isFolder ? undefined : classify(path);
    for (const file of isFolder ? scanProjects(path) : place ? [{ place }] : []) {
      const project = projectOf(file.place);
      files.set(file.place.path, { ...file, boundary: isInside(project, path) ? path : project });
    }
    return isFolder ? path : parentOf(path);
  });
  const candidates = [normalizePath(cwd), ...folderAndParents(folders[0] ?? "")];
  return {
    base: candidates.find((base) => folders.every((folder) => isInside(folder, base))) ?? "",
    files: [...files.values()],
  };
}

/** "2 agents, 1 command, …", or nothing when no file counts. */
export function countKinds(files: readonly Scanned[]): string | undefined {
  const counts = SCANNED_KINDS.map((kind) => ({
    kind,
    count: files.filter(({ place }) => place.kind === kind).length,
  }));
  if (counts.every(({ count }) => count === 0)) return undefined;
  return counts.map(({ kind, count }) => `${String(count)} ${NOUNS[kind]}${count === 1 ? "" : "s"}`).join(", ");
}
