import { resolve } from "node:path";
import { distinctBy, groupBy } from "../document/groups.js";
import { CONFIG_NAME, unlessSlip } from "../eslint/config-file/find.js";
import { derive } from "../project/cache.js";
import { inspect, locationOf, realPathOf } from "../project/disk.js";
import { gitIgnoredUnder } from "../project/gitignore.js";
import { folderAndParents, isInside, nameOf, normalizePath, parentOf } from "../project/paths.js";
import { listFolder } from "../project/walk.js";
import { claimOf, COUNTED_KINDS } from "../run/classify.js";
import { identify } from "../run/links.js";
import type { Scanned } from "../run/scan.js";
import { findUnreadFile, findUnreadPart } from "../run/unread.js";
import type { ConfigFlags } from "./config/find.js";
import { createConfigLoader, type LoadedConfig } from "./config/index.js";
import { createFilter, filterThatIgnores } from "./filters.js";
import { countOf } from "./formats.js";
import type { LeftOut } from "./left-out.js";
import { searchFolder, type Search, type Searcher, type Target } from "./search.js";
import { isCoveredUnder, type Setup } from "./setup.js";
import { UsageError } from "./terminal.js";
import { tuneFor } from "./tuning.js";

export interface Targets {
  /** A folder that holds them all: the working directory, if that does. */
  readonly base: string;
  readonly files: readonly Target[];
  /** The nearest config that is above them all. A file in a package may have another. */
  readonly config: LoadedConfig;
  /** Every config of the run, and whether its whole folder was searched. */
  readonly configs: readonly { readonly config: LoadedConfig; readonly isWhole: boolean }[];
  /** For each file that was named and is not checked, a sentence that says why. */
  readonly passedOver: readonly string[];
  readonly leftOut: readonly LeftOut[];
  readonly filtersOf: Searcher["filtersOf"];
}

export interface TargetFlags extends ConfigFlags {
  readonly "ignore-pattern"?: readonly string[];
}

export const NOTHING_FOUND = "Found no agent, skill or other agent configuration to check.";

interface Given {
  readonly arg: string;
  readonly path: string;
  readonly isFolder: boolean;
}

interface Outcome extends Search {
  readonly passedOver?: string;
}

function readArgument(arg: string, cwd: string): Given {
  const path = normalizePath(resolve(cwd, arg)).replace(/\/$/u, "");
  const found = inspect(path || "/");
  if (found.state === "missing") throw new UsageError(`There is no file or folder "${arg}".`);
  return { arg, path, isFolder: found.content?.isDirectory() ?? false };
}

function takeFile({ arg, path }: Given, { configAt, filtersOf }: Searcher): Outcome {
  const nothing = { files: [], leftOut: [], configs: [] };
  const passOver = (why: string): Outcome => ({ ...nothing, passedOver: `"${arg}" was not checked, because ${why}.` });
  if (nameOf(path) === CONFIG_NAME) return { ...nothing, configs: [configAt(parentOf(path))] };
  // Beside a file that is not ours, an `agent-config.json` may be another program's.
  const nearest = unlessSlip(() => configAt(parentOf(path)));
  if (path === nearest?.file?.path) return nothing;
  const [place] = identify(path, nearest?.folders);
  if (!place) return passOver(`agent-config does not read ${findUnreadFile(path)?.what ?? "a file at that path"}`);

  const config = configAt(parentOf(path));
  if (!isCoveredUnder(config, place)) return passOver(`the preset "${config.name}" does not cover it`);
  if (filterThatIgnores(filtersOf(config), place.path)) return passOver("it is ignored");
  return { ...nothing, files: [{ place, config, boundary: place.root }], configs: [config] };
}

/** Drops what is checked after all, through a link or another argument, and adds the parts of files that are not. */
function settleLeftOut(seen: readonly LeftOut[], files: readonly Target[]): LeftOut[] {
  const checked = new Set(seen.length === 0 ? [] : files.flatMap(({ place }) => [place.root, realPathOf(place.path)]));
  const isChecked = ({ path, cause }: LeftOut): boolean =>
    cause !== "unlisted" && checked.has(cause === "gitIgnored" ? path : locationOf(path));
  const parts = files.flatMap(({ place: { path } }): LeftOut[] => {
    const detail = findUnreadPart(path)?.what;
    return detail === undefined ? [] : [{ path, cause: "unread", detail }];
  });
  return distinctBy([...seen.filter((one) => !isChecked(one)), ...parts], ({ path }) => path);
}

