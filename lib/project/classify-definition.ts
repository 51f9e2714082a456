import { locateBlock } from "../../parsers/frontmatter/block.js";
import type { Plugin } from "../hosts/claude-code/plugins.js";
import { commandName, findNameFault, SKILL_FILE } from "../hosts/claude-code/skill-names.js";
import { withoutBom } from "../text.js";
import { createReader, exists } from "./disk.js";
import { folderAndParents, isInside, nameOf, parentOf, relativeTo } from "./paths.js";
import type { DefinitionPlace, Folders, MisplacedPlace } from "./places.js";
import { pluginsAround } from "./plugins.js";
import { listFolder } from "./walk.js";

type Result = DefinitionPlace | MisplacedPlace | undefined;
type Location = Omit<DefinitionPlace, "kind">;

const README = /\/readme\.\w+$/iu;
const SUBFOLDERS = ["agents", "commands", "skills"] as const;

function misplaced(location: Location, mistake: MisplacedPlace["mistake"]): MisplacedPlace {
  return { kind: "misplaced", mistake, ...location };
}

const readHasName = createReader<boolean>((rawText) => {
  const text = withoutBom(rawText);
  const block = locateBlock(text);
  return { state: "read", content: typeof block !== "string" && /^name:/mu.test(text.slice(...block)) };
});

/** Asks the listing, because some disks would find `skill.md` under this name too. */
function holdsSkillFile(folder: string): boolean {
  return listFolder(folder).content?.some(({ name }) => name === SKILL_FILE) ?? false;
}

function inAgents(location: Location): Result {
  const { path, plugin } = location;
  // A plugin loads even its README as an agent. A project does so only if it has a name.
  if (!plugin && README.test(path) && !readHasName(path).content) return undefined;
  return path.endsWith(".md") ? { kind: "agent", ...location } : misplaced(location, "extension");
}

function inCommands(location: Location): Result {
  const { path, folder, plugin } = location;
  if (!path.endsWith(".md")) return undefined;
  const isRefused = !plugin && findNameFault(commandName(relativeTo(folder, path)), "command");
  return isRefused ? misplaced(location, "reservedName") : { kind: "command", ...location };
}

function directlyInSkills(location: Location): Result {
  const { path, folder, plugin } = location;
  // A manifest may name one skill's own folder.
  if (plugin && nameOf(path) === SKILL_FILE) return { kind: "skill", ...location };
  const isMaterial = README.test(path) || (plugin && exists(`${folder}/${SKILL_FILE}`));
  return isMaterial ? undefined : misplaced(location, "looseSkill");
}

function inSkillFolder(location: Location): Result {
  const { path, plugin } = location;
  const skill = nameOf(parentOf(path));
  if (nameOf(path) === SKILL_FILE) {
    return !plugin && findNameFault(skill, "skill")
      ? misplaced(location, "reservedName")
      : { kind: "skill", ...location };
  }
  const stem = nameOf(path).replace(/\.\w+$/u, "");
  const looksLikeSkill = /^skills?$/iu.test(stem) || stem === skill;
  return looksLikeSkill && !holdsSkillFile(parentOf(path)) ? misplaced(location, "skillCase") : undefined;
}

function deepInSkills(location: Location): Result {
  const { path, folder, plugin } = location;
  if (nameOf(path).toLowerCase() !== SKILL_FILE.toLowerCase()) return undefined;
  // Inside a skill, a SKILL.md is that skill's material.
  const isSkill = (parent: string): boolean =>
    isInside(parent, folder) && (plugin !== undefined || parent !== folder) && exists(`${parent}/${SKILL_FILE}`);
  return [...folderAndParents(parentOf(parentOf(path)))].some(isSkill) ? undefined : misplaced(location, "nestedSkill");
}

function inSkills(location: Location): Result {
  const depth = relativeTo(location.folder, location.path).split("/").length - 1;
  if (depth === 0) return directlyInSkills(location);
  return depth === 1 ? inSkillFolder(location) : deepInSkills(location);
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

/** A `SKILL.md` at a plugin's top stands in for its default `skills` folder. */
function loadsTopSkill({ root, skills }: Plugin): boolean {
  return skills.has(`${root}/skills`) && !exists(`${root}/skills`);
}

/** What each listed path makes of a file, the most specific first. */
function* placesInPlugins(path: string, plugins: readonly Plugin[]): Generator<Result> {
  for (const listed of folderAndParents(path)) {
    const folder = listed === path ? parentOf(path) : listed;
    for (const plugin of plugins) {
      const location = { path, root: plugin.root, folder, plugin };
      if (listed === `${plugin.root}/${SKILL_FILE}` && loadsTopSkill(plugin)) yield { kind: "skill", ...location };
      for (const subfolder of SUBFOLDERS) if (plugin[subfolder].has(listed)) yield CLASSIFIERS[subfolder](location);
    }
  }
}

function besideManifest(path: string, plugins: readonly Plugin[]): Result {
  for (const plugin of plugins) {
    const folder = SUBFOLDERS.map((name) => `${plugin.root}/.claude-plugin/${name}`).find((one) => isInside(path, one));
    if (folder) return misplaced({ path, root: plugin.root, folder, plugin }, "besideManifest");
  }
  return undefined;
}

export function classifyInPlugins(path: string): Result {
  const plugins = pluginsAround(path);
  if (plugins.length === 0) return undefined;
  let mistaken: Result;
  for (const place of placesInPlugins(path, plugins)) {
    if (place && place.kind !== "misplaced") return place;
    mistaken ??= place;
  }
  return mistaken ?? besideManifest(path, plugins);
}
