import { resolve } from "node:path";
import { inspect, locationOf, realPathOf } from "../project/disk.js";
import { identify } from "../project/links.js";
import { folderAndParents, isInside, normalizePath, parentOf } from "../project/paths.js";
import { projectOf, SCANNED_KINDS, type ScannedKind } from "../project/places.js";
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
    const place = isFolder ? undefined : identify(path);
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

/** A file that a linked folder leads to is checked where it lies, if a host reads it there too. */
export function withoutRepeats(files: readonly Target[]): readonly Target[] {
  const linked = new Set(files.flatMap(({ place, isBehindLink }) => (isBehindLink ? realPathOf(place.path) : [])));
  if (linked.size === 0) return files;
  const kept = files.filter(
    ({ place, isBehindLink }) =>
      Boolean(isBehindLink) || place.kind !== "misplaced" || !linked.has(realPathOf(place.path)),
  );
  const direct = new Set(kept.flatMap(({ place, isBehindLink }) => (isBehindLink ? [] : locationOf(place.path))));
  return kept.filter(({ place, isBehindLink }) => !isBehindLink || !direct.has(realPathOf(place.path)));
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
