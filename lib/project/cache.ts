/** How long a fact about the disk is trusted. An editor must see a sibling's change within two seconds. */
const LIFETIME_MS = 900;

interface Cache {
  readonly values: Map<string, unknown>;
  readonly isCostly: boolean;
}

const caches: Cache[] = [];
const knownConfigs = new WeakSet<object>();
const lintedPaths = new Set<string>();
let expiry = 0;

export function forgetDisk(): void {
  for (const { values } of caches) values.clear();
  lintedPaths.clear();
  expiry = performance.now() + LIFETIME_MS;
}

/** Call this wherever ESLint hands control to us. */
export function forgetDiskIfStale(): void {
  if (performance.now() > expiry) forgetDisk();
}

/** Decides what is still known about the disk as a file is about to be linted under a config. */
export function noteLint(path: string, config: object): void {
  forgetDiskIfStale();
  // One new file after another is a run through the project, which keeps one view of it however long it takes.
  if (!lintedPaths.has(path)) expiry = performance.now() + LIFETIME_MS;
  lintedPaths.add(path);

  // A new config means a new ESLint instance, which starts from the disk as it is. Editors make one per keystroke, so
  // what is costly to gather lives out its time.
  if (knownConfigs.has(config)) return;
  knownConfigs.add(config);
  for (const { values, isCostly } of caches) if (!isCostly) values.clear();
}

/** Caches a function of the disk. */
export function remember<Result>(compute: (key: string) => Result, { isCostly = false } = {}): (key: string) => Result {
  const values = new Map<string, Result>();
  caches.push({ values, isCostly });
  return (key) => {
    const known = values.get(key);
    if (known !== undefined || values.has(key)) return known as Result;
    const timeLeft = isCostly ? expiry - performance.now() : 0;
    const result = compute(key);
    values.set(key, result);
    // The clock stands still while costly work runs, or on a slow disk its result would expire as it arrived.
    if (isCostly) expiry = performance.now() + timeLeft;
    return result;
  };
}
