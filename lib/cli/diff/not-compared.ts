// A change that has no rank, or a file whose change is not known.
import { remember } from "../../project/cache.js";
import { isRepository, realPathOf } from "../../project/disk.js";
import { folderAndParents, parentOf, relativeTo } from "../../project/paths.js";
import type { Target } from "../search.js";
import { listTree } from "./git.js";
import type { Difference } from "./keys.js";
import { changedPaths, listWorkingTree, toTree, type Tree } from "./working-tree.js";

export type Reason = "keys" | "order" | "prompt" | "syntax" | "file" | "unreadable" | "overLimit" | "outside";

export interface NotCompared {
  readonly file: string;
  readonly reasons: readonly Reason[];
  /** Dotted, and safe to print. */
  readonly keys: readonly string[];
}

const NAME = /^\$?[A-Za-z_][\w.-]{0,47}$/u;
const MANY_DIGITS = /\d.*\d.*\d/u;

/** A key may be a command, a URL or a token, so only one that reads as a name is shown. */
function showKey(key: string): string {
  return NAME.test(key) && !MANY_DIGITS.test(key) ? key : "…";
}

export function wholeFile(file: string, reason: Reason): NotCompared {
  return { file, reasons: [reason], keys: [] };
}

export function fromDifferences(file: string, differences: readonly Difference[]): NotCompared {
  const reasons = new Set(differences.map(({ side }): Reason => (side === "order" ? "order" : "keys")));
  const keys = new Set(differences.map(({ path }) => path.map(showKey).join(".")).filter(Boolean));
  return { file, reasons: [...reasons], keys: [...keys] };
}

/** Whether a checked-out submodule is just what the commit says. */
function isAsCommitted(top: string, path: string, before: Tree, after: Tree): boolean {
  const [folder, id] = [`${top}/${path}`, before.get(path)?.id];
  if (!id || id !== after.get(path)?.id) return false;
  const committed = toTree(listTree(folder, id));
  return changedPaths(committed, listWorkingTree(folder, id, committed)).length === 0;
}

/** The files that git cannot show: those behind a link that leaves the repository, or in a changed submodule. */
export function findOutside(top: string, files: readonly Target[], before: Tree, after: Tree): string[] {
  const isKnown = remember((holder) => holder === top || isAsCommitted(top, relativeTo(top, holder), before, after));
  return files.flatMap(({ place }) => {
    const path = relativeTo(top, place.path);
    // A file that git ignores, such as one's own settings, is no part of a change.
    if (![...folderAndParents(path)].some((step) => after.has(step))) return [];
    const steps = [...folderAndParents(parentOf(realPathOf(place.path)))];
    const holder = steps.includes(top) ? steps.find((step) => step === top || isRepository(step)) : undefined;
    return holder !== undefined && isKnown(holder) ? [] : path;
  });
}
