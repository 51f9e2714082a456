// What a host may read, and git cannot show.
import { isRepository, realPathOf } from "../../project/disk.js";
import { folderAndParents, parentOf, relativeTo } from "../../project/paths.js";
import type { Target } from "../targets.js";
import { listTree } from "./git.js";
import { changedPaths, listWorkingTree, toTree, type Tree } from "./working-tree.js";

/** Whether a checked-out submodule is just what the commit says. */
function isAsCommitted(top: string, path: string, before: Tree, after: Tree): boolean {
  const [folder, id] = [`${top}/${path}`, before.get(path)?.id];
  if (!id || id !== after.get(path)?.id) return false;
  const committed = toTree(listTree(folder, id));
  return changedPaths(committed, listWorkingTree(folder, id, committed)).length === 0;
}

/** Those behind a link that leaves the repository, and those in a submodule that has changed. */
export function findOutside(top: string, files: readonly Target[], before: Tree, after: Tree): string[] {
  const isKnown = new Map([[top, true]]);
  return files.flatMap(({ place }) => {
    const path = relativeTo(top, place.path);
    // A file that git ignores, such as one's own settings, is no part of a change.
    if (![...folderAndParents(path)].some((step) => after.has(step))) return [];
    const steps = [...folderAndParents(parentOf(realPathOf(place.path)))];
    const holder = steps.includes(top) ? steps.find((step) => step === top || isRepository(step)) : undefined;
    if (holder === undefined) return path;
    if (!isKnown.has(holder)) isKnown.set(holder, isAsCommitted(top, relativeTo(top, holder), before, after));
    return isKnown.get(holder) ? [] : path;
  });
}
