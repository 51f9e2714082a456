// The one cache. What is known about the disk holds for one run, so that all files of a run are judged against the same
// siblings. After that, a fact holds only if it has a stamp and the stamp is unchanged.

/** ESLint does not say when a run ends. A pause this long is taken for that. */
const PAUSE_MS = 900;

interface Run {
  readonly lintedPaths: Set<string>;
  last?: { readonly path: string; readonly text: string };
  expiry: number;
}

let run: Run = { lintedPaths: new Set(), expiry: 0 };

export function forgetDisk(): void {
  run = { lintedPaths: new Set(), expiry: performance.now() + PAUSE_MS };
}

/** Call this wherever ESLint hands control to us. */
export function forgetDiskAfterPause(): void {
  if (performance.now() > run.expiry) forgetDisk();
}

/** Keeps what a search for files has learnt, as long as none of them has been linted. */
export function forgetDiskAfterLint(): void {
  if (run.lintedPaths.size > 0) forgetDisk();
}

/**
 * A run goes from one new file to the next, so a file that comes again starts another. An edit to the file just linted,
 * by a keystroke or a pass of `--fix`, neither ends the run nor prolongs it.
 */
export function noteLint(path: string, text: string): void {
  forgetDiskAfterPause();
  const isEdit = run.last?.path === path && run.last.text !== text;
  if (!isEdit && run.lintedPaths.has(path)) forgetDisk();
  if (!isEdit) run.expiry = performance.now() + PAUSE_MS;
  run.lintedPaths.add(path);
  run.last = { path, text };
}

/** Caches a function of the disk. `stampOf` is a cheap sign of change, such as a file's size and time. */
export function remember<Result>(
  compute: (key: string) => Result,
  stampOf?: (key: string) => string,
): (key: string) => Result {
  const facts = new Map<string, { result: Result; stamp?: string; run: Run }>();
  return (key) => {
    const known = facts.get(key);
    if (known?.run === run) return known.result;
    const stamp = stampOf?.(key);
    const result = stamp !== undefined && known?.stamp === stamp ? known.result : compute(key);
    facts.set(key, { result, stamp, run });
    // Time spent on a slow disk is no pause.
    run.expiry = performance.now() + PAUSE_MS;
    return result;
  };
}

/** Computes something once for an object that does not change, such as an opened file. */
export function derive<Key extends object, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => {
    const known = results.get(key);
    if (known !== undefined || results.has(key)) return known as Result;
    const result = compute(key);
    results.set(key, result);
    return result;
  };
}
