// What ESLint keeps of earlier runs must not make this one pass.
import { ABOUT_THE_RUN } from "../../rules/presets.js";
import { cacheKeyOf, refuseCachedResults, refuseSuppressions } from "./internals.js";
import { isOurs } from "./processors/shared.js";
import { settingsIn } from "./settings.js";

/** ESLint's cache knows a file's own text and its config, but our verdicts also rest on siblings. */
export const NEVER_CACHED = cacheKeyOf(Math.random);

let isDistrusted = false;

export function distrustEarlierRuns(): void {
  if (isDistrusted) return;
  isDistrusted = true;
  // What a stand-in carries may have been put right in a file that the cache does not know.
  refuseCachedResults(({ messages }, { settings = {} }) => "cacheKey" in settingsIn(settings) || messages.some(isOurs));
  // A record that files go unchecked would stand for all their later faults.
  refuseSuppressions(
    (message) => isOurs(message) && ABOUT_THE_RUN.some((name) => message.ruleId?.endsWith(`/${name}`)),
  );
}
