import type { Located } from "../../hosts/classify.js";
import { scan } from "../../hosts/scan.js";
import type { Folders } from "../../hosts/shared/host.js";
import { locationOf, realPathOf } from "../../project/disk.js";
import { configFilesAbove } from "../../project/eslint-config.js";
import { isInside, normalizePath, parentOf } from "../../project/paths.js";
import type { Settings } from "../settings.js";
import type { Coverage, Hidden } from "./causes.js";
import { keepsOurProcessor, lastSearch, missesConfig, type Search } from "./search-log.js";
import { findVerdicts, groupOf, type Candidate, type Setup, type Verdict } from "./verdicts.js";

function once<Result>(compute: () => Result): () => Result {
  let result: Result | undefined;
  return () => (result ??= compute());
}

function findCandidates(root: string, ownFolders: Folders, skips?: (folder: string) => boolean): Candidate[] {
  const realRoot = realPathOf(root);
  return [...scan(root, ownFolders, skips)].flatMap(({ place, problem, isBehindLink }) => {
    if (problem !== undefined) return { place, real: place.path, problem };
    if (!place.type.counts) return [];
    if (!isBehindLink) return { place, real: place.path };
    const real = locationOf(place.path);
    return { place, real: isInside(real, realRoot) ? root + real.slice(realRoot.length) : real };
  });
}

/** Under a config that has the preset, a folder that the search did not ask about is ignored. */
function isIgnored(folder: string, { reached }: Search): boolean {
  return !reached.has(folder) && reached.has(configFilesAbove(folder)[0] ?? "");
}

function findWithinSearch(root: string, ownFolders: Folders): Candidate[] {
  return findCandidates(root, ownFolders, (folder) => isIgnored(folder, lastSearch()));
}

/** The files that the search did not take up, less those that are ignored beside one of their kind that it did. */
function doubtsAbout(candidates: readonly Candidate[]): readonly Candidate[] {
  const search = lastSearch();
  if (!keepsOurProcessor(search)) return candidates;
  const { admitted, matched } = search;
  const shelfOf = ({ place }: Candidate): string => `${place.type.id} ${parentOf(place.path)}`;
  const checked = new Set(candidates.filter(({ real }) => matched.has(real)).map(shelfOf));
  const isIgnoredAlone = (file: Candidate): boolean =>
    file.real === file.place.path && !file.problem && !admitted.has(file.real) && checked.has(shelfOf(file));
  return candidates.filter((file) => !matched.has(file.real) && !isIgnoredAlone(file));
}

/** What a stand-in's findings rest on. Absent in a sound setup, whose cache then stays as it is. */
export function listDoubts(ownFolders: Folders): string | undefined {
  const root = normalizePath(process.cwd());
  const doubts = missesConfig(root) ? doubtsAbout(findWithinSearch(root, ownFolders)) : [];
  return doubts.map(({ real }) => real).join() || undefined;
}

/** `kinds` are those that the presets in use cover. Any other file is taken as it lies on the disk. */
export function coverageOf(setup: Setup, kinds: Settings["kinds"] = {}): Coverage {
  const { root, ownFolders } = setup;
  const search = lastSearch();
  const isCovered = ({ place }: Candidate): boolean => place.type.id in kinds;
  const withinSearch = once(() => findWithinSearch(root, ownFolders));
  const wasChecked = ({ real }: Candidate): boolean => search.matched.has(real);

  const verdicts = once((): (Candidate & { verdict: Verdict })[] => {
    const candidates = findCandidates(root, ownFolders);
    const doubtful = candidates.filter((one) => isCovered(one) && !(keepsOurProcessor(search) && wasChecked(one)));
    const found = new Map(findVerdicts(doubtful, setup).map((verdict, index) => [doubtful[index], verdict]));
    return candidates.map((candidate) => ({ ...candidate, verdict: found.get(candidate) ?? "checked" }));
  });

  function findHidden(): Hidden[] {
    if (doubtsAbout(withinSearch().filter(isCovered)).length === 0) return [];
    const checkedGroups = new Set(verdicts().flatMap((file) => (file.verdict === "checked" ? groupOf(file) : [])));
    return verdicts().flatMap((file) => {
      const { place, verdict: cause } = file;
      if (typeof cause === "string") return [];
      const isByPattern = cause.type === "hiddenByIgnores" || cause.type === "hiddenByFlag";
      return isByPattern && checkedGroups.has(groupOf(file)) ? [] : { place, cause };
    });
  }

  function includes(test: (place: Located) => boolean): boolean {
    return (
      withinSearch().some((candidate) => test(candidate.place) && wasChecked(candidate)) ||
      verdicts().some(({ place, problem, verdict }) => test(place) && !problem && verdict !== "leftOut")
    );
  }

  return { findHidden, includes };
}
