import { INSTRUCTION_FILE } from "../../model/instructions/kinds.js";
import type { Folders } from "../../model/place.js";
import { forgetDiskAfterPause } from "../../project/cache.js";
import { locationOf, spellUnder } from "../../project/disk.js";
import { configFileIn, configFilesAbove } from "../../project/eslint-config.js";
import { normalizePath, parentOf } from "../../project/paths.js";
import { isCoveredBy, placesAt, type Located, type OwnedType } from "../../run/classify.js";
import type { Coverage, Hidden } from "../../run/coverage.js";
import { scan } from "../../run/scan.js";
import { reaches } from "./reach.js";
import { argumentsFor, narrowScriptUnder, type Script } from "./scripts.js";
import { keepsOurProcessor, lastSearch, type Search } from "./search-log.js";
import { rootWithoutAnchor } from "./stand-in.js";
import { whyUnreadable } from "./unreadable.js";
import { findVerdicts, isPersonal, type Candidate, type Setup } from "./verdicts.js";

function once<Result>(compute: () => Result): () => Result {
  let result: Result | undefined;
  return () => (result ??= compute());
}

function findCandidates(root: string, ownFolders: Folders, skips?: (folder: string) => boolean): Candidate[] {
  return [...scan(root, ownFolders, skips)].flatMap(({ place: found, problem: ofWalk, isBehindLink }) => {
    // To ignore a folder such as `vendor` is to leave out its instruction file on purpose.
    const place = found.kind === INSTRUCTION_FILE ? { ...found, root: found.folder } : found;
    const problem = ofWalk ?? whyUnreadable(place.path);
    if (problem !== undefined) return { place, real: place.path, problem };
    if (!place.type.counts) return [];
    if (!isBehindLink) return { place, real: place.path };
    const real = locationOf(place.path);
    return { place, real: spellUnder(root, real) ?? real };
  });
}

/** The search comes upon a file behind a link at the host's path only if it is told to start there. */
function wasMatched({ place, real }: Candidate): boolean {
  const { matched } = lastSearch();
  return matched.has(real) || matched.has(place.path);
}

/** Under a config that has the preset, a folder that the search did not ask about is ignored. */
function isIgnored(folder: string, { reached }: Search): boolean {
  return !reached.has(folder) && reached.has(configFilesAbove(folder)[0] ?? "");
}

/** The files that are not left out on the face of it. The search of a narrow script says nothing of other folders. */
function findInView(root: string, ownFolders: Folders): Candidate[] {
  const skips = narrowScriptUnder(root)?.isUntracked ?? ((folder: string) => isIgnored(folder, lastSearch()));
  return findCandidates(root, ownFolders, skips);
}

/** The files that the search did not take up, less a user's own that is ignored beside one of its kind that it did. */
function doubtsAbout(candidates: readonly Candidate[]): readonly Candidate[] {
  const search = lastSearch();
  if (!keepsOurProcessor(search)) return candidates;
  const shelfOf = ({ place }: Candidate): string => `${place.type.id} ${parentOf(place.path)}`;
  const checked = new Set(candidates.filter(wasMatched).map(shelfOf));
  const isIgnoredAlone = (file: Candidate): boolean =>
    isPersonal(file) && !file.problem && !search.admitted.has(file.real) && checked.has(shelfOf(file));
  return candidates.filter((file) => !wasMatched(file) && !isIgnoredAlone(file));
}

function isNamed({ real }: Candidate): boolean {
  return reaches(lastSearch().flags, real);
}

function isLeftByScripts(file: Candidate, script: Script): boolean {
  return !isNamed(file) && !script.isChecked(file.real) && !script.isUntracked(file.real) && !isPersonal(file);
}

/** Those of the files that this run answers for, and may not check. */
function findDoubts(files: readonly Candidate[], script: Script | undefined): readonly Candidate[] {
  if (!script) return doubtsAbout(files);
  return [...doubtsAbout(files.filter(isNamed)), ...files.filter((file) => isLeftByScripts(file, script))];
}

/** What a stand-in's findings rest on. Absent where the config is linted, so that the cache then stays as it is. */
export function describeDoubts(ownFolders: Folders): object | undefined {
  forgetDiskAfterPause();
  const root = rootWithoutAnchor(normalizePath(process.cwd()));
  if (root === undefined) return undefined;
  const doubts = findDoubts(findInView(root, ownFolders), narrowScriptUnder(root)).map(({ real }) => real);
  return { doubts, isEmpty: lastSearch().matched.size === 0 };
}

/** `covers` tells the kinds that the presets in use cover. Any other file is taken as it lies on the disk. */
export function coverageOf(setup: Setup, covers: (type: OwnedType) => boolean): Coverage {
  const { root, carrier, ownFolders } = setup;
  const script = narrowScriptUnder(root);
  const isCovered = ({ place }: Candidate): boolean => isCoveredBy(covers, placesAt(place.path, ownFolders));
  const isInDoubt = (file: Candidate): boolean =>
    isCovered(file) && !(keepsOurProcessor(lastSearch()) && wasMatched(file));
  const inView = once(() => findInView(root, ownFolders));
  const verdicts = once(() => findVerdicts(findCandidates(root, ownFolders), isInDoubt, setup));

  function findHidden(): Hidden[] {
    if (findDoubts(inView().filter(isCovered), script).length === 0) return [];
    // A script answers for the files that it names, and for those that none does. The rest are another script's.
    const isConcern = (file: Candidate): boolean => !script || isNamed(file) || isLeftByScripts(file, script);
    const files = verdicts().filter((file) => isCovered(file) && isConcern(file));
    const hidden = files.flatMap(({ place, verdict: cause }) => (typeof cause === "string" ? [] : { place, cause }));
    if (!script) return hidden;
    const left = files.filter((file) => file.verdict === "checked" && isLeftByScripts(file, script));
    const cause = { type: "hiddenByScript", script: script.name, paths: argumentsFor(left, root) } as const;
    return [...hidden, ...left.map(({ place }) => ({ place, cause }))];
  }

  function includes(test: (place: Located) => boolean): boolean {
    if (script && configFileIn(root) !== carrier) {
      // The file may be another script's to check. Where there is none of any kind, `eslint src` has missed nothing.
      return inView().length === 0 || inView().some(({ place, problem }) => test(place) && !problem);
    }
    return (
      inView().some((file) => test(file.place) && wasMatched(file)) ||
      verdicts().some(({ place, problem, verdict }) => test(place) && !problem && verdict !== "leftOut")
    );
  }

  return { findHidden, includes };
}
