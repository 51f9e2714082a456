/** How long a fact about the disk is trusted. An editor must see a sibling's change within two seconds. */
const LIFETIME_MS = 900;

interface Cache {
  readonly values: Map<string, unknown>;
  readonly isCostly: boolean;
}

const caches: Cache[] = [];
const knownConfigs = new WeakSet<object>();
let expiry = 0;

export function forgetDisk(): void {
  for (const { values } of caches) values.clear();
  expiry = performance.now() + LIFETIME_MS;
}

/**
 * A config object that we have not met means a new ESLint instance, and so a new run, which starts from the disk as it
 * is. Editors make one per keystroke, so what is costly to gather lives out its time.
 */
export function noteConfig(config: object): void {
  if (knownConfigs.has(config)) return;
  knownConfigs.add(config);
  for (const { values, isCostly } of caches) if (!isCostly) values.clear();
}

/** Caches a function of the disk. */
export function remember<Result>(compute: (key: string) => Result, { isCostly = false } = {}): (key: string) => Result {
  const values = new Map<string, Result>();
  caches.push({ values, isCostly });
  return (key) => {
    const start = performance.now();
    if (start > expiry) forgetDisk();
    if (values.has(key)) return values.get(key) as Result;
    // The clock stands still while costly work runs, or on a slow disk its result would expire as it arrived.
    const timeLeft = expiry - start;
    if (isCostly) expiry = Infinity;
    try {
      const result = compute(key);
      values.set(key, result);
      return result;
    } finally {
      if (isCostly) expiry = performance.now() + timeLeft;
    }
  };
}
