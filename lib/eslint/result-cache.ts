// ESLint's cache knows a file's own text and its config, but our verdicts also rest on siblings. So our files are linted
// afresh, and the cache of every other file is left alone.
import { createRequire } from "node:module";
import type { ESLint } from "eslint";
import { isOurs } from "./processors/shared.js";
import { NAMESPACE, type Settings } from "./settings.js";

interface Config {
  readonly settings?: Partial<Record<string, Settings>>;
}

interface ResultCache {
  getCachedLintResults?: (this: ResultCache, path: string, config: Config) => ESLint.LintResult | null;
}

const RESULT_CACHE_MODULE = /[\\/]lib[\\/]cli-engine[\\/]lint-result-cache\.js$/u;
const bypassed = new WeakSet<ResultCache>();

/**
 * An instance hashes a config only once, and on its later runs calls no code of a plugin before it reuses a result. It
 * offers no way to opt out of that, so its look-up is wrapped.
 */
export function bypassStaleResults(): void {
  for (const [path, module] of Object.entries(createRequire(import.meta.url).cache)) {
    if (!RESULT_CACHE_MODULE.test(path)) continue;
    const { prototype = {} } = module?.exports as { prototype?: ResultCache };
    const lookUp = prototype.getCachedLintResults;
    if (!lookUp || bypassed.has(prototype)) continue;
    bypassed.add(prototype);
    prototype.getCachedLintResults = function (file, config) {
      const result = config.settings?.[NAMESPACE]?.cacheKey ? null : lookUp.call(this, file, config);
      // What a stand-in carries may have been put right in a file that the cache does not know.
      return result?.messages.some(isOurs) ? null : result;
    };
  }
}

/** A setting that never serializes the same way twice, so that no config of ours has the hash of a cached result. */
export const NEVER_CACHED = {
  toJSON(): number {
    bypassStaleResults();
    return Math.random();
  },
};
