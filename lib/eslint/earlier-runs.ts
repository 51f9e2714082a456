// What ESLint keeps of earlier runs must not make this one pass.
import { cacheKeyOf, refuseCachedResults, refuseSuppressions } from "./internals.js";
import { isOurs } from "./processors/shared.js";
import { settingsIn } from "./settings.js";
import { saysUnchecked } from "./unchecked.js";

/** ESLint's cache knows a file's own text and its config, but our verdicts also rest on siblings. */
export const NEVER_CACHED = cacheKeyOf(Math.random);

let isDistrusted = false;

export function distrustEarlierRuns(): void {
  if (isDistrusted) return;
  isDistrusted = true;
  // What a stand-in carries may have been put right in a file that the cache does not know.
  refuseCachedResults(({ messages }, { settings = {} }) => "cacheKey" in settingsIn(settings) || messages.some(isOurs));
  refuseSuppressions((message) => isOurs(message) && saysUnchecked(message));
}
