// Files that look like instructions, at a path that no host loads.
import { homedir } from "node:os";
import { fitsWildcards } from "../../document/wildcards.js";
import { derive, remember } from "../../project/cache.js";
import { exists, locationOf, readText, realPathOf } from "../../project/disk.js";
import { holdsDotFiles } from "../../project/dot-files.js";
import { isInside, nameOf, normalizePath, parentOf, relativeTo } from "../../project/paths.js";
import { holds, listFolder, walk } from "../../project/walk.js";
import type { Place } from "../place.js";
import { sizeOf } from "./imports.js";
import type { Loader, StrayInstructions } from "./nodes.js";
import { hasSettings, rootOf } from "./sites.js";

export type StrayPlace = Place & Omit<StrayInstructions, "type">;
type Found = Pick<StrayPlace, "root" | "role" | "advice" | "isMiscased">;

const SHARED_NAMES = ["AGENTS.md", "CLAUDE.md"];

/** Where a file could be named from, besides the project's own folder. */
const TOOL_FOLDER = /^\.(?:agents?|claude|codex|copilot|cursor|gemini|github|opencode|vscode)$/u;
const TEXT_FILE = /\.(?:md|mdc|jsonc?|toml|ya?ml|sh)$/u;

function filesThatMayName(root: string): string[] {
  return (listFolder(root).content ?? []).flatMap(({ name }) => {
    const path = `${root}/${name}`;
    if (!TOOL_FOLDER.test(name)) return path;
    const links: string[] = [];
    // A linked folder is not entered, but may lead to the file.
    const found = [...walk(path, { follows: (link) => links.push(link) < 0 })];
    return [...found.map((one) => one.path), ...links];
  });
}

/** What the files of a project say and link to, less one file or folder. Many strays may ask. */
const othersIn = remember((root) =>
  remember((excluded) => {
    const others = filesThatMayName(root).filter((other) => !isInside(other, excluded));
    const texts = others.flatMap((other) => (TEXT_FILE.test(other) ? (readText(other).content ?? []) : []));
    const targets = others.filter((other) => realPathOf(other) !== locationOf(other)).map(realPathOf);
    return { texts: new Set<string | undefined>(texts), allText: texts.join("\0"), targets };
  }),
);

/** Whether something imports, links to, lists, names or repeats a file. */
function isUsed(path: string, root: string): boolean {
  const [name, real, text] = [relativeTo(root, path), realPathOf(path), readText(path).content];
  const words = name.includes("/rules/") ? [parentOf(name), nameOf(name)] : [name];
  if (real !== locationOf(path)) return true;
  const { texts, allText, targets } = othersIn(root)(name.includes("/rules/") ? parentOf(path) : path);
  return texts.has(text) || words.some((word) => allText.includes(word)) || targets.some((one) => isInside(real, one));
}

/** Every Markdown file of a repository is held against these. */
const straysOf = derive(({ strays = {} }: Loader) =>
  Object.entries(strays).map(([pattern, advice]) => ({ pattern, advice, head: `/${pattern.replace(/\*.*/u, "")}` })),
);

function findByPath(loader: Loader, path: string): Found | undefined {
  for (const { pattern, advice, head } of straysOf(loader)) {
    const start = path.lastIndexOf(head);
    if (start !== -1 && fitsWildcards(pattern, path.slice(start + 1))) return { root: path.slice(0, start), advice };
  }
  return undefined;
}

/** Whether a host would load a file of this name, were it there. */
function wouldChoose({ choices }: Loader, root: string, name: string): boolean {
  const group = choices(root).find((names) => names.some((one) => one === name || exists(`${root}/${one}`)));
  return group?.includes(name) ?? false;
}

/** The hosts in use have the say, and the one whose name it is only where none of them would load the file. */
function findByCase(loader: Loader, path: string): Found | undefined {
  const [root, written] = [parentOf(path), nameOf(path)];
  const name = [...loader.ownNames, ...SHARED_NAMES].find((one) => one.toLowerCase() === written.toLowerCase());
  // Further down, `agents.md` is a page about agents.
  if (name === undefined || holds(root, name) || !hasSettings(root)) return undefined;
  const isOwn = loader.ownNames.includes(name);
  if (isOwn ? loader.ignoresCase : !wouldChoose(loader, root, name)) return undefined;
  return { root, role: isOwn ? "inventor" : "usual", advice: `Rename it to \`${name}\`.`, isMiscased: true };
}

export function locateStray(loader: Loader, path: string): StrayPlace | undefined {
  const found = findByPath(loader, path) ?? findByCase(loader, path);
  if (!found) return undefined;
  // Several of these paths are right in a home folder.
  if (rootOf(found.root) !== found.root || holdsDotFiles(found.root)) return undefined;
  if (found.root === normalizePath(homedir()) || nameOf(path) === "README.md") return undefined;
  if (!sizeOf(path) || isUsed(path, found.root)) return undefined;
  return { kind: "strayInstructions", path, folder: parentOf(path), ...found };
}
