import { resolve } from "node:path";
import { groupBy } from "../document/groups.js";
import { COUNTED_KINDS, STANDARD_FOLDERS } from "../hosts/classify.js";
import { identify } from "../hosts/links.js";
import { scan, type Scanned } from "../hosts/scan.js";
import { placesForOtherHosts } from "../hosts/shared-folders.js";
import { inspect, locationOf, realPathOf } from "../project/disk.js";
import { gitIgnoredUnder } from "../project/gitignore.js";
import { folderAndParents, isInside, nameOf, normalizePath, parentOf } from "../project/paths.js";
import type { ConfigFlags } from "./config/find.js";
import { loadConfig, type LoadedConfig } from "./config/index.js";
import { countOf } from "./formats.js";
import { UsageError } from "./terminal.js";

export interface Target extends Scanned {
  /** The folder that was given, or the file's project if that holds it. No fix is written outside it. */
  readonly boundary: string;
}

export interface Targets {
  /** A folder that holds them all: the working directory, if that does. */
  readonly base: string;
  readonly files: readonly Target[];
  readonly config: LoadedConfig;
  /** Whether the config's whole folder was searched. */
  readonly isWhole: boolean;
  /** For each file that was named and is not checked, a sentence that says why. */
  readonly passedOver: readonly string[];
}

export interface TargetFlags extends ConfigFlags {
  readonly "ignore-pattern"?: readonly string[];
}

export const NOTHING_FOUND = "Found no agent, skill or other agent configuration to check.";

/** Such as `.claude`. */
const HOST_FOLDERS = new Set(Object.values(STANDARD_FOLDERS).map(parentOf));

/** The files under a folder, less those of the projects that git ignores. */
function scanProjects(folder: string, { root, folders }: LoadedConfig): Scanned[] {
  const isIgnored = gitIgnoredUnder(folder);
  // The team's own folders are known only from the config's folder.
  const hasOwnFolders = Object.keys(folders).length > 0 && isInside(folder, root);
  return [...(hasOwnFolders ? scan(root, folders) : scan(folder))].filter(({ place }) => {
    if (!isInside(place.path, folder)) return false;
    // A plugin that is kept in a host's folder goes with that folder's project.
    const inHost = [...folderAndParents(place.root)].findLast(
      (step) => isInside(parentOf(step), folder) && HOST_FOLDERS.has(nameOf(step)),
    );
    return !isIgnored(inHost === undefined ? place.root : parentOf(inHost));
  });
}

interface Given {
  readonly arg: string;
  readonly path: string;
  readonly isFolder: boolean;
}

function readArgument(arg: string, cwd: string): Given {
  const path = normalizePath(resolve(cwd, arg)).replace(/\/$/u, "");
  const found = inspect(path || "/");
  if (found.state === "missing") throw new UsageError(`There is no file or folder "${arg}".`);
  return { arg, path, isFolder: found.content?.isDirectory() ?? false };
}

function filesAt({ path, isFolder }: Given, config: LoadedConfig): Target[] {
  const place = isFolder ? undefined : identify(path, config.folders);
  const found: Scanned[] = isFolder ? scanProjects(path, config) : place ? [{ place }] : [];
  return found.map((file) => ({ ...file, boundary: isInside(file.place.root, path) ? path : file.place.root }));
}

async function withoutIgnored(files: Target[], root: string, patterns: readonly string[] = []): Promise<Target[]> {
  return patterns.length === 0 ? files : (await import("./eslint/ignores.js")).withoutIgnored(files, root, patterns);
}

function whyPassedOver(file: Target | undefined, { name, preset }: LoadedConfig): string {
  if (!file) return "no host reads a file at that path";
  return preset.types.includes(file.place.type) ? "it is ignored" : `the preset "${name}" does not cover it`;
}

/** The files of ours among the paths given, and under those that are folders. */
export async function findTargets(args: readonly string[], flags: TargetFlags, cwd: string): Promise<Targets> {
  const given = (args.length > 0 ? args : ["."]).map((arg) => readArgument(arg, cwd));
  const folders = given.map(({ path, isFolder }) => (isFolder ? path : parentOf(path)));
  const holdsAll = (base: string): boolean => folders.every((folder) => isInside(folder, base));
  const common = [...folderAndParents(folders[0] ?? "")].find(holdsAll) ?? "";
  const base = holdsAll(normalizePath(cwd)) ? normalizePath(cwd) : common;
  const config = loadConfig(flags, common, cwd);

  const found = given.map((one) => ({ ...one, files: filesAt(one, config) }));
  const distinct = new Map(found.flatMap(({ files }) => files).map((file) => [file.place.path, file]));
  const covered = [...distinct.values()].filter(({ place }) => config.preset.types.includes(place.type));
  const files = await withoutIgnored(
    await withoutIgnored(covered, config.root, config.ignores),
    base,
    flags["ignore-pattern"],
  );

  const kept = new Set(files.map(({ place }) => place.path));
  const passedOver = found
    .filter(
      ({ path, isFolder, files: [file] }) =>
        !isFolder && path !== config.file?.path && !kept.has(file?.place.path ?? ""),
    )
    .map(({ arg, files: [file] }) => `"${arg}" was not checked, because ${whyPassedOver(file, config)}.`);
  const isWhole = given.some(({ path, isFolder }) => isFolder && (config.file ? isInside(config.root, path) : true));
  return { base, files, config, isWhole, passedOver };
}

/** The folder that the checks take for the working directory. */
export function workingFolderOf({ base, files, config }: Targets): string {
  return files.every(({ place }) => isInside(place.path, config.root)) ? config.root : base;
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
  const distinct = kept.filter(({ place, isBehindLink }) => !isBehindLink || !direct.has(realPathOf(place.path)));
  // The check of a folder that several hosts link to speaks for them all.
  const checkedAlready = new Set<string>();
  return distinct.filter(({ place, isBehindLink }) => {
    if (isBehindLink && checkedAlready.has(place.path)) return false;
    for (const { path } of placesForOtherHosts(place)) checkedAlready.add(path);
    return true;
  });
}

/** "2 agents, 1 command, …", or nothing when no file counts. */
export function countKinds(files: readonly Scanned[]): string | undefined {
  const counts = [...COUNTED_KINDS].flatMap(([kind, noun]) => {
    const count = files.filter(({ place }) => place.kind === kind).length;
    return count === 0 ? [] : countOf(count, noun);
  });
  return counts.join(", ") || undefined;
}
