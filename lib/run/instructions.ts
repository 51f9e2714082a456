// What the hosts load as instructions, taken together.
import { followImports, isProse, readPage, sizeOf } from "../model/instructions/imports.js";
import { choiceIn, entriesAt, loadedAt } from "../model/instructions/loading.js";
import type { Loader } from "../model/instructions/nodes.js";
import { foldersDownTo, rootOf, siteOf, type Site } from "../model/instructions/sites.js";
import { SKILL_FILE } from "../model/skills/places.js";
import { exists, realPathOf } from "../project/disk.js";
import { folderAndParents, isInside, nameOf, parentOf } from "../project/paths.js";
import { walkPaths } from "../project/walk.js";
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
  return walkPaths(folder, { follows: () => true, skips });
}

/** A folder, with a test for the files under it. */
interface Reach {
  readonly folder: string;
  readonly includes: (path: string) => boolean;
}

/**
 * The instruction files further off that an edit to one can harm: any if it is gone, and if it has grown, those that
 * are now over a budget. `top` is that of the repository.
 */
export function farReachOf(path: string, oldText = "", top?: string): Reach | undefined {
  const [site, size] = [siteOf(path), sizeOf(path)];
  if (!site) return undefined;
  if (size === undefined) return { folder: site.root, includes: (one) => siteOf(one)?.root === site.root };
  const loaders = LOADERS.filter((loader) => loader.budget && choiceIn(loader, site).chosen.includes(path));
  if (loaders.length === 0 || size <= Buffer.byteLength(oldText)) return undefined;
  const isOverBudget = ({ folder }: Partial<Site> = {}): boolean =>
    folder !== undefined &&
    loaders.some((loader) => {
      const sizes = entriesAt(loader, { folder, root: top ?? site.root }).map((one) => sizeOf(one) ?? 0);
      return sizes.reduce((sum, bytes) => sum + bytes, 0) > (loader.budget?.bytesIn(folder) ?? Infinity);
    });
  return { folder: site.folder, includes: (one) => isOverBudget(siteOf(one)) };
}

/**
 * The files nearby whose findings an edit can change. Instruction files hide each other. Other prose has its findings on
 * the file that imports it, on the setting that lists it, or once it is gone on the skill that it was part of.
 */
export function instructionsAround(path: string): string[] {
  const own = siteOf(path);
  if (own) {
    const above = [...folderAndParents(own.folder)].filter((one) => isInside(one, own.root));
    return above.flatMap(filesAt).filter((one) => siteOf(one)?.root === own.root);
  }
  if (!isProse(path)) return [];
  const site = { folder: parentOf(path), root: rootOf(parentOf(path)) };
  const entries = LOADERS.flatMap((loader) => entriesAt(loader, site).filter((entry) => leadsTo(loader, entry, path)));
  // A file that is gone matches no entry of a setting any more.
  const mayBeListed = !exists(path) || entries.some((entry) => classify(entry) === undefined);
  const settings = mayBeListed ? filesAt(site.root).filter((one) => classify(one)?.kind === "settings") : [];
  const skills = exists(path) ? [] : foldersDownTo(site.folder, site.root).map((one) => `${one}/${SKILL_FILE}`);
  const linking = [...entries, ...skills.filter((one) => exists(one))];
  return [...linking.filter((one) => classify(one) !== undefined), ...settings];
}
