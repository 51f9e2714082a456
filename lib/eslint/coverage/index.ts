import type { Located } from "../../hosts/classify.js";
import { scan } from "../../hosts/scan.js";
import { locationOf, realPathOf } from "../../project/disk.js";
import { configFilesAbove } from "../../project/eslint-config.js";
import { isInside } from "../../project/paths.js";
import type { Settings } from "../settings.js";
import type { Coverage, Hidden } from "./causes.js";
import { lastSearch, type Search } from "./search-log.js";
import { findVerdicts, groupOf, type Candidate, type Setup, type Verdict } from "./verdicts.js";

function once<Result>(compute: () => Result): () => Result {
  let result: Result | undefined;
  return () => (result ??= compute());
}

function findCandidates({ root, ownFolders }: Setup, skips?: (folder: string) => boolean): Candidate[] {
  const realRoot = realPathOf(root);
  return [...scan(root, ownFolders, skips)].flatMap(({ place, problem, isBehindLink }) => {
    if (problem !== undefined || !place.type.counts) return [];
    if (!isBehindLink) return { place, real: place.path };
    const real = locationOf(place.path);
    return { place, real: isInside(real, realRoot) ? root + real.slice(realRoot.length) : real };
  });
}

/** Under a config that has the preset, a folder that the search did not ask about is ignored. */
function isIgnored(folder: string, { reached }: Search): boolean {
  return !reached.has(folder) && reached.has(configFilesAbove(folder)[0] ?? "");
}

/** Whether the search took up every file, or passed over one only among others of its kind that it took up. */
function isSound(candidates: readonly Candidate[], { reached, matched, keepsOurProcessor }: Search): boolean {
  const checkedGroups = new Set(candidates.filter(({ real }) => matched.has(real)).map(groupOf));
  const isIgnoredAlone = (candidate: Candidate): boolean =>
    candidate.real === candidate.place.path && !reached.has(candidate.real) && checkedGroups.has(groupOf(candidate));
  return (
    (keepsOurProcessor || candidates.length === 0) &&
    candidates.every((candidate) => matched.has(candidate.real) || isIgnoredAlone(candidate))
  );
}

/** `kinds` are those that the presets in use cover. Any other file is taken as it lies on the disk. */
export function coverageOf(setup: Setup, kinds: Settings["kinds"] = {}): Coverage {
  const search = lastSearch();
  const isCovered = ({ place }: Candidate): boolean => place.type.id in kinds;
  const withinSearch = once(() => (search ? findCandidates(setup, (folder) => isIgnored(folder, search)) : []));
  const wasChecked = ({ real }: Candidate): boolean => search?.matched.has(real) ?? false;

  const verdicts = once((): (Candidate & { verdict: Verdict })[] => {
    const candidates = findCandidates(setup);
    const doubtful = candidates.filter((one) => isCovered(one) && !(search?.keepsOurProcessor && wasChecked(one)));
    const found = new Map(findVerdicts(doubtful, setup).map((verdict, index) => [doubtful[index], verdict]));
    return candidates.map((candidate) => ({ ...candidate, verdict: found.get(candidate) ?? "checked" }));
  });

  function findHidden(): Hidden[] {
    if (search && isSound(withinSearch().filter(isCovered), search)) return [];
    const checkedGroups = new Set(verdicts().flatMap((file) => (file.verdict === "checked" ? groupOf(file) : [])));
    return verdicts().flatMap((file) => {
      const { place, verdict: cause } = file;
      if (typeof cause === "string") return [];
      return cause.type === "hiddenByIgnores" && checkedGroups.has(groupOf(file)) ? [] : { place, cause };
    });
  }

  function includes(test: (place: Located) => boolean): boolean {
    return (
      withinSearch().some((candidate) => test(candidate.place) && wasChecked(candidate)) ||
      verdicts().some(({ place, verdict }) => test(place) && verdict !== "leftOut")
    );
  }

  return { findHidden, includes };
}
