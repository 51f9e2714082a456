import { splitWords } from "../../../document/text.js";
import { entryAt, stringOf, valueAt } from "../../../document/values.js";
import { findFolder } from "../../../model/folders.js";
import { findMissedOpening } from "../../../model/frontmatter/opening.js";
import type { Miscased } from "../../../model/misplaced.js";
import type { Folders, Place } from "../../../model/place.js";
import { SKILL_FILE } from "../../../model/skills/places.js";
import { exists, readText } from "../../../project/disk.js";
import { folderAndParents, isInside, nameOf, parentOf, relativeTo } from "../../../project/paths.js";
import { holds } from "../../../project/walk.js";
import {
  FOLDERS,
  MISNAMED_FOLDERS,
  readFrontmatter,
  type DefinitionPlace,
  type Mistake,
  type MistakenPlace,
} from "../files.js";
import { isYamlOrBare, readDisguise } from "./locate-disguised.js";
import { locateInstruction } from "./locate-instruction.js";
import { locateJson } from "./locate-json.js";
import type { Plugin } from "./manifests.js";
import { pluginsAround } from "./plugins.js";
import { commandName, findNameFault } from "./skill-names.js";

type Result = (DefinitionPlace & Miscased) | MistakenPlace | undefined;
type Site = Omit<DefinitionPlace, "kind">;

/** Only `.md` and `.json` load. The others are looked at so that a file saved under one of them is reported. */
export const EXTENSIONS = [...splitWords("md mdx markdown txt mdc json jsonc claude claudeignore yaml yml"), ""];

const README = /\/readme\.\w+$/iu;
const SET_ASIDE = /(?:^|\/)(?:_|templates?\/)|(?:^|[/.]|agent[_-])template\.md$/iu;
const MISNAMED = Object.fromEntries(Object.keys(MISNAMED_FOLDERS).map((folder) => [folder, folder]));
const SUBFOLDERS = ["agents", "commands", "skills"] as const;

function mistaken(location: Site, mistake: Mistake): MistakenPlace {
  return { kind: "misplaced", mistake, ...location };
}

/** A project loads its README as an agent only if it has a name, which an unreadable block may hide. */
function mayHaveName(path: string): boolean {
  const frontmatter = readFrontmatter(path).content;
  return frontmatter?.status === "unreadable" || entryAt(frontmatter?.root, "name") !== undefined;
}

/** A guide or a template that Claude Code skips, as its author wants. */
function isSetAside({ path, folder }: Site): boolean {
  const frontmatter = SET_ASIDE.test(relativeTo(folder, path)) ? readFrontmatter(path).content : undefined;
  if (!frontmatter || frontmatter.status === "unreadable") return false;
  if (frontmatter.status === "absent") return !findMissedOpening(readText(path).content ?? "");
  return stringOf(valueAt(frontmatter.root, "name")) === undefined;
}

function inAgents(location: Site): Result {
  const { path, plugin } = location;
  if (!plugin && ((README.test(path) && !mayHaveName(path)) || isSetAside(location))) return undefined;
  return path.endsWith(".md") ? { kind: "agent", ...location } : mistaken(location, "extension");
}

function inCommands(location: Site): Result {
  const { path, folder, plugin } = location;
  if (!path.endsWith(".md")) return isYamlOrBare(path) ? mistaken(location, "commandExtension") : undefined;
  const isRefused = !plugin && findNameFault(commandName(relativeTo(folder, path)), "command");
  return isRefused ? mistaken(location, "reservedName") : { kind: "command", ...location };
}

function directlyInSkills(location: Site): Result {
  const { path, folder, plugin } = location;
  // A manifest may name one skill's own folder.
  if (plugin && nameOf(path) === SKILL_FILE) return { kind: "skill", ...location };
  const isMaterial = README.test(path) || (plugin && exists(`${folder}/${SKILL_FILE}`));
  return isMaterial ? undefined : mistaken(location, "looseSkill");
}

