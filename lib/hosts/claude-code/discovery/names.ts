// Finds agents and skills by name without parsing a whole tree of them.
import { stringOf, valueAt } from "../../../document/values.js";
import { SKILL_FILE } from "../../../model/skills/places.js";
import { remember } from "../../../project/cache.js";
import { createReader, inspect, isRepository, readText } from "../../../project/disk.js";
import { indexBy } from "../../../project/name-index.js";
import { folderAndParents, isInside, nameOf, parentOf, stemOf } from "../../../project/paths.js";
import { listFolder, walkPaths } from "../../../project/walk.js";
import { FOLDERS, readFrontmatter, type DefinitionFile, type Subfolder } from "../files.js";
import { locateBlock } from "../frontmatter/format.js";
import { commandName } from "../identity.js";

const NAME_KEY = /^["']?name["']?[ \t]*:/gmu;
const SIMPLE_NAME = /^name: +(["']?)([\w-]+)\1 *\r?\n(?!\s)/mu;

/** The name that a file has if it loads. Only an unusual spelling needs the parser; callers confirm. */
const readLikelyName = createReader<string | undefined>((start, path) => {
  const text = locateBlock(start) === "unterminated" ? (readText(path).content ?? "") : start;
  const block = locateBlock(text);
  const source = typeof block === "string" ? "" : text.slice(...block);
  if (source && !source.includes("name")) return { state: "read", content: undefined };
  const simple = source.match(NAME_KEY)?.length === 1 ? SIMPLE_NAME.exec(source)?.[2] : undefined;
  // The clone lets go of the file's text, which a slice would keep alive.
  const name = simple ? structuredClone(simple) : stringOf(valueAt(readFrontmatter(path).content?.root, "name"));
  return { state: "read", content: name?.trim() };
}, "start");

/** The Markdown files in a folder, or the one file that a manifest lists. */
export function markdownIn(folder: string): string[] {
  return [folder, ...walkPaths(folder)].filter((path) => path.endsWith(".md"));
}

/** By `name`, and by the file's name, which in a plugin may stand in for it. */
export const agentsIn = remember((folder) =>
  indexBy(markdownIn(folder), (path) => [readLikelyName(path).content, stemOf(path)]),
);

export const commandsIn = remember((folder) => indexBy(markdownIn(folder), (path) => [commandName(folder, path)]));

/** The skills in a folder, and the folder if it is one itself. Each answers to its folder's name and to its `name`. */
export const skillsIn = remember((folder) => {
  const skills = [folder, ...(listFolder(folder).content ?? []).map(({ name }) => `${folder}/${name}`)];
  // A broken link stands for the skill behind it, so that reading it says what is wrong.
  const paths = skills.map((skill) => (inspect(skill).state === "unreadable" ? skill : `${skill}/${SKILL_FILE}`));
  return indexBy(paths, (path) => {
    const { state, content } = readLikelyName(path);
    return state === "missing" ? [] : [nameOf(nameOf(path) === SKILL_FILE ? parentOf(path) : path), content];
  });
});

/** A session sees its own folder and the parents up to the repository's. Without one, we stay inside `cwd`. */
function projectRoots(root: string, cwd: string): string[] {
  const folders = [...folderAndParents(root)];
  const repository = folders.findIndex(isRepository);
  return repository === -1
    ? folders.filter((folder) => folder === root || isInside(folder, cwd))
    : folders.slice(0, repository + 1);
}

/** A definition or a settings file that names a definition. */
export type Asker = Pick<DefinitionFile, "path" | "root" | "plugin" | "cwd" | "ownFolders">;

/** The folders in which a file can find definitions, nearest first. */
export function foldersVisibleFrom(
  { root, plugin, cwd, ownFolders }: Asker,
  subfolder: Subfolder,
): ReadonlySet<string> {
  if (plugin) return plugin[subfolder];
  const names = [FOLDERS[subfolder], ...(ownFolders[subfolder] ?? [])];
  return new Set(projectRoots(root, cwd).flatMap((project) => names.map((name) => `${project}/${name}`)));
}
