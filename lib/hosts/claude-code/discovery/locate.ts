import { splitWords } from "../../../document/text.js";
import { entryAt, stringOf, valueAt } from "../../../document/values.js";
import { findFolder } from "../../../model/folders.js";
import { findMissedOpening } from "../../../model/frontmatter/opening.js";
import type { Miscased } from "../../../model/misplaced.js";
import type { Folders, Place } from "../../../model/place.js";
import { depthOf, isMaterial, SKILL_FILE } from "../../../model/skills/places.js";
import { exists, readText } from "../../../project/disk.js";
import { folderAndParents, isInside, nameOf, parentOf, relativeTo, stemOf } from "../../../project/paths.js";
import { holds } from "../../../project/walk.js";
import {
  FOLDERS,
  INSTRUCTION_FOLDERS,
  readFrontmatter,
  type DefinitionPlace,
  type InstructionPlace,
  type MistakenPlace,
} from "../files.js";
import { commandName } from "../identity.js";
import { locateJson } from "./locate-json.js";
import {
  besideManifest,
  ifDisguised,
  ignoreFile,
  inMisnamedFolder,
  isNamedSkill,
  isYamlOrBare,
  looseSkill,
  misnamedInstruction,
  misnamedSkill,
  nestedSkill,
  pluginRule,
  withRefusedName,
  withWrongExtension,
} from "./misplaced.js";
import { pluginsAround, type Plugin } from "./plugins.js";

type Result = (DefinitionPlace & Miscased) | MistakenPlace | undefined;
type Site = Omit<DefinitionPlace, "kind">;

/** Only `.md` and `.json` load. The others are looked at so that a file saved under one of them is reported. */
export const EXTENSIONS = [...splitWords("md mdx markdown txt mdc json jsonc claude claudeignore yaml yml"), ""];

const README = /\/readme\.\w+$/iu;
const SET_ASIDE = /(?:^|\/)(?:_|templates?\/)|(?:^|[/.]|agent[_-])template\.md$/iu;
/** In capitals, as documents are named and agents are not. */
const NOTES =
  /\/(?:AGENTS|CHANGELOG|CLAUDE|CONTRIBUTING|(?:[A-Z_-]+[_-])?(?:GUIDE|INDEX|NOTES|OVERVIEW)|LICENSE|QUICK_?START|USAGE)\.md$/u;
const SUBFOLDERS = ["agents", "commands", "skills"] as const;

/** A project loads its README as an agent only if it has a name, which an unreadable block may hide. */
function mayHaveName(path: string): boolean {
  const frontmatter = readFrontmatter(path).content;
  return frontmatter?.status === "unreadable" || entryAt(frontmatter?.root, "name") !== undefined;
}

/** A guide or a template that Claude Code skips, as its author wants. */
function isSetAside({ path, folder }: Site): boolean {
  const isTemplate = SET_ASIDE.test(relativeTo(folder, path));
  const frontmatter = isTemplate || NOTES.test(path) ? readFrontmatter(path).content : undefined;
  if (!frontmatter || frontmatter.status === "unreadable") return false;
  if (frontmatter.status === "absent") return !findMissedOpening(readText(path).content ?? "");
  // A document may have a `description`, but no tools or model.
  if (!isTemplate && ["tools", "model"].some((key) => frontmatter.root.entries.has(key))) return false;
  return stringOf(valueAt(frontmatter.root, "name")) === undefined;
}

function inAgents(site: Site): Result {
  const { path, plugin } = site;
  if (!plugin && ((README.test(path) && !mayHaveName(path)) || isSetAside(site))) return undefined;
  return path.endsWith(".md") ? { kind: "agent", ...site } : withWrongExtension(site, "agent");
}

function inCommands(site: Site): Result {
  const { path, folder, plugin } = site;
  if (!path.endsWith(".md")) return isYamlOrBare(path) ? withWrongExtension(site, "command") : undefined;
  const refused = plugin ? undefined : withRefusedName(site, "command", commandName(folder, path));
  return refused ?? { kind: "command", ...site };
}

