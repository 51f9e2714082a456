// What is known about the disk is kept for one run, so that all files of a run are judged against the same siblings.

/** ESLint does not say when a run ends. A pause this long is taken for that. */
const PAUSE_MS = 900;

interface View {
  readonly facts: Map<object, Map<string, unknown>>;
  readonly lintedPaths: Set<string>;
  last?: { readonly path: string; readonly text: string };
  expiry: number;
}

function createView(): View {
  return { facts: new Map(), lintedPaths: new Set(), expiry: performance.now() + PAUSE_MS };
}

let view = createView();

export function forgetDisk(): void {
  view = createView();
}

/** Call this wherever ESLint hands control to us. */
export function forgetDiskAfterPause(): void {
  if (performance.now() > view.expiry) forgetDisk();
}

/**
 * A run goes from one new file to the next, so a file that comes again starts another. An edit to the file just linted,
 * by a keystroke or a pass of `--fix`, neither ends the run nor prolongs it.
 */
export function noteLint(path: string, text: string): void {
  forgetDiskAfterPause();
  const isEdit = view.last?.path === path && view.last.text !== text;
  if (!isEdit && view.lintedPaths.has(path)) forgetDisk();
  if (!isEdit) view.expiry = performance.now() + PAUSE_MS;
  view.lintedPaths.add(path);
  view.last = { path, text };
}

/** Caches a function of the disk. */
export function remember<Result>(compute: (key: string) => Result): (key: string) => Result {
  return (key) => {
    const results = view.facts.get(compute) ?? new Map<string, unknown>();
    if (results.has(key)) return results.get(key) as Result;
    const result = compute(key);
    view.facts.set(compute, (view.facts.get(compute) ?? results).set(key, result));
    // Time spent on a slow disk is no pause.
    view.expiry = performance.now() + PAUSE_MS;
    return result;
  };
}
