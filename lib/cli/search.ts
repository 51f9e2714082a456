// Searches a folder that the command is given. Each package in it that has a config of its own is searched under that.
import { CONFIG_NAME, isOurConfig } from "../eslint/config-file/find.js";
import { folderAndParents, isInside, nameOf, parentOf } from "../project/paths.js";
import type { Found } from "../project/walk.js";
import { STANDARD_FOLDERS } from "../run/classify.js";
import { scan, type Scanned } from "../run/scan.js";
import { findUnreadFile, type Unread } from "../run/unread.js";
import type { LoadedConfig } from "./config/index.js";
import { explainAccident, filterThatIgnores, ignoresFolder, kindOf, type Filter } from "./filters.js";
import type { LeftOut } from "./left-out.js";
import { isCoveredUnder } from "./setup.js";

export interface Target extends Scanned {
  /** The nearest one to its project. */
  readonly config: LoadedConfig;
  /** The folder that was given, or the file's project if that holds it. No fix is written outside it. */
  readonly boundary: string;
}

export interface Search {
  readonly files: readonly Target[];
  readonly leftOut: readonly LeftOut[];
  /** The folder's own, and those of the packages in it. */
  readonly configs: readonly LoadedConfig[];
}

export interface Searcher {
  /** The path on the command line. */
  readonly given: string;
  /** The same object for all folders with one config. Throws on a slip in it. */
  readonly configAt: (folder: string) => LoadedConfig;
  readonly filtersOf: (config: LoadedConfig) => Filter[];
  readonly isGitIgnored: (folder: string) => boolean;
}

/** Such as `.claude`. */
const HOST_FOLDERS = new Set(Object.values(STANDARD_FOLDERS).map(parentOf));

/** What is kept in a host's folder, such as a plugin, goes with that folder's project. */
function projectOf(root: string, searched: string): string {
  const inHost = [...folderAndParents(root)].findLast(
    (step) => isInside(parentOf(step), searched) && HOST_FOLDERS.has(nameOf(step)),
  );
  return inHost === undefined ? root : parentOf(inHost);
}

/** What lies in a folder, before anything is ignored. */
interface Contents {
  readonly files: Scanned[];
  /** The folders that have a file with the config's name. */
  readonly withConfig: string[];
  readonly unlisted: Found[];
  readonly unread: (Unread & Found)[];
}

function scanFolder(folder: string, { root, folders }: LoadedConfig): Contents {
  const contents: Contents = { files: [], withConfig: [], unlisted: [], unread: [] };
  function onOther(found: Found): void {
    const { path, isUnlisted } = found;
    if (!isInside(path, folder)) return;
    const unread = findUnreadFile(path);
    if (isUnlisted) contents.unlisted.push(found);
    else if (unread) contents.unread.push({ ...found, ...unread });
    else if (nameOf(path) === CONFIG_NAME) contents.withConfig.push(parentOf(path));
  }
  // The team's own folders are known only from the config's folder.
  const hasOwnFolders = Object.keys(folders).length > 0 && isInside(folder, root);
  const files = hasOwnFolders ? scan(root, folders, undefined, onOther) : scan(folder, {}, undefined, onOther);
  return { ...contents, files: [...files].filter(({ place }) => isInside(place.path, folder)) };
}

function findPackages(folder: string, { files, withConfig }: Contents, searcher: Searcher): string[] {
  const config = searcher.configAt(folder);
  const filters = searcher.filtersOf(config);
  const places = files.map(({ place }) => place);
  const packages: string[] = [];
  for (const candidate of withConfig.toSorted()) {
    if (packages.some((outer) => isInside(candidate, outer)) || searcher.isGitIgnored(candidate)) continue;
    if (ignoresFolder(filters, candidate) || !isOurConfig(candidate, places, searcher.configAt)) continue;
    // Under `--config` and `--no-config`, every folder has the same.
    if (searcher.configAt(candidate) !== config) packages.push(candidate);
  }
  return packages;
}

export function searchFolder(folder: string, searcher: Searcher): Search {
  const config = searcher.configAt(folder);
  const filters = searcher.filtersOf(config);
  const scanned = scanFolder(folder, config);
  const packages = findPackages(folder, scanned, searcher);
  const isInPackage = (path: string): boolean => packages.some((one) => isInside(path, one));

  const covered = scanned.files.filter(({ place }) => !isInPackage(place.root) && isCoveredUnder(config, place));
  const picked = new Set(covered.flatMap(({ place }) => (filterThatIgnores(filters, place.path) ? [] : kindOf(place))));
  const files: Target[] = [];
  const leftOut: LeftOut[] = [];
  for (const file of covered) {
    const { place, problem } = file;
    const project = projectOf(place.root, folder);
    const filter = filterThatIgnores(filters, place.path);
    if (searcher.isGitIgnored(project)) {
      if (!filter) leftOut.push({ path: project, cause: "gitIgnored" });
    } else if (filter) {
      const detail = problem === undefined ? explainAccident(filter, place, picked.has(kindOf(place))) : undefined;
      if (detail !== undefined) leftOut.push({ path: place.path, cause: "hidden", detail, config });
    } else {
      const boundary = isInside(place.root, searcher.given) ? searcher.given : place.root;
      files.push({ ...file, config, boundary });
    }
  }
  for (const { path, problem } of scanned.unlisted) {
    if (isInPackage(path) || searcher.isGitIgnored(path) || ignoresFolder(filters, path)) continue;
    leftOut.push({ path, cause: "unlisted", detail: problem });
  }
  for (const { path, root, what } of scanned.unread) {
    if (isInPackage(path) || searcher.isGitIgnored(projectOf(root, folder))) continue;
    if (!filterThatIgnores(filters, path)) leftOut.push({ path, cause: "unread", detail: what });
  }

  const inner = packages.map((one) => searchFolder(one, searcher));
  return {
    files: [...files, ...inner.flatMap((search) => search.files)],
    leftOut: [...leftOut, ...inner.flatMap((search) => search.leftOut)],
    configs: [config, ...inner.flatMap((search) => search.configs)],
  };
}