function inSkillFolder(location: Site): Result {
  const { path, plugin } = location;
  const skill = nameOf(parentOf(path));
  if (nameOf(path) === SKILL_FILE) {
    return !plugin && findNameFault(skill, "skill")
      ? mistaken(location, "reservedName")
      : { kind: "skill", ...location };
  }
  const stem = nameOf(path).replace(/\.\w+$/u, "");
  const looksLikeSkill = /^skills?$/iu.test(stem) || stem === skill;
  if (!looksLikeSkill || holds(parentOf(path), SKILL_FILE)) return undefined;
  const differsInCase = nameOf(path).toLowerCase() === SKILL_FILE.toLowerCase();
  return differsInCase ? { kind: "skill", ...location, spelling: SKILL_FILE } : mistaken(location, "skillCase");
}

function deepInSkills(location: Site): Result {
  const { path, folder, plugin } = location;
  if (nameOf(path).toLowerCase() !== SKILL_FILE.toLowerCase()) return undefined;
  // Inside a skill, a SKILL.md is that skill's material.
  const isSkill = (parent: string): boolean =>
    isInside(parent, folder) && (plugin !== undefined || parent !== folder) && exists(`${parent}/${SKILL_FILE}`);
  return [...folderAndParents(parentOf(parentOf(path)))].some(isSkill) ? undefined : mistaken(location, "nestedSkill");
}

function inSkills(location: Site): Result {
  const depth = relativeTo(location.folder, location.path).split("/").length - 1;
  if (depth === 0) return directlyInSkills(location);
  return depth === 1 ? inSkillFolder(location) : deepInSkills(location);
}

const CLASSIFIERS = { agents: inAgents, commands: inCommands, skills: inSkills };

function classifyInFolders(path: string, ownFolders: Folders): Result {
  const found = findFolder(path, FOLDERS, ownFolders);
  return found && CLASSIFIERS[found.option]({ path, root: found.root, folder: found.folder });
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
    if (folder) return mistaken({ path, root: plugin.root, folder, plugin }, "besideManifest");
  }
  return undefined;
}

function classifyInPlugins(path: string): Result {
  const plugins = pluginsAround(path);
  if (plugins.length === 0) return undefined;
  let firstMistake: Result;
  for (const place of placesInPlugins(path, plugins)) {
    if (place && place.kind !== "misplaced") return place;
    firstMistake ??= place;
  }
  return firstMistake ?? besideManifest(path, plugins);
}

function inMisnamedFolder(path: string): Result {
  const found = findFolder(path, MISNAMED, {});
  if (!found || README.test(path)) return undefined;
  const { option, root, folder } = found;
  const meant = MISNAMED_FOLDERS[option] ?? "agents";
  const name = relativeTo(folder, path);
  const isMaterial = meant === "skills" && name.includes("/") && !/^[^/]+\/skill\.md$/iu.test(name);
  // With a twin in the right folder, this is its source or the target of its link.
  return isMaterial || exists(`${root}/${FOLDERS[meant]}/${name}`)
    ? undefined
    : mistaken({ path, root, folder }, "folderName");
}

/** Scripts and data lie among definitions too, and have linters of their own. Only its text makes such a file ours. */
function ifDisguised(place: Result): Result {
  if (place?.kind !== "misplaced") return undefined;
  const { path, mistake } = place;
  const disguise = readDisguise(path).content;
  const isData = disguise === "namedYaml" && (mistake === "commandExtension" || mistake === "looseSkill");
  return disguise && !isData && !exists(path.replace(/(?:\.ya?ml)?$/iu, ".md")) ? place : undefined;
}

function locateDefinition(path: string, ownFolders: Folders): Result {
  const inProject = classifyInFolders(path, ownFolders);
  return inProject && inProject.kind !== "misplaced"
    ? inProject
    : (classifyInPlugins(path) ?? inProject ?? inMisnamedFolder(path));
}

export function locate(path: string, ownFolders: Folders): Place | undefined {
  if (/\.jsonc?$/iu.test(path)) return locateJson(path);
  if (path.endsWith(".mdc")) return locateInstruction(path);
  if (path.endsWith("/.claudeignore")) {
    return mistaken({ path, root: parentOf(path), folder: parentOf(path) }, "ignoreFile");
  }
  if (isYamlOrBare(path)) return ifDisguised(locateDefinition(path, ownFolders));
  if (!/\.(?:md|mdx|markdown|txt)$/iu.test(path)) return undefined;
  return locateDefinition(path, ownFolders) ?? locateInstruction(path);
}