function inSkillFolder(site: Site): Result {
  const { path, plugin } = site;
  const skill = nameOf(parentOf(path));
  if (nameOf(path) === SKILL_FILE) {
    return (plugin ? undefined : withRefusedName(site, "skill", skill)) ?? { kind: "skill", ...site };
  }
  const looksLikeSkill = /^skills?$/iu.test(stemOf(path)) || stemOf(path) === skill;
  if (!looksLikeSkill || holds(parentOf(path), SKILL_FILE)) return undefined;
  return isNamedSkill(path) ? { kind: "skill", ...site, spelling: SKILL_FILE } : misnamedSkill(site);
}

function inSkills(site: Site): Result {
  const { path, folder, plugin } = site;
  // A manifest may name one skill's own folder, and the rest of that is its material.
  const isInOneSkill = plugin !== undefined && exists(`${folder}/${SKILL_FILE}`);
  if (depthOf(site) === 1) return inSkillFolder(site);
  if (depthOf(site) > 1) return !isNamedSkill(path) || isInOneSkill || isMaterial(site) ? undefined : nestedSkill(site);
  if (plugin && nameOf(path) === SKILL_FILE) return { kind: "skill", ...site };
  return README.test(path) || isInOneSkill ? undefined : looseSkill(site);
}

const CLASSIFIERS = { agents: inAgents, commands: inCommands, skills: inSkills };

/** A `SKILL.md` at a plugin's top stands in for its default `skills` folder. */
function loadsTopSkill({ root, skills }: Plugin): boolean {
  return skills.has(`${root}/skills`) && !exists(`${root}/skills`);
}

/** What each listed path makes of a file, the most specific first. */
function* placesInPlugins(path: string, plugins: readonly Plugin[]): Generator<Result> {
  for (const listed of folderAndParents(path)) {
    const folder = listed === path ? parentOf(path) : listed;
    for (const plugin of plugins) {
      const site = { path, root: plugin.root, folder, plugin };
      if (listed === `${plugin.root}/${SKILL_FILE}` && loadsTopSkill(plugin)) yield { kind: "skill", ...site };
      for (const subfolder of SUBFOLDERS) if (plugin[subfolder].has(listed)) yield CLASSIFIERS[subfolder](site);
    }
  }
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

function locateDefinition(path: string, ownFolders: Folders): Result {
  const found = findFolder(path, FOLDERS, ownFolders);
  const inProject = found && CLASSIFIERS[found.option]({ path, root: found.root, folder: found.folder });
  if (inProject && inProject.kind !== "misplaced") return inProject;
  return classifyInPlugins(path) ?? inProject ?? (README.test(path) ? undefined : inMisnamedFolder(path));
}

function ifMarkdown(place: InstructionPlace): Place {
  return place.path.endsWith(".md") ? place : misnamedInstruction(place);
}

/** A rule or an output style. */
function locateInstruction(path: string): Place | undefined {
  const found = findFolder(path, INSTRUCTION_FOLDERS, {});
  if (found) return ifMarkdown({ kind: found.option, path, root: found.root, folder: found.folder });
  for (const plugin of pluginsAround(path)) {
    const { root } = plugin;
    const listed = [...plugin.outputStyles].find((styles) => isInside(path, styles));
    if (listed !== undefined) {
      return ifMarkdown({ kind: "outputStyle", path, root, folder: listed === path ? parentOf(path) : listed, plugin });
    }
    const folder = `${root}/rules`;
    if (isInside(path, folder) && path.endsWith(".md")) return pluginRule({ path, root, folder });
  }
  return undefined;
}

export function locate(path: string, ownFolders: Folders): Place | undefined {
  if (/\.jsonc?$/iu.test(path)) return locateJson(path);
  if (path.endsWith(".mdc")) return locateInstruction(path);
  if (path.endsWith("/.claudeignore")) return ignoreFile(path);
  if (isYamlOrBare(path)) {
    const place = locateDefinition(path, ownFolders);
    return place?.kind === "misplaced" ? ifDisguised(place) : undefined;
  }
  if (!/\.(?:md|mdx|markdown|txt)$/iu.test(path)) return undefined;
  return locateDefinition(path, ownFolders) ?? locateInstruction(path);
}
