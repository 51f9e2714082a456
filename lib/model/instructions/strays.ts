// Files that look like instructions, at a path that no host loads.
import { homedir } from "node:os";
import { fitsWildcards } from "../../document/wildcards.js";
import { derive, remember } from "../../project/cache.js";
import { exists, readText, realPathOf } from "../../project/disk.js";
import { holdsDotFiles } from "../../project/dot-files.js";
import { isInside, nameOf, normalizePath, parentOf, relativeTo } from "../../project/paths.js";
import { walkPaths } from "../../project/walk.js";
import type { Place } from "../place.js";
import { findExactly, sizeOf } from "./imports.js";
import type { Loader } from "./nodes.js";
import { hasSettings, isLink, rootOf } from "./sites.js";

export interface StrayPlace extends Place {
  /** Only its letter case is wrong. */
  readonly isMiscased?: true;
  readonly advice: string;
}

type Found = Omit<StrayPlace, "kind" | "path" | "folder">;

const SHARED_NAMES = ["AGENTS.md", "CLAUDE.md"];

const TOOL_FOLDER = /^\.(?:agents?|claude|codex|copilot|cursor|gemini|github|opencode|vscode)\//u;
const UNREAD_RULES = /^\.(?:agents|codex|gemini|opencode)\/rules$/u;
const TEXT_FILE = /\.(?:md|mdc|jsonc?|toml|ya?ml|sh)$/u;

/** The files that may name a stray: those in the hosts' folders, and those at most one folder below the project's. */
const neighboursIn = remember((root) => {
  const links: string[] = [];
  const isSkipped = (name: string): boolean =>
    UNREAD_RULES.test(name) || (name.includes("/") && !TOOL_FOLDER.test(name));
  // A linked folder is not entered, but may lead to the file.
  const found = walkPaths(root, {
    follows: (link) => links.push(link) < 0,
    skips: (one) => isSkipped(relativeTo(root, one)),
  });
  const paths = [...found, ...links];
  return paths.map((path) => ({ path, text: TEXT_FILE.test(path) ? (readText(path).content ?? "") : "" }));
});

/** Whether something imports, links to, lists, names or repeats a file. */
function isUsed(path: string, root: string): boolean {
  const [name, ownText] = [relativeTo(root, path), readText(path).content];
  const words = name.includes("/rules/") ? [parentOf(name), nameOf(name)] : [name];
  const fromBeside = [...words, `](${nameOf(path)}`, `](./${nameOf(path)}`];
  return neighboursIn(root).some(({ path: other, text }) => {
    if (isLink(other) && isInside(realPathOf(path), realPathOf(other))) return true;
    const signs = parentOf(other) === parentOf(path) ? fromBeside : words;
    return other !== path && (text === ownText || signs.some((word) => text.includes(word)));
  });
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
  const rootFor = (name: string): string => path.slice(0, -name.length - 1);
  const lowerCase = path.toLowerCase();
  // Further down, `agents.md` is a page about agents.
  const name = [...loader.ownNames, ...SHARED_NAMES].find(
    (one) => lowerCase.endsWith(`/${one.toLowerCase()}`) && hasSettings(rootFor(one)),
  );
  if (name === undefined || findExactly(rootFor(name), name)) return undefined;
  const isOwn = loader.ownNames.includes(name);
  if (!isOwn && !wouldChoose(loader, rootFor(name), name)) return undefined;
  const advice = `Rename it to \`${name}\`.`;
  return { root: rootFor(name), role: isOwn ? "inventor" : "usual", advice, isMiscased: true };
}

export function locateStray(loader: Loader, path: string): StrayPlace | undefined {
  const found = findByPath(loader, path) ?? findByCase(loader, path);
  if (!found) return undefined;
  // Several of these paths are right in a home folder.
  if (rootOf(found.root) !== found.root || holdsDotFiles(found.root)) return undefined;
  if (found.root === normalizePath(homedir()) || nameOf(path) === "README.md") return undefined;
  if (!sizeOf(path) || isLink(path) || isUsed(path, found.root)) return undefined;
  return { kind: "strayInstructions", path, folder: parentOf(path), ...found };
}
