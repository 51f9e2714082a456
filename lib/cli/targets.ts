import { resolve } from "node:path";
import { groupBy } from "../document/groups.js";
import { COUNTED_KINDS, STANDARD_FOLDERS } from "../hosts/classify.js";
import { identify } from "../hosts/links.js";
import { scan, type Scanned } from "../hosts/scan.js";
import { inspect, locationOf, realPathOf } from "../project/disk.js";
import { gitIgnoredUnder } from "../project/gitignore.js";
import { folderAndParents, isInside, nameOf, normalizePath, parentOf } from "../project/paths.js";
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

export const NOTHING_FOUND = "Found no agent, skill or other agent configuration to check.";

/** Such as `.claude`. */
const HOST_FOLDERS = new Set(Object.values(STANDARD_FOLDERS).map(parentOf));

/** The files under a folder, less those of the projects that git ignores. */
function scanProjects(folder: string): Scanned[] {
  const isIgnored = gitIgnoredUnder(folder);
  return [...scan(folder)].filter(({ place }) => {
    // A plugin that is kept in a host's folder goes with that folder's project.
    const inHost = [...folderAndParents(place.root)].findLast(
      (step) => isInside(parentOf(step), folder) && HOST_FOLDERS.has(nameOf(step)),
    );
    return !isIgnored(inHost === undefined ? place.root : parentOf(inHost));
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
      const project = file.place.root;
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

/** A file that a linked folder leads to is checked where it lies, unless the link's host has a stronger claim. */
export function withoutRepeats(files: readonly Target[]): readonly Target[] {
  if (!files.some(({ isBehindLink }) => isBehindLink)) return files;
  const byFile = groupBy(files, ({ place }) => realPathOf(place.path));
  const kept = files.filter(
    ({ place }) =>
      !byFile
        .get(realPathOf(place.path))
        ?.some((other) => other.isBehindLink && other.place.type.claim > place.type.claim),
  );
  const direct = new Set(kept.flatMap(({ place, isBehindLink }) => (isBehindLink ? [] : locationOf(place.path))));
  return kept.filter(({ place, isBehindLink }) => !isBehindLink || !direct.has(realPathOf(place.path)));
}

/** "2 agents, 1 command, …", or nothing when no file counts. */
export function countKinds(files: readonly Scanned[]): string | undefined {
  const counts = [...COUNTED_KINDS].flatMap(([kind, noun]) => {
    const count = files.filter(({ place }) => place.kind === kind).length;
    return count === 0 ? [] : `${String(count)} ${noun}${count === 1 ? "" : "s"}`;
  });
  return counts.join(", ") || undefined;
}
