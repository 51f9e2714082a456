// What looks like a part of a plugin, and is not loaded.
import type { Entry, Value } from "../../../../parsers/tree.js";
import { stringsOf, valueAt } from "../../../document/values.js";
import { SKILL_FILE } from "../../../model/skills/places.js";
import { remember } from "../../../project/cache.js";
import { exists, readText, realPathOf } from "../../../project/disk.js";
import { folderAndParents, nameOf, relativeTo } from "../../../project/paths.js";
import { isToolFolder, listFolder, walkPaths } from "../../../project/walk.js";
import { markdownIn, skillsIn } from "../discovery/names.js";
import { pathsIn, pluginFoldersOf, pluginsAround, pluginsAt } from "../discovery/plugins.js";
import { readFrontmatter } from "../files.js";

/** Folders whose skills are plainly not for this plugin's users. */
const KEPT_APART =
  /^[._]|example|sample|template|fixture|(?<![a-z])(?:test|eval)|docs?$|archive|deprecated|draft|vendor|^(?:src|dist|build)$|codex|copilot|cursor|gemini|opencode/iu;
/** What may hand a folder to Claude or to another host, besides the plugin's definitions. */
const HANDING_FOLDERS = ["hooks", "scripts", "bin", ".codex-plugin", ".github/plugin"];
const HANDING_FILE = /^(?:SKILL\.md|Makefile|plugin\.json|(?:install|setup).*)$/iu;
const COPYING_LINE = /^.*\b(?:cp|copy|ln|rsync|symlink)\b.*$/gimu;

function entriesIn(folder: string): string[] {
  return (listFolder(folder).content ?? []).map(({ name }) => `${folder}/${name}`);
}

/** Every name that those files use as a step of a path. A README counts where it tells users to copy something. */
const namesUsedIn = remember((root) => {
  const paths = [
    ...pluginFoldersOf(root).flatMap((folder) => (folder === root ? [] : markdownIn(folder))),
    ...HANDING_FOLDERS.flatMap((name) => walkPaths(`${root}/${name}`, { follows: () => false })),
    ...entriesIn(root).filter((path) => HANDING_FILE.test(nameOf(path))),
  ];
  const copying = readText(`${root}/README.md`).content?.match(COPYING_LINE) ?? [];
  const texts = [...paths.map((path) => readText(path).content ?? ""), ...copying];
  // A host's own folder, as in `.claude/rules/`, is not the plugin's.
  const step = /(?<![\w.-]|\.(?:claude|cursor)\/)[\w-]+(?=\/)|(?<=["'/])[\w-]+(?=["'])|(?<=[}.]\/)[\w-]+/gu;
  return new Set(texts.flatMap((text) => text.match(step) ?? []));
});

/** Cursor loads the `rules` of a plugin of its own. */
export function hasUnreadRules(root: string, manifest: Value): boolean {
  const folder = `${root}/rules`;
  if (exists(`${root}/.cursor-plugin`)) return false;
  if (markdownIn(folder).length === 0) return stringsOf(valueAt(manifest, "rules")).length > 0;
  const isLinked = realPathOf(`${root}/.claude/rules`) === realPathOf(folder);
  return !isLinked && !pluginFoldersOf(root).includes(folder) && !namesUsedIn(root).has("rules");
}

/** The folders at a plugin's top, and any `skills` in those, that hold a skill of a name which it does not load. */
export function findUnreadSkillFolders(root: string): string[] {
  const loaded = pluginsAt(root).flatMap(({ skills }) => [...skills]);
  const isUnread = (skill: string): boolean =>
    exists(`${skill}/${SKILL_FILE}`) &&
    pluginsAround(`${skill}/${SKILL_FILE}`)[0]?.root === root &&
    !loaded.some((folder) => skillsIn(folder).has(nameOf(skill)));
  return entriesIn(root)
    .filter((folder) => !isToolFolder(folder) && !KEPT_APART.test(nameOf(folder)))
    .filter((folder) => !pluginFoldersOf(root).includes(folder))
    .flatMap((folder) => [folder, `${folder}/skills`])
    .filter((folder) => [folder, ...entriesIn(folder)].some(isUnread))
    .map((folder) => relativeTo(root, folder))
    .filter((name) => !namesUsedIn(root).has(name.replace(/\/skills$/u, "")));
}

/** The definitions that a list in `plugin.json` leaves out of the folder which it replaces. */
export function findUnlisted(root: string, entry: Entry): string[] {
  // The text being linted may be newer than the manifest on disk, which a marketplace may add to.
  const listed = new Set([
    ...pathsIn(root, entry),
    ...pluginsAt(root).flatMap(({ agents, commands }) => [...agents, ...commands]),
  ]);
  const isListed = (path: string): boolean => [...folderAndParents(path)].some((step) => listed.has(step));
  // A file with no frontmatter may be a note.
  const isDefinition = (path: string): boolean => readFrontmatter(path).content?.block !== undefined;
  return markdownIn(`${root}/${entry.key}`).filter((path) => !isListed(path) && isDefinition(path));
}
