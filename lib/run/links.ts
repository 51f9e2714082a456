// ESLint does not enter a linked folder, so the real file has to be known by the link that leads to it.
import { homedir } from "node:os";
import { groupBy } from "../document/groups.js";
import type { Folders } from "../model/place.js";
import { CLAUDE_SKILLS, SKILL_FILE } from "../model/skills/places.js";
import { remember } from "../project/cache.js";
import { exists, inspect, locationOf, realPathOf } from "../project/disk.js";
import { CONFIG_FILES } from "../project/eslint-config.js";
import { isInside, nameOf, normalizePath, parentOf, relativeTo } from "../project/paths.js";
import { holds, listFolder } from "../project/walk.js";
import { byClaim, classify, couldBeOurs, isSkippedFolder, placesAt, type Located } from "./classify.js";
import { HOSTS } from "./hosts.js";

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

const linksOfRoot = remember(linksOfProject);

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

/** A skill's file may be a link by itself. That path is linted too, so its host only has a say here. */
function linkedSkillFile(place: Located | undefined): Located[] {
  if (!place || nameOf(place.path) !== SKILL_FILE) return [];
  const twin = `${place.root}/${CLAUDE_SKILLS}/${relativeTo(place.folder, place.path)}`;
  const isLink =
    exists(twin) && realPathOf(twin) === realPathOf(place.path) && locationOf(twin) !== locationOf(place.path);
  const linked = isLink ? classify(twin) : undefined;
  return linked ? [{ ...linked, role: "guest" }] : [];
}

const linksIn = remember(
  (folder) => new Set(listFolder(folder).content?.flatMap((entry) => (entry.isSymbolicLink() ? entry.name : []))),
);

/** An agent's file may be a link to another host's, and then no edit may break it for that host. */
function linkedAgentFile(place: Located | undefined): Located[] {
  if (place?.kind !== "agent" || !linksIn(parentOf(place.path)).has(nameOf(place.path))) return [];
  const target = classify(realPathOf(place.path));
  return target?.kind === "agent" && target.type.host !== place.type.host ? [{ ...target, isLintedApart: true }] : [];
}

/**
 * What a file is to each host: where it lies, and by the links that lead to it. The `path` of each is the host's own.
 * The strongest claim comes first.
 */
export function identify(path: string, ownFolders?: Folders, isLeftOut?: (place: Located) => boolean): Located[] {
  if (!couldBeOurs(path)) return [];
  const here = placesAt(path, ownFolders);
  const [first] = here;
  const folder = realFolderOf(parentOf(path));
  const real = `${folder}/${nameOf(path)}`;
  // A file in a host's own place needs no search of the whole repository.
  const links =
    first && first.kind !== "misplaced" && (first.role ?? "owner") === "owner"
      ? linksOfRoot(first.root)
      : linksAround(folder);
  const linkedPaths = links.flatMap((link) =>
    isInside(folder, link.target) ? link.path + real.slice(link.target.length) : [],
  );
  const elsewhere = [real, ...linkedPaths]
    .flatMap((other) => (other === path ? [] : placesAt(other)))
    .filter((place) => (place.kind !== "misplaced" || place.role === "usual") && !isLeftOut?.(place));
  const places = byClaim([...here, ...elsewhere, ...linkedSkillFile(first), ...linkedAgentFile(first)]);
  return places[0]?.role === "guest" ? [] : places;
}
