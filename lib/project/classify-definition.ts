import type { Plugin } from "../hosts/claude-code/plugins.js";
import { exists } from "./disk.js";
import { folderAndParents, isInside, nameOf, parentOf, relativeTo } from "./paths.js";
import type { DefinitionPlace, Folders, MisplacedPlace } from "./places.js";
import { pluginsAround } from "./plugins.js";
import { listFolder } from "./walk.js";

type Result = DefinitionPlace | MisplacedPlace | undefined;
type Location = Omit<DefinitionPlace, "kind">;

const SKILL_FILE = "SKILL.md";
const README = /\/readme\.\w+$/iu;
const RESERVED_SKILL_FOLDER = /^(?:synced|anthropic-skills(?::.*)?)$/iu;
const SUBFOLDERS = ["agents", "commands", "skills"] as const;

function misplaced(location: Location, mistake: MisplacedPlace["mistake"]): MisplacedPlace {
  return { kind: "misplaced", mistake, ...location };
}

function inAgents(location: Location): Result {
  // A plugin loads even its README as an agent.
  if (!location.plugin && README.test(location.path)) return undefined;
  return location.path.endsWith(".md") ? { kind: "agent", ...location } : misplaced(location, "extension");
}

function inCommands(location: Location): Result {
  return location.path.endsWith(".md") ? { kind: "command", ...location } : undefined;
}

function inSkills(location: Location): Result {
  const { path, folder, plugin } = location;
  const name = nameOf(path);
  const [first = "", ...rest] = relativeTo(folder, path).split("/");
  if (rest.length === 0) {
    // A manifest may name one skill's own folder.
    if (plugin && name === SKILL_FILE) return { kind: "skill", ...location };
    return README.test(path) || (plugin && exists(`${folder}/${SKILL_FILE}`))
      ? undefined
      : misplaced(location, "looseSkill");
  }
  if (name.toLowerCase() !== SKILL_FILE.toLowerCase()) return undefined;
  if (rest.length > 1) {
    // Inside a skill, a SKILL.md is that skill's material.
    const above = [...folderAndParents(parentOf(parentOf(path)))].filter((parent) => isInside(parent, folder));
    return above.some((parent) => exists(`${parent}/${SKILL_FILE}`)) ? undefined : misplaced(location, "nestedSkill");
  }
  if (name !== SKILL_FILE) {
    const hasSkill = listFolder(parentOf(path)).content?.some((entry) => entry.name === SKILL_FILE);
    return hasSkill ? undefined : misplaced(location, "skillCase");
  }
  return !plugin && RESERVED_SKILL_FOLDER.test(first)
    ? misplaced(location, "reservedName")
    : { kind: "skill", ...location };
}

const CLASSIFIERS = { agents: inAgents, commands: inCommands, skills: inSkills };

/** In a project. Of folders inside one another, the innermost decides. */
export function classifyInFolders(path: string, folders: Folders): Result {
  let innermost: { index: number; subfolder: (typeof SUBFOLDERS)[number]; name: string } | undefined;
  for (const subfolder of SUBFOLDERS) {
    for (const name of folders[subfolder] ?? []) {
      const index = path.lastIndexOf(`/${name}/`);
      if (index > (innermost?.index ?? -1)) innermost = { index, subfolder, name };
    }
  }
  if (!innermost) return undefined;
  const root = path.slice(0, innermost.index);
  return CLASSIFIERS[innermost.subfolder]({ path, root, folder: `${root}/${innermost.name}` });
}

function* placesInPlugin(path: string, plugin: Plugin): Generator<Result> {
  const { root } = plugin;
  if (path === `${root}/${SKILL_FILE}`) yield { kind: "skill", path, root, folder: root, plugin };
  for (const subfolder of SUBFOLDERS) {
    for (const listed of plugin[subfolder]) {
      const folder = listed === path ? parentOf(path) : listed;
      if (isInside(path, listed)) yield CLASSIFIERS[subfolder]({ path, root, folder, plugin });
    }
  }
}

export function classifyInPlugins(path: string): Result {
  const places = pluginsAround(path).flatMap((plugin) => [...placesInPlugin(path, plugin)]);
  return places.find((place) => place && place.kind !== "misplaced") ?? places.find(Boolean);
}
