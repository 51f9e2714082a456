// Before it lints, ESLint searches for files and asks the presets about each path. What it asked shows, at no cost,
// that a setup is sound. The log is only ever taken as proof of that: any doubt is settled by an inquiry.
import { isMainThread } from "node:worker_threads";
import { forgetDisk } from "../../project/cache.js";
import { CONFIG_FILES } from "../../project/eslint-config.js";

interface Log {
  /** The folders, configs and possible files of ours that no earlier entry of the config ignores. */
  readonly reached: Set<string>;
  /** The files that a preset's entry applies to. */
  readonly matched: Set<string>;
  /** The matched files whose config was put together, and ended with some other processor than ours. */
  readonly displaced: Set<string>;
  hasOwnProcessor: boolean;
  /** The path that ESLint is asking about. */
  current: string;
  standIn?: string;
}

function createLog(): Log {
  return { reached: new Set(), matched: new Set(), displaced: new Set(), hasOwnProcessor: false, current: "" };
}

let log = createLog();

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

export function noteMatched(path: string): void {
  log.matched.add(path);
}

/** ESLint is merging an entry of ours into a config. Until it names our processor, another may have replaced it. */
export function noteMerged(): void {
  // It does that once for each instance, and a new instance starts from the disk as it is.
  forgetDisk();
  log.displaced.add(log.current);
}

export function noteOwnProcessor(): void {
  log.displaced.delete(log.current);
  log.hasOwnProcessor = true;
}

/** Whether this file carries the ESLint config's findings: the first one linted does, if the preset misses the config. */
export function isStandIn(path: string, cwd: string): boolean {
  const isMissed = (name: string): boolean => log.reached.has(`${cwd}/${name}`) && !log.matched.has(`${cwd}/${name}`);
  if (log.standIn === undefined && CONFIG_FILES.some(isMissed)) log.standIn = path;
  return log.standIn === path;
}

export interface Search {
  readonly reached: ReadonlySet<string>;
  readonly matched: ReadonlySet<string>;
  readonly keepsOurProcessor: boolean;
}

/** Absent in a worker of `--concurrency`, which hears only of the files that it is given. */
export function lastSearch(): Search | undefined {
  const { reached, matched, displaced, hasOwnProcessor } = log;
  return isMainThread ? { reached, matched, keepsOurProcessor: hasOwnProcessor && displaced.size === 0 } : undefined;
}
