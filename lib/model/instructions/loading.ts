// Which instruction files a host loads, by its table.
import type { Value } from "../../../parsers/tree.js";
import { exists, readText, realPathOf } from "../../project/disk.js";
import { folderAndParents, isInside, parentOf, relativeTo } from "../../project/paths.js";
import { spellingOnDisk } from "../../project/spelling.js";
import type { Place } from "../place.js";
import { findExactly, followImports, readPage, sizeOf } from "./imports.js";
import type { Instructions, Loader, Page } from "./nodes.js";
import { repositoryOf, siteOf, type Site } from "./sites.js";

interface Choice {
  readonly chosen: readonly string[];
  /** The files that the chosen ones, or those of the project's folder, keep from loading. */
  readonly hidden: readonly string[];
}

export function isEmpty(path: string): boolean {
  return readPage(path).content?.text.trim() === "";
}

function groupsIn(loader: Loader, { folder, root }: Site): string[][] {
  return loader.choices(root).map((names) =>
    names.flatMap((name) => {
      const path = loader.ignoresCase ? spellingOnDisk(folder, name) : findExactly(folder, name);
      return path !== undefined && sizeOf(path) !== undefined ? path : [];
    }),
  );
}

function firstTaken(loader: Loader, groups: readonly (readonly string[])[]): number {
  const index = groups.findIndex((paths) => paths.some((path) => !loader.emptyHidesNothing || !isEmpty(path)));
  return index === -1 ? groups.length : index;
}

export function choiceIn(loader: Loader, site: Site): Choice {
  const groups = groupsIn(loader, site);
  const above = loader.hidesBelow ? groupsIn(loader, { folder: site.root, root: site.root }) : [];
  const end = Math.min(...[groups, above].flatMap((some) => (some.length > 0 ? firstTaken(loader, some) : []))) + 1;
  return { chosen: groups.slice(0, end).flat(), hidden: groups.slice(end).flat() };
}

/** From the top down. */
function foldersDownTo(folder: string, top: string): string[] {
  return [...folderAndParents(folder)].filter((one) => isInside(one, top)).reverse();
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

function chosenAbove(loader: Loader, { folder, root }: Site): string[] {
  const above = foldersDownTo(parentOf(folder), repositoryOf(root) ?? root);
  return above.flatMap((one) => choiceIn(loader, { folder: one, root }).chosen);
}

/** How many bytes the files of the folders above leave for this one's. */
function budgetLeft(loader: Loader, site: Site): number {
  if (!loader.budget) return Infinity;
  const sizes = chosenAbove(loader, site).map((path) => sizeOf(path) ?? 0);
  return Math.max(0, loader.budget.bytesIn(site.folder) - sizes.reduce((sum, size) => sum + size, 0));
}

/** Whether a file of the folders above already loses text to the budget. */
export function isCutAbove(loader: Loader, site: Site): boolean {
  return chosenAbove(loader, site).some((path) => {
    const bytes = Buffer.byteLength(readText(path).content?.trimEnd() ?? "");
    return bytes > budgetLeft(loader, { folder: parentOf(path), root: site.root });
  });
}

export function instructionsOf(loader: Loader, page: Page, loads: Instructions["loads"], depth = 0): Instructions {
  const bytes = Buffer.byteLength(page.hasBom ? `\uFEFF${page.text}` : page.text);
  const imports = loads === "never" ? [] : followImports(loader, page, depth);
  return { type: "Instructions", path: page.path, loads, bytes, imports, loader, page };
}

function withinBudget(node: Instructions, site: Site): Instructions {
  const keptBytes = budgetLeft(node.loader, site);
  return node.bytes > keptBytes ? { ...node, keptBytes } : node;
}

function whyNever(loader: Loader, { path, folder, root }: Place): string {
  if (loader.excludes?.(path, root)) return "a setting excludes it";
  const { chosen, hidden } = choiceIn(loader, { folder, root });
  const hider = chosen.at(-1) ?? choiceIn(loader, { folder: root, root }).chosen.at(-1);
  return hider !== undefined && hidden.includes(path)
    ? `\`${relativeTo(root, hider)}\` takes its place`
    : "nothing imports it";
}

export function readInstructions(loader: Loader, file: Place & Page): Instructions {
  const { path, folder, root, text, hasBom, markdown } = file;
  const page = { path, text, hasBom, markdown };
  // A file that is not saved yet hides nothing, and is judged as if it loaded.
  if (exists(path) && !entriesAt(loader, file).includes(path)) {
    const depth = loadedAt(loader, file).get(realPathOf(path));
    if (depth) return instructionsOf(loader, page, "imported", depth);
    return { ...instructionsOf(loader, page, "never"), offBecause: whyNever(loader, file) };
  }
  const isAtStart = folder === root || loader.listed?.(root).includes(path);
  return withinBudget(instructionsOf(loader, page, isAtStart ? "start" : "later"), file);
}

/** The nodes of the files that an entry of a setting lists, less those that are linted by themselves. */
export function* readListed(
  loader: Loader,
  { root }: Site,
  paths: readonly string[],
  { range }: Value,
): Generator<Instructions> {
  for (const path of paths) {
    const page = siteOf(path) ? undefined : readPage(path).content;
    if (page) yield { ...withinBudget(instructionsOf(loader, page, "start"), { folder: root, root }), listedAt: range };
  }
}
