// Files that look like instructions, at a path that no host loads.
import { homedir } from "node:os";
import { fitsWildcards } from "../../document/wildcards.js";
import { locationOf, readText, realPathOf } from "../../project/disk.js";
import { holdsDotFiles } from "../../project/dot-files.js";
import { isInside, nameOf, normalizePath, parentOf, relativeTo } from "../../project/paths.js";
import { holds, listFolder, walk } from "../../project/walk.js";
import type { Place } from "../place.js";
import { sizeOf } from "./imports.js";
import type { Loader, StrayInstructions } from "./nodes.js";
import { hasSettings, rootOf } from "./sites.js";

export type StrayPlace = Place & Omit<StrayInstructions, "type">;
type Found = Pick<StrayPlace, "root" | "advice" | "isMiscased">;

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

/** Whether something imports, links to, lists, names or repeats a file. */
function isUsed(path: string, root: string): boolean {
  const [name, real, text] = [relativeTo(root, path), realPathOf(path), readText(path).content];
  const words = name.includes("/rules/") ? [parentOf(name), nameOf(name)] : [name];
  if (real !== locationOf(path)) return true;
  return filesThatMayName(root).some((other) => {
    if (other === path || (name.includes("/rules/") && isInside(other, parentOf(path)))) return false;
    if (realPathOf(other) !== locationOf(other) && isInside(real, realPathOf(other))) return true;
    const content = TEXT_FILE.test(other) ? readText(other).content : undefined;
    return content !== undefined && (content === text || words.some((word) => content.includes(word)));
  });
}

function findByPath({ strays = {} }: Loader, path: string): Found | undefined {
  for (const [pattern, advice] of Object.entries(strays)) {
    const start = path.lastIndexOf(`/${pattern.replace(/\*.*/u, "")}`);
    if (start !== -1 && fitsWildcards(pattern, path.slice(start + 1))) return { root: path.slice(0, start), advice };
  }
  return undefined;
}

function findByCase({ ownNames, ignoresCase }: Loader, path: string): Found | undefined {
  const [root, written] = [parentOf(path), nameOf(path)];
  const name = ignoresCase ? undefined : ownNames.find((one) => one.toLowerCase() === written.toLowerCase());
  // Further down, `agents.md` is a page about agents.
  if (name === undefined || holds(root, name) || !hasSettings(root)) return undefined;
  return { root, advice: `Rename it to \`${name}\`.`, isMiscased: true };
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
