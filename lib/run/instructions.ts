// What the hosts load as instructions, taken together.
import { followImports, isProse, readPage } from "../model/instructions/imports.js";
import { entriesAt, loadedAt } from "../model/instructions/loading.js";
import type { Loader } from "../model/instructions/nodes.js";
import { filesUnder, rootOf, siteOf } from "../model/instructions/sites.js";
import { realPathOf } from "../project/disk.js";
import { nameOf, parentOf } from "../project/paths.js";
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

/**
 * The files whose findings an edit can change. Instruction files hide each other and share a budget. Other prose has
 * its findings on the file that imports it, or on the setting that lists it.
 */
export function instructionsAround(path: string): string[] {
  const own = siteOf(path);
  if (own) return filesUnder(own.root).filter((one) => siteOf(one)?.root === own.root);
  if (!isProse(path)) return [];
  const site = { folder: parentOf(path), root: rootOf(parentOf(path)) };
  const entries = LOADERS.flatMap((loader) => entriesAt(loader, site).filter((entry) => leadsTo(loader, entry, path)));
  const isListed = entries.some((entry) => classify(entry) === undefined);
  const settings = isListed ? filesUnder(site.root).filter((one) => classify(one)?.kind === "settings") : [];
  return [...entries.filter((entry) => classify(entry) !== undefined), ...settings];
}
