// Which instruction files a host loads, by its table.
import type { Range } from "../../../parsers/tree.js";
import { exists, readText, realPathOf } from "../../project/disk.js";
import { parentOf, relativeTo } from "../../project/paths.js";
import { findExactly, findInAnyCase, followImports, readPage, sizeOf } from "./imports.js";
import type { Instructions, Loader, Page } from "./nodes.js";
import { foldersDownTo, repositoryOf, siteOf, type Site } from "./sites.js";

function groupsIn({ choices, ignoresCase }: Loader, folder: string, root: string): string[][] {
  const find = ignoresCase ? findInAnyCase : findExactly;
  return choices(root).map((names) =>
    names.flatMap((name) => find(folder, name) ?? []).filter((path) => sizeOf(path) !== undefined),
  );
}

/** Whether a file that is chosen keeps the later choices from loading. */
export function hidesOthers(loader: Loader, path: string, root: string): boolean {
  return !loader.isBlank?.(readPage(path).content?.text ?? "") && !loader.excludes?.(path, root);
}

/** `hidden` are the files that the chosen ones, or those of the project's folder, keep from loading. */
export function choiceIn(loader: Loader, { folder, root }: Site): { chosen: string[]; hidden: string[] } {
  const groups = groupsIn(loader, folder, root);
  const above = loader.hidesBelow ? groupsIn(loader, root, root) : [];
  const hides = (path: string): boolean => hidesOthers(loader, path, root);
  const last = groups.findIndex((paths, index) => paths.some(hides) || above[index]?.some(hides));
  const end = last === -1 ? groups.length : last + 1;
  return { chosen: groups.slice(0, end).flat(), hidden: groups.slice(end).flat() };
}

/** The files that load by their place or by a setting when the host works in a folder. */
export function entriesAt(loader: Loader, { folder, root }: Site): string[] {
  const chosen = foldersDownTo(folder, root).flatMap((one) => choiceIn(loader, { folder: one, root }).chosen);
  return [...chosen, ...(loader.listed?.(root) ?? [])].filter((path) => !loader.excludes?.(path, root));
}

/** All that loads when the host works in a folder, by its real path, with the number of imports that lead to it. */
export function loadedAt(loader: Loader, site: Site, edited?: Page): Map<string, number> {
  const entries = entriesAt(loader, site);
  const imported = entries.flatMap((path) => {
    const page = path === edited?.path ? edited : readPage(path).content;
    return page ? followImports(loader, page) : [];
  });
  const nearestLast = [...imported.sort((a, b) => b.depth - a.depth), ...entries.map((path) => ({ path, depth: 0 }))];
  return new Map(nearestLast.map(({ path, depth }) => [realPathOf(path), depth]));
}

/** The text that takes from the budget before a folder's own does. */
export function textAbove(loader: Loader, { folder, root }: Site): string {
  const folders = foldersDownTo(parentOf(folder), repositoryOf(root) ?? root);
  const paths = folders.flatMap((one) => choiceIn(loader, { folder: one, root }).chosen);
  return paths.map((path) => readText(path).content ?? "").join("");
}

export function instructionsOf(loader: Loader, page: Page, loads: Instructions["loads"], depth = 0): Instructions {
  const bytes = Buffer.byteLength(page.hasBom ? `\uFEFF${page.text}` : page.text);
  const imports = loads === "never" ? [] : followImports(loader, page, depth);
  return { type: "Instructions", path: page.path, loads, bytes, imports, loader, page };
}

function withinBudget(node: Instructions, site: Site): Instructions {
  const budget = node.loader.budget?.bytesIn(site.folder);
  if (budget === undefined) return node;
  const keptBytes = Math.max(0, budget - Buffer.byteLength(textAbove(node.loader, site)));
  return node.bytes > keptBytes ? { ...node, keptBytes } : node;
}

/** The node of a file that never loads. */
export function unloaded(loader: Loader, page: Page, site: Site): Instructions {
  const { root } = site;
  const { chosen, hidden } = choiceIn(loader, site);
  const candidates = [...choiceIn(loader, { folder: root, root }).chosen, ...chosen];
  const hider = candidates.findLast((path) => hidesOthers(loader, path, root));
  const cause =
    hider && hidden.includes(page.path) ? `\`${relativeTo(root, hider)}\` takes its place` : "nothing imports it";
  const offBecause = loader.excludes?.(page.path, root) ? "a setting excludes it" : cause;
  return { ...instructionsOf(loader, page, "never"), offBecause };
}

export function readInstructions(loader: Loader, file: Site & Page): Instructions {
  const { path, folder, root } = file;
  // A file that is not saved yet hides nothing, and is judged as if it loaded.
  if (exists(path) && !entriesAt(loader, file).includes(path)) {
    const depth = loadedAt(loader, file).get(realPathOf(path));
    return depth ? instructionsOf(loader, file, "imported", depth) : unloaded(loader, file, file);
  }
  const isAtStart = folder === root || loader.listed?.(root).includes(path);
  return withinBudget(instructionsOf(loader, file, isAtStart ? "start" : "later"), file);
}

/** The nodes of the files that an entry of a setting lists, less those that are linted by themselves. */
export function readListed(loader: Loader, root: string, paths: readonly string[], listedAt: Range): Instructions[] {
  const pages = paths.flatMap((path) => (siteOf(path) ? [] : (readPage(path).content ?? [])));
  return pages.map((page) =>
    withinBudget({ ...instructionsOf(loader, page, "start"), listedAt }, { folder: root, root }),
  );
}
