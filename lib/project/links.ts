// ESLint does not enter a linked folder, so the real file has to be known by the link that leads to it.
import { homedir } from "node:os";
import { remember } from "./cache.js";
import { classify, STANDARD_FOLDERS } from "./classify.js";
import { exists, inspect, realPathOf } from "./disk.js";
import { configFileIn } from "./eslint-config.js";
import { folderAndParents, isInside, normalizePath, parentOf } from "./paths.js";
import type { Folders, Place } from "./places.js";
import { pluginsAround } from "./plugins.js";
import { isSkippedFolder, listFolder } from "./walk.js";

interface Link {
  readonly path: string;
  readonly target: string;
}

const COULD_BE_OURS = /(?:\.md|harness\.json)$/u;
/** Projects this far below the top are looked at for links, as in `packages/app`. A full search would cost too much. */
const WORKSPACE_DEPTH = 2;

function subfoldersOf(folder: string): string[] {
  return (listFolder(folder).content ?? []).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    return entry.isDirectory() && !isSkippedFolder(path) ? path : [];
  });
}

/** The linked folders at or under one that a host opens. What lies inside a skill is its own business. */
function linksUnder(folder: string): Link[] {
  if (!exists(folder)) return [];
  const target = realPathOf(folder);
  const inside = (listFolder(folder).content ?? []).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return isSkippedFolder(path) || exists(`${path}/SKILL.md`) ? [] : linksUnder(path);
    return entry.isSymbolicLink() && inspect(path).content?.isDirectory() ? { path, target: realPathOf(path) } : [];
  });
  return target === folder ? inside : [{ path: folder, target }, ...inside];
}

function linksOfProject(root: string): Link[] {
  const inPlugins = pluginsAround(`${root}/*`)
    .filter((plugin) => plugin.root === root)
    .flatMap(({ agents, commands, skills }) => [...agents, ...commands, ...skills]);
  const standard = Object.values(STANDARD_FOLDERS).flatMap(([name]) => `${root}/${name}`);
  return [...standard, ...inPlugins].flatMap(linksUnder);
}

function linksOfWorkspace(folder: string, depth: number): Link[] {
  const below = depth > 0 ? subfoldersOf(folder).flatMap((subfolder) => linksOfWorkspace(subfolder, depth - 1)) : [];
  return [...linksOfProject(folder), ...below];
}

/** The links that lead into or to a real folder, from the projects above it and beside it in its repository. */
const linksAround = remember((folder): Link[] => {
  // The user's own links must not change a repository's result.
  if (!folder || folder === normalizePath(homedir())) return [];
  const isRepository = exists(`${folder}/.git`);
  const own = linksOfWorkspace(folder, isRepository || configFileIn(folder) ? WORKSPACE_DEPTH : 0);
  const outer = isRepository ? [] : linksAround(parentOf(folder));
  return [...outer, ...own].filter(({ target }) => isInside(target, folder) || isInside(folder, target));
});

function classifyByLink(path: string): Place | undefined {
  const folder = realPathOf(parentOf(path));
  const links = linksAround(folder);
  for (const target of links.length > 0 ? folderAndParents(folder) : []) {
    for (const link of links.filter((candidate) => candidate.target === target)) {
      const place = classify(link.path + folder.slice(target.length) + path.slice(parentOf(path).length));
      if (place && place.kind !== "misplaced") return place;
    }
  }
  return undefined;
}

/** What a file is where it lies, or else to the host that reaches it through a link. `path` is then the host's. */
export function identify(path: string, ownFolders?: Folders): Place | undefined {
  const place = classify(path, ownFolders);
  if ((place && place.kind !== "misplaced") || !COULD_BE_OURS.test(path)) return place;
  return classifyByLink(path) ?? place;
}
