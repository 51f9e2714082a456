// Resolves the names by which one definition refers to another.
import type { Mapping } from "../../../../parsers/tree.js";
import { groupBy } from "../../../document/groups.js";
import { derive, remember } from "../../../project/cache.js";
import { isSameFile } from "../../../project/disk.js";
import { findSimilarName, indexBy, type NameIndex } from "../../../project/name-index.js";
import { folderAndParents, nameOf, parentOf } from "../../../project/paths.js";
import { readFrontmatter, type DefinitionFile } from "../files.js";
import { agentId, agentName, isSkipped, listedName, skillName } from "../identity.js";
import { agentsIn, commandsIn, foldersVisibleFrom, skillsIn, type Asker } from "./names.js";
import type { Plugin } from "./plugins.js";

type Folders = ReadonlySet<string>;

const FEW_FOLDERS = 16;

/** A manifest may list thousands of paths, so their indexes are joined, once for each reading of the manifest. */
const joinedIndexOf = derive<Folders, { index?: NameIndex }>(() => ({}));

function indexesOf(folders: Folders, indexOf: (folder: string) => NameIndex): NameIndex[] {
  if (folders.size <= FEW_FOLDERS) return Array.from(folders, (folder) => indexOf(folder));
  const joined = joinedIndexOf(folders);
  if (!joined.index) {
    const byName = groupBy(
      [...folders].flatMap((folder) => [...indexOf(folder)]),
      ([name]) => name,
    );
    joined.index = new Map(Array.from(byName, ([name, entries]) => [name, entries.flatMap(([, paths]) => paths)]));
  }
  return [joined.index];
}

/** The first thing that `find` gives, from the nearest folder to the farthest. */
function findNearest(
  indexes: readonly NameIndex[],
  find: (index: NameIndex) => string | undefined,
): string | undefined {
  return indexes.map(find).find(Boolean);
}

/** The id under which a file loads, if it does and has this name. */
function idIfNamed(name: string, path: string, folders: Folders, plugin: Plugin | undefined): string | undefined {
  const frontmatter = readFrontmatter(path).content;
  if (!frontmatter || isSkipped({ kind: "agent", plugin }, frontmatter)) return undefined;
  const { root } = frontmatter;
  if (agentName(path, root) !== name) return undefined;
  const listed = [...folderAndParents(path)].find((candidate) => folders.has(candidate)) ?? path;
  return agentId({ path, plugin, folder: listed === path ? parentOf(path) : listed }, root);
}

/** For each plugin, so that thousands of namesakes are read once between them and not once each. */
const confirmedIn = remember(() => new WeakMap<readonly string[], NameIndex>());

/** The agents that load under a name, other than the file that asks: their paths by id, for each folder. */
function agentsNamed(name: string, asker: Asker, folders = foldersVisibleFrom(asker, "agents")): NameIndex[] {
  const { plugin } = asker;
  return indexesOf(folders, agentsIn).flatMap((index) => {
    const paths = index.get(name);
    if (!paths || (paths.length === 1 && paths[0] === asker.path)) return [];
    const confirmed = confirmedIn(plugin?.name ?? "");
    const byId = confirmed.get(paths) ?? indexBy(paths, (path) => [idIfNamed(name, path, folders, plugin)]);
    confirmed.set(paths, byId);
    return byId;
  });
}

/** The ids by which the agents with a name are called, nearest first. */
export function agentIdsOf(name: string, asker: Asker): string[] {
  return agentsNamed(name, asker).flatMap((byId) => [...byId.keys()]);
}

/** The keys of the nearest agent with a name and an id. */
export function findAgent(name: string, id: string, asker: Asker): Mapping | undefined {
  const path = findNearest(agentsNamed(name, asker), (byId) => byId.get(id)?.[0]);
  return path === undefined ? undefined : readFrontmatter(path).content?.root;
}

/** The path of another agent in the same tree that loads under the same name and id. */
export function findNamesake(agent: DefinitionFile): string | undefined {
  const { path, folder, plugin, frontmatter } = agent;
  const named = agentsNamed(agentName(path, frontmatter.root), agent, plugin?.agents ?? new Set([folder]));
  return findNearest(named, (byId) => byId.get(listedName(agent))?.find((other) => !isSameFile(other, path)));
}

/** The id of the agent that a misspelt name probably means. */
export function findSimilarAgent(name: string, asker: Asker): string | undefined {
  const loads = (candidate: string): boolean => agentIdsOf(candidate, asker).length > 0;
  const indexes = indexesOf(foldersVisibleFrom(asker, "agents"), agentsIn);
  const meant = findNearest(indexes, (index) => findSimilarName(name, index, loads));
  return meant && agentIdsOf(meant, asker)[0];
}

/** The path of the nearest skill with a name. A skill's folder counts before another's `name`. */
export function findSkill(name: string, asker: Asker): string | undefined {
  return findNearest(indexesOf(foldersVisibleFrom(asker, "skills"), skillsIn), (index) => {
    const paths = index.get(name);
    return paths?.find((path) => nameOf(parentOf(path)) === name) ?? paths?.[0];
  });
}

/** The path of a skill that is listed under a name, other than the file that asks. */
export function findOtherSkill(name: string, folders: Folders, asker: string): string | undefined {
  const isNamesake = (path: string): boolean => {
    const frontmatter = path === asker ? undefined : readFrontmatter(path).content;
    return frontmatter !== undefined && skillName(path, frontmatter.root) === name && !isSameFile(path, asker);
  };
  return findNearest(indexesOf(folders, skillsIn), (index) => index.get(name)?.find(isNamesake));
}

export function findSimilarSkill(name: string, asker: Asker, accepts: (other: string) => boolean): string | undefined {
  const indexes = indexesOf(foldersVisibleFrom(asker, "skills"), skillsIn);
  return findNearest(indexes, (index) => findSimilarName(name, index, accepts));
}

/** The path of the nearest command with a name, which can be called as a skill is. */
export function findCommand(name: string, asker: Asker): string | undefined {
  return findNearest(indexesOf(foldersVisibleFrom(asker, "commands"), commandsIn), (index) => index.get(name)?.[0]);
}
