// What the hosts load as instructions, taken together.
import { followImports, isProse, readPage, sizeOf } from "../model/instructions/imports.js";
import { choiceIn, entriesAt, loadedAt } from "../model/instructions/loading.js";
import type { Loader } from "../model/instructions/nodes.js";
import { filesUnder, rootOf, siteOf, type Site } from "../model/instructions/sites.js";
import { exists, realPathOf } from "../project/disk.js";
import { folderAndParents, isInside, nameOf, parentOf } from "../project/paths.js";
import { walk } from "../project/walk.js";
import { classify } from "./classify.js";
import { HOSTS } from "./hosts.js";

const LOADERS = HOSTS.flatMap(({ loader }) => loader ?? []);

/** Whether any host loads a file at the start, by whatever way. */
export function isLoaded(path: string, root: string): boolean {
  return LOADERS.some((loader) => loadedAt(loader, { folder: root, root }).has(realPathOf(path)));
}

/** Whether a file that a host loads is this one, or imports it or did. */
function leadsTo(loader: Loader, entry: string, path: string): boolean {
  if (entry === path) return true;
  const page = readPage(entry).content;
  if (!page?.text.includes("@")) return false;
  const paths = [entry, ...followImports(loader, page).map((one) => one.path)].filter(isProse);
  return paths.some((one) => readPage(one).content?.text.includes(nameOf(path)));
}

/** The files in a folder, and in the hosts' folders there. */
function filesAt(folder: string): string[] {
  const skips = (one: string): boolean => one !== folder && (parentOf(one) !== folder || !nameOf(one).startsWith("."));
  return Array.from(walk(folder, { follows: () => true, skips }), ({ path }) => path);
}

/** Only a walk finds the files below, so it is left for a file that is gone, or that takes more of a budget. */
function instructionsNear(path: string, { folder, root }: Site, oldText: string): string[] {
  const size = sizeOf(path);
  const takesMore =
    (size ?? 0) > Buffer.byteLength(oldText) &&
    LOADERS.some((loader) => loader.budget && choiceIn(loader, { folder, root }).chosen.includes(path));
  const above = [...folderAndParents(folder)].filter((one) => isInside(one, root)).flatMap(filesAt);
  const paths = size === undefined ? filesUnder(root) : [...above, ...(takesMore ? filesUnder(folder) : [])];
  return paths.filter((one) => siteOf(one)?.root === root);
}

/**
 * The files whose findings an edit can change. Instruction files hide each other and share a budget. Other prose has
 * its findings on the file that imports it, or on the setting that lists it.
 */
export function instructionsAround(path: string, oldText = ""): string[] {
  const own = siteOf(path);
  if (own) return instructionsNear(path, own, oldText);
  if (!isProse(path)) return [];
  const site = { folder: parentOf(path), root: rootOf(parentOf(path)) };
  const entries = LOADERS.flatMap((loader) => entriesAt(loader, site).filter((entry) => leadsTo(loader, entry, path)));
  // A file that is gone matches no entry of a setting any more.
  const mayBeListed = !exists(path) || entries.some((entry) => classify(entry) === undefined);
  const settings = mayBeListed ? filesAt(site.root).filter((one) => classify(one)?.kind === "settings") : [];
  return [...entries.filter((entry) => classify(entry) !== undefined), ...settings];
}
