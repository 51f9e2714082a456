// Resolves the names by which one definition refers to another.
import type { Frontmatter } from "../../../../parsers/frontmatter/index.js";
import { groupBy } from "../../../document/groups.js";
import { derive, remember } from "../../../project/cache.js";
import { isSameFile, type Read } from "../../../project/disk.js";
import { findSimilarName, indexBy, type NameIndex } from "../../../project/name-index.js";
import { folderAndParents, nameOf, parentOf } from "../../../project/paths.js";
import { readFrontmatter, type DefinitionFile, type DefinitionPlace } from "../files.js";
import { agentId, agentName } from "../identity.js";
import { isSkipped } from "../loading.js";
import type { Plugin } from "./manifests.js";
import { agentsIn, commandsIn, skillsIn } from "./names.js";
import { skillName } from "./skill-names.js";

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
function agentsNamed(name: string, folders: Folders, { plugin, path: asker }: DefinitionPlace): NameIndex[] {
  return indexesOf(folders, agentsIn).flatMap((index) => {
    const paths = index.get(name);
    if (!paths || (paths.length === 1 && paths[0] === asker)) return [];
    const confirmed = confirmedIn(plugin?.name ?? "");
    const byId = confirmed.get(paths) ?? indexBy(paths, (path) => [idIfNamed(name, path, folders, plugin)]);
    confirmed.set(paths, byId);
    return byId;
  });
}

/** The ids by which the agents with a name are called, nearest first. */
export function agentIdsOf(name: string, folders: Folders, asker: DefinitionPlace): string[] {
  return agentsNamed(name, folders, asker).flatMap((byId) => [...byId.keys()]);
}

/** The nearest agent with a name and an id. */
export function findAgent(name: string, id: string, folders: Folders, asker: DefinitionPlace): Frontmatter | undefined {
  const [path] = agentsNamed(name, folders, asker).flatMap((byId) => byId.get(id)?.[0] ?? []);
  return path === undefined ? undefined : readFrontmatter(path).content;
}

/** The path of another agent in the same tree that loads under the same name and id. */
export function findNamesake(agent: DefinitionFile): string | undefined {
  const { root } = agent.frontmatter;
  return agentsNamed(agentName(agent.path, root), agent.plugin?.agents ?? new Set([agent.folder]), agent)
    .map((byId) => byId.get(agentId(agent, root))?.find((path) => !isSameFile(path, agent.path)))
    .find(Boolean);
}

/** The id of the agent that a misspelt name probably means. */
export function findSimilarAgent(name: string, folders: Folders, asker: DefinitionPlace): string | undefined {
  const idOf = (candidate: string): string | undefined => agentIdsOf(candidate, folders, asker)[0];
  const meant = indexesOf(folders, agentsIn)
    .map((index) => findSimilarName(name, index, (candidate) => idOf(candidate) !== undefined))
    .find(Boolean);
  return meant && idOf(meant);
}

/** The nearest skill with a name. A skill's folder counts before another's `name`. */
export function findSkill(name: string, folders: Folders): Read<Frontmatter> | undefined {
  const paths = indexesOf(folders, skillsIn)
    .map((index) => index.get(name))
    .find(Boolean);
  const path = paths?.find((candidate) => nameOf(parentOf(candidate)) === name) ?? paths?.[0];
  return path === undefined ? undefined : readFrontmatter(path);
}

/** The path of a skill that is listed under a name, other than the file that asks. */
export function findOtherSkill(name: string, folders: Folders, asker: string): string | undefined {
  const isNamesake = (path: string): boolean => {
    const frontmatter = path === asker ? undefined : readFrontmatter(path).content;
    return frontmatter !== undefined && skillName(path, frontmatter.root) === name && !isSameFile(path, asker);
  };
  return indexesOf(folders, skillsIn)
    .map((index) => index.get(name)?.find(isNamesake))
    .find(Boolean);
}

export function findCommandPath(name: string, folders: Folders): string | undefined {
  return indexesOf(folders, commandsIn)
    .map((index) => index.get(name)?.[0])
    .find(Boolean);
}

/** The nearest command with a name, which can be called as a skill is. */
export function findCommand(name: string, folders: Folders): Read<Frontmatter> | undefined {
  const path = findCommandPath(name, folders);
  return path === undefined ? undefined : readFrontmatter(path);
}

export function findSimilarSkill(
  name: string,
  folders: Folders,
  accepts: (candidate: string) => boolean,
): string | undefined {
  return indexesOf(folders, skillsIn)
    .map((index) => findSimilarName(name, index, accepts))
    .find(Boolean);
}
