// ESLint does not enter a linked folder, so the real file has to be known by the link that leads to it.
import { homedir } from "node:os";
import { groupBy } from "../document/groups.js";
import { remember } from "../project/cache.js";
import { exists, inspect, realPathOf } from "../project/disk.js";
import { CONFIG_FILES } from "../project/eslint-config.js";
import { folderAndParents, isInside, nameOf, normalizePath, parentOf } from "../project/paths.js";
import { holds, listFolder } from "../project/walk.js";
import { classify, couldBeOurs, isSkippedFolder, type Located } from "./classify.js";
import { HOSTS } from "./index.js";
import { CLAIM, type Folders } from "./shared/host.js";

interface Link {
  readonly path: string;
  readonly target: string;
}

/** Projects this far below the top are looked at for links, as in `packages/app`. A full search would cost too much. */
const WORKSPACE_DEPTH = 2;

/** By their first step, so that a folder's listing says which of them it can have. */
const STANDARD_BY_TOP = groupBy(
  HOSTS.flatMap(({ folders = {}, otherFolders = [] }) => [...Object.values(folders), ...otherFolders]),
  (name) => name.replace(/\/.*/u, ""),
);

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
  const folders: string[] = [];
  for (const { name: top } of listFolder(root).content ?? []) {
    for (const name of STANDARD_BY_TOP.get(top) ?? []) folders.push(`${root}/${name}`);
  }
  for (const host of HOSTS) folders.push(...(host.listedFoldersOf?.(root) ?? []));
  return folders.flatMap(linksUnder);
}

function linksOfWorkspace(folder: string, depth: number): Link[] {
  const below = depth > 0 ? subfoldersOf(folder).flatMap((subfolder) => linksOfWorkspace(subfolder, depth - 1)) : [];
  return [...linksOfProject(folder), ...below];
}

/** The links that lead into or to a real folder, from the projects above it and beside it in its repository. */
const linksAround = remember((folder): Link[] => {
  // The user's own links must not change a repository's result.
  if (!folder || folder === normalizePath(homedir())) return [];
  const isRepository = holds(folder, ".git");
  const isTop = isRepository || CONFIG_FILES.some((name) => holds(folder, name));
  const own = linksOfWorkspace(folder, isTop ? WORKSPACE_DEPTH : 0);
  const outer = isRepository ? [] : linksAround(parentOf(folder));
  return [...outer, ...own].filter(({ target }) => isInside(target, folder) || isInside(folder, target));
});

const plainFoldersIn = remember(
  (folder) => new Set(listFolder(folder).content?.flatMap((entry) => (entry.isDirectory() ? entry.name : []))),
);

/** The parent's listing is needed anyway, and says that a folder is no link. */
const realFolderOf = remember((folder): string => {
  const [parent, name] = [parentOf(folder), nameOf(folder)];
  const isPlain = parent !== "" && plainFoldersIn(parent).has(name);
  return isPlain ? `${realFolderOf(parent)}/${name}` : realPathOf(folder);
});

function classifyByLink(path: string, isLeftOut?: (place: Located) => boolean): Located | undefined {
  const folder = realFolderOf(parentOf(path));
  const links = linksAround(folder);
  let strongest: Located | undefined;
  for (const target of links.length > 0 ? folderAndParents(folder) : []) {
    for (const link of links.filter((candidate) => candidate.target === target)) {
      const place = classify(link.path + folder.slice(target.length) + path.slice(parentOf(path).length));
      const toBeat = strongest?.type.claim ?? CLAIM.misplaced;
      if (place && place.type.claim > toBeat && !isLeftOut?.(place)) strongest = place;
    }
  }
  return strongest;
}

/** What a file is where it lies, or else to the host that reaches it through a link. `path` is then the host's. */
export function identify(
  path: string,
  ownFolders?: Folders,
  isLeftOut?: (place: Located) => boolean,
): Located | undefined {
  const place = classify(path, ownFolders);
  if (place?.type.claim === CLAIM.full || !couldBeOurs(path)) return place;
  const linked = classifyByLink(path, isLeftOut);
  return linked && linked.type.claim > (place?.type.claim ?? CLAIM.unowned) ? linked : place;
}