/** The files of ours among the paths given, and under those that are folders. */
export function findTargets(args: readonly string[], flags: TargetFlags, cwd: string): Targets {
  const given = (args.length > 0 ? args : ["."]).map((arg) => readArgument(arg, cwd));
  const folders = given.map(({ path, isFolder }) => (isFolder ? path : parentOf(path)));
  const holdsAll = (base: string): boolean => folders.every((folder) => isInside(folder, base));
  const common = [...folderAndParents(folders[0] ?? "")].find(holdsAll) ?? "";
  const base = holdsAll(normalizePath(cwd)) ? normalizePath(cwd) : common;
  const configAt = createConfigLoader(flags, cwd);
  const config = configAt(common);
  const byFlag = createFilter("--ignore-pattern", base, flags["ignore-pattern"]);
  const filtersOf = derive(({ root, ignores }: LoadedConfig) => [...createFilter("ignores", root, ignores), ...byFlag]);

  const outcomes = given.map((one): Outcome => {
    const searcher = { given: one.path, configAt, filtersOf, isGitIgnored: gitIgnoredUnder(one.path) };
    return one.isFolder ? searchFolder(one.path, searcher) : takeFile(one, searcher);
  });
  const [found, seen] = [outcomes.flatMap((one) => one.files), outcomes.flatMap((one) => one.leftOut)];
  const files = distinctBy(found, ({ place }) => place.path);
  const isWhole = ({ root, file }: LoadedConfig): boolean =>
    given.some(({ path, isFolder }) => isFolder && (!file || isInside(root, path)));
  const configs = new Set([config, ...outcomes.flatMap((outcome) => outcome.configs)]);
  tuneFor(files.length);
  return {
    base,
    files,
    config,
    filtersOf,
    configs: Array.from(configs, (one) => ({ config: one, isWhole: isWhole(one) })),
    passedOver: outcomes.flatMap(({ passedOver }) => passedOver ?? []),
    leftOut: settleLeftOut(seen, files),
  };
}

/** The folder that the checks take for the working directory. */
export function workingFolderOf({ base, files, config }: Pick<Targets, "base" | "files" | "config">): string {
  return files.every(({ place }) => isInside(place.path, config.root)) ? config.root : base;
}

/** The files that share a config. */
export interface Batch extends Setup {
  readonly config: LoadedConfig;
  readonly files: readonly Target[];
}

export function batchesOf({ base, files: all }: Pick<Targets, "base" | "files">): Batch[] {
  const byConfig = groupBy(all, ({ config }) => config);
  return Array.from(byConfig, ([config, files]) => ({ config, files, cwd: workingFolderOf({ base, files, config }) }));
}

/** A file that a linked folder leads to is checked where it lies, unless the link's host has a stronger claim. */
export function withoutRepeats(files: readonly Target[]): readonly Target[] {
  if (!files.some(({ isBehindLink }) => isBehindLink)) return files;
  const byFile = groupBy(files, ({ place }) => realPathOf(place.path));
  const kept = files.filter(
    ({ place }) =>
      !byFile.get(realPathOf(place.path))?.some((other) => other.isBehindLink && claimOf(other.place) > claimOf(place)),
  );
  const direct = new Set(kept.flatMap(({ place, isBehindLink }) => (isBehindLink ? [] : locationOf(place.path))));
  const distinct = kept.filter(({ place, isBehindLink }) => !isBehindLink || !direct.has(realPathOf(place.path)));
  // The check of a folder that several hosts link to speaks for them all.
  const checkedAlready = new Set<string>();
  return distinct.filter(({ place, config, isBehindLink }) => {
    if (isBehindLink && checkedAlready.has(place.path)) return false;
    for (const { path } of identify(place.path, config.folders)) checkedAlready.add(path);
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

/** The folders under `top` that cannot be listed. For a host's own, the search gives a file that would lie in it. */
export function findUnlisted(top: string, { files, leftOut }: Targets): LeftOut[] {
  const suspects = [
    ...leftOut.filter(({ cause }) => cause === "unlisted").map(({ path }) => path),
    ...files.filter(({ problem }) => problem !== undefined).map(({ place }) => parentOf(place.path)),
  ];
  return suspects.flatMap((suspect) => {
    for (const path of [...folderAndParents(suspect)].filter((step) => isInside(step, top)).reverse()) {
      const listing = listFolder(path);
      if (listing.state === "unreadable") return { path, cause: "unlisted", detail: listing.reason };
    }
    return [];
  });
}
