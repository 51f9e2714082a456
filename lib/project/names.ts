// Finds agents and skills by name without parsing a whole tree of them.
import { locateBlock } from "../../parsers/frontmatter/block.js";
import { frontmatter } from "../../parsers/frontmatter/index.js";
import { stringOf, valueAt } from "../document/values.js";
import { withoutBom } from "../text.js";
import { remember } from "./cache.js";
import { STANDARD_FOLDERS } from "./classify.js";
import { createReader, exists } from "./disk.js";
import { folderAndParents, isInside, nameOf, parentOf } from "./paths.js";
import type { DefinitionPlace, Folders } from "./places.js";
import { listFolder, walk } from "./walk.js";

export type NameIndex = ReadonlyMap<string, readonly string[]>;

const NAME_KEY = /^["']?name["']?[ \t]*:/gmu;
const SIMPLE_NAME = /^name: +(["']?)([\w-]+)\1 *\r?\n(?!\s)/mu;

/** The name that a file has if it loads. Only an unusual spelling needs the parser; callers confirm by parsing. */
const readLikelyName = createReader<string | undefined>((rawText, path) => {
  const text = withoutBom(rawText);
  const block = locateBlock(text);
  const source = typeof block === "string" ? "" : text.slice(...block);
  const simple = source.match(NAME_KEY)?.length === 1 ? SIMPLE_NAME.exec(source)?.[2] : undefined;
  if (!source.includes("name")) return { state: "read", content: undefined };
  // The clone lets go of the file's text, which a slice would keep alive.
  const content = simple ? structuredClone(simple) : stringOf(valueAt(frontmatter.read(path, text).root, "name"));
  return { state: "read", content };
});

function indexBy(paths: Iterable<string>, namesOf: (path: string) => Iterable<string>): NameIndex {
  const index = new Map<string, string[]>();
  for (const path of paths) {
    for (const name of namesOf(path)) {
      const known = index.get(name);
      if (known) known.push(path);
      else index.set(name, [path]);
    }
  }
  return index;
}

/** The agent files in a folder, or the one file that a manifest lists. The file name stands in for a missing name. */
export const agentsIn = remember(
  (folder) => {
    const paths = [
      folder,
      ...Array.from(
        walk(folder, () => true),
        ({ path }) => path,
      ),
    ].filter((path) => path.endsWith(".md"));
    return indexBy(paths, (path) => [readLikelyName(path).content ?? nameOf(path).slice(0, -".md".length)]);
  },
  { isCostly: true },
);

/** The skills in a folder. Each answers to its folder's name and to its `name`. */
export const skillsIn = remember(
  (folder) => {
    const paths = [folder, ...(listFolder(folder).content ?? []).map(({ name }) => `${folder}/${name}`)].map(
      (skill) => `${skill}/SKILL.md`,
    );
    return indexBy(paths, (path) => {
      const { state, content } = readLikelyName(path);
      const folderName = nameOf(parentOf(path));
      return state === "missing" ? [] : new Set([folderName, content ?? folderName]);
    });
  },
  { isCostly: true },
);

/** A session sees its own folder and the parents up to the repository's. Without one, we stay inside `cwd`. */
function projectRoots(root: string, cwd: string): string[] {
  const folders = [...folderAndParents(root)];
  const repository = folders.findIndex((folder) => exists(`${folder}/.git`));
  return repository === -1
    ? folders.filter((folder) => folder === root || isInside(folder, cwd))
    : folders.slice(0, repository + 1);
}

/** The folders in which a definition can find agents or skills, nearest first. */
export function foldersVisibleFrom(
  { root, plugin, cwd, ownFolders }: DefinitionPlace & { readonly cwd: string; readonly ownFolders: Folders },
  subfolder: "agents" | "skills",
): readonly string[] {
  if (plugin) return plugin[subfolder];
  const names = [...STANDARD_FOLDERS[subfolder], ...(ownFolders[subfolder] ?? [])];
  return projectRoots(root, cwd).flatMap((project) => names.map((name) => `${project}/${name}`));
}
