// Before it lints, ESLint searches for files and asks the presets about each path. What it asked shows, at no cost,
// that a setup is sound. Any doubt is settled by an inquiry.
import { forgetDisk, forgetDiskAfterLint } from "../../project/cache.js";
import { readFlags, sharedWithThisWorker, shareWithWorkers, type Flags } from "../internals.js";

export interface Search {
  readonly flags: Flags;
  /** The ESLint config, and the folders and possible files of ours that no earlier entry of the config ignores. */
  readonly reached: Set<string>;
  /** The possible files of ours, and links to folders, that the config as a whole does not ignore. */
  readonly admitted: Set<string>;
  /** The files that a preset's entry applies to. */
  readonly matched: Set<string>;
  /** The matched files whose config was put together, and ended with some other processor than ours. */
  readonly displaced: Set<string>;
  hasOwnProcessor: boolean;
  /** The preset has kept the search from a file or folder that ESLint would have crashed on. */
  hasUnreadable: boolean;
  /** The path that ESLint is asking about. */
  current: string;
  standIn?: string;
  /** Set by the thread that has the stand-in. */
  readonly hasStandIn: Int32Array;
}

function createLog(): Search {
  return {
    flags: readFlags(),
    reached: new Set(),
    admitted: new Set(),
    matched: new Set(),
    displaced: new Set(),
    hasOwnProcessor: false,
    hasUnreadable: false,
    current: "",
    hasStandIn: new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)),
  };
}

/** A worker of `--concurrency` hears only of the files that it is given, but starts with a copy of the finished log. */
const inherited = sharedWithThisWorker() as Search | undefined;
let log = createLog();

export function lastSearch(): Search {
  return inherited ?? log;
}

export function noteFolder(path: string): void {
  log.reached.add(path);
}

export function noteFile(path: string): void {
  // An ESLint instance asks each preset about a file once, so this is another instance, perhaps with another config.
  if (path !== log.current && log.reached.has(path)) {
    log = createLog();
    forgetDisk();
  }
  log.reached.add(path);
  log.current = path;
}

/** Even a search that comes upon no file of ours has its flags to hand on. */
export function shareLog(): void {
  shareWithWorkers(log);
}

export function noteAdmitted(path: string): void {
  log.admitted.add(path);
}

export function noteUnreadable(): void {
  log.hasUnreadable = true;
}

export function noteMatched(path: string): void {
  log.matched.add(path);
}

/** ESLint is merging an entry of ours into a config. Until it names our processor, another may have replaced it. */
export function noteMerged(): void {
  // A new instance does that before it lints, and starts from the disk as it is.
  forgetDiskAfterLint();
  log.displaced.add(log.current);
}

export function noteOwnProcessor(): void {
  log.displaced.delete(log.current);
  log.hasOwnProcessor = true;
}

export function keepsOurProcessor({ hasOwnProcessor, displaced }: Search): boolean {
  return hasOwnProcessor && displaced.size === 0;
}
