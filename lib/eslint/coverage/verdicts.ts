// Tells a file that is left out on purpose from one that is hidden by accident.
import { posix } from "node:path";
import { classify, isCoveredBy, isSkippedFolder, placesAt, type Located } from "../../run/classify.js";
import type { Folders } from "../../model/place.js";
import { folderAndParents, isInside, nameOf, parentOf, relativeTo } from "../../project/paths.js";
import { literalGlob } from "../own-folders.js";
import { coversKinds } from "../settings.js";
import type { Cause } from "../../run/coverage.js";
import { askESLint, STRANGER, type Answer } from "./inquiry.js";
import { lastSearch } from "./search-log.js";

export interface Candidate {
  readonly place: Located;
  /** Where ESLint's search would come upon it, which behind a link is not where the host does. */
  readonly real: string;
  /** Why it cannot be opened. */
  readonly problem?: string;
}

export interface Setup {
  /** The folder of the ESLint config. */
  readonly root: string;
  /** The file being linted, to which the preset is known to apply. */
  readonly carrier: string;
  readonly ownFolders: Folders;
}

type Verdict = "checked" | "leftOut" | Cause;

export interface Judged extends Candidate {
  readonly verdict: Verdict;
}

type About = Partial<Record<string, Answer>>;

/** The files of one kind in one project. */
function groupOf({ place }: Candidate): string {
  return `${place.type.id} ${place.root}`;
}

/** A file such as `settings.local.json` is one user's, and is meant to be ignored. */
export function isPersonal({ place }: Candidate): boolean {
  return nameOf(place.path).includes(".local.");
}

/** Another file of the kind, or where the host fixes the name, of the type. If it is ignored too, so is the kind. */
function strangerLike(place: Located, ownFolders: Folders): string {
  const { folder } = place;
  const name = STRANGER + posix.extname(place.path);
  const segments = relativeTo(folder, place.path).split("/");
  const renamed = segments.map((_, index) => `${folder}/${segments.with(index, STRANGER).join("/")}`);
  return renamed.find((path) => classify(path, ownFolders)?.type === place.type) ?? `${folder}/${name}`;
}

/** The `ignores` that bring back a file or a folder. ESLint looks inside a folder only if that is brought back too. */
function patternsFor(path: string, root: string, isFolder: boolean): string[] {
  if (path === root || !isInside(path, root)) return [];
  const name = relativeTo(root, path);
  const parents = [...folderAndParents(parentOf(name))].reverse().map((parent) => `!${literalGlob(parent)}/`);
  return [...parents, `!${literalGlob(name)}${isFolder ? "/**" : ""}`];
}

function patternsToInclude({ place, real }: Candidate, root: string, folder = place.folder): string[] {
  if (folder === place.root) return patternsFor(real, root, false);
  // Behind a link, the real folder stands as far above the file as the host's does.
  const depth = relativeTo(folder, place.path).split("/").length;
  const realFolder = [...folderAndParents(real)][depth] ?? root;
  return [...new Set([folder, realFolder])].flatMap((top) => {
    if (top === root) return patternsFor(real, root, false);
    const packages = place.kind === "skill" ? `${literalGlob(relativeTo(root, top))}/**/node_modules/` : [];
    return isInside(top, root) ? patternsFor(top, root, true).concat(packages) : [];
  });
}

function pathsAbout({ place, real }: Candidate, { root, carrier, ownFolders }: Setup): Record<string, string> {
  const project = place.root;
  const name = STRANGER + posix.extname(place.path);
  const folder = parentOf(place.path);
  const neighbour = `${folder}/${name}`;
  // A pattern for the top of a project, such as `*.config.*`, is as general as one can be for a file that lies there.
  const otherFolder = folder === project ? folder : `${project}/${STRANGER}`;
  const { name: stem, base, ext } = posix.parse(place.path);
  return {
    top: `${root}/${STRANGER}`,
    carrier,
    asHostSees: place.path,
    real: isInside(real, root) ? real : place.path,
    stranger: strangerLike(place, ownFolders),
    neighbour,
    elsewhere: `${project}/${STRANGER}/${name}`,
    inNamesake: `${project}/${STRANGER}/${relativeTo(place.folder, neighbour)}`,
    sameStart: `${folder}/${stem}-${STRANGER}${ext}`,
    sameStartElsewhere: `${otherFolder}/${stem}-${STRANGER}${ext}`,
    sameEnd: `${folder}/${STRANGER}${base}`,
    sameEndElsewhere: `${otherFolder}/${STRANGER}${base}`,
    inProject: `${project}/${STRANGER}`,
    likeCarrier: `${project}/${nameOf(carrier)}`,
  };
}

/** Whether `ignores`, of the whole config or of an entry around the preset, keeps the preset from all these paths. */
function areMissed(...answers: (Answer | undefined)[]): boolean {
  return answers.every((answer) => answer?.kinds === undefined);
}

/** Whether the file is left out for its folder's name or a part of its own, as it would be anywhere else too. */
function findCaughtName(candidate: Candidate, about: About): "hiddenByFolderName" | "hiddenByFileName" | undefined {
  const { neighbour, inNamesake, elsewhere, sameStart, sameStartElsewhere, sameEnd, sameEndElsewhere } = about;
  if (areMissed(elsewhere)) return undefined;
  if (areMissed(neighbour)) return areMissed(inNamesake) ? "hiddenByFolderName" : undefined;
  const isCaught = areMissed(sameStart, sameStartElsewhere) || areMissed(sameEnd, sameEndElsewhere);
  return isCaught && !isPersonal(candidate) ? "hiddenByFileName" : undefined;
}

/** The config covers the file. The run may not, for a reason that only its search shows. */
function judgeBySearch({ real }: Candidate): Verdict {
  const { reached, admitted, matched } = lastSearch();
  if (matched.has(real) || !reached.has(real)) return "checked";
  return admitted.has(real) ? { type: "hiddenByInstance" } : "leftOut";
}

function judge(candidate: Candidate, { root, ownFolders }: Setup, about: About): Verdict {
  const { place, real, problem } = candidate;
  const { top, carrier, asHostSees, real: file, stranger, inProject, likeCarrier } = about;
  if (!file || (place.root !== root && inProject?.isIgnored)) return "leftOut";
  const isReachable = isInside(real, root) && problem === undefined;
  if (isReachable && file.isCovered && file.hidingProcessor === undefined) return judgeBySearch(candidate);

  const hasOwnConfig = file.configFile !== top?.configFile;
  const carrierInProject = place.root === root && carrier?.configFile === top?.configFile ? carrier : likeCarrier;
  const coversThere = coversKinds(carrierInProject?.kinds ?? []);
  // That config reports it.
  if (hasOwnConfig && isCoveredBy(coversThere, placesAt(place.path, ownFolders))) return "checked";
  const isSingledOut = asHostSees?.isIgnored && !stranger?.isIgnored;
  const caughtName = findCaughtName(candidate, about);
  if (isSingledOut && !caughtName) return "leftOut";
  if (file.isIgnoredByFlag) return { type: "hiddenByFlag" };
  if (hasOwnConfig) return { type: "hiddenByOwnConfig", config: relativeTo(root, file.configFile) };
  if (!carrierInProject?.kinds && !carrierInProject?.isIgnored) return "leftOut";
  if (problem !== undefined) return file.isIgnored ? "leftOut" : { type: "cannotBeOpened", reason: problem };
  if (isSingledOut && caughtName && file.isIgnored) {
    return { type: caughtName, patterns: patternsToInclude(candidate, root, parentOf(place.path)) };
  }
  if (file.isIgnored) return { type: "hiddenByIgnores", patterns: patternsToInclude(candidate, root) };
  if (file.hidingProcessor !== undefined) return { type: "hiddenByProcessor", processor: file.hidingProcessor };
  if (!asHostSees?.isCovered) return stranger?.isCovered && !caughtName ? "leftOut" : { type: "hiddenByFiles" };
  return {
    type: "hiddenByLink",
    real: posix.relative(root, real),
    patterns: [literalGlob(relativeTo(root, place.path))],
  };
}

/** What an answer would be if the preset came on top of the config, as it does with `overrideConfig`. */
function withPreset(answer: Answer | undefined, { place }: Candidate): Answer | undefined {
  return answer?.isIgnored === false ? { ...answer, kinds: [place.type.id], isCovered: true } : answer;
}

function isInstalled({ real }: Candidate, root: string): boolean {
  return [...folderAndParents(real)].some((folder) => !isInside(root, folder) && isSkippedFolder(folder));
}

/** Asks ESLint about each file that is in doubt. The others are checked. */
export function findVerdicts(
  candidates: readonly Candidate[],
  isInDoubt: (candidate: Candidate) => boolean,
  setup: Setup,
): Judged[] {
  const questions = new Map(candidates.filter(isInDoubt).map((candidate) => [candidate, pathsAbout(candidate, setup)]));
  const paths = new Set([...questions.values()].flatMap(Object.values<string>));
  const asked = paths.size > 0 ? askESLint(setup.root, [...paths]) : undefined;
  const hasPreset = asked?.content?.get(setup.carrier)?.kinds !== undefined;

  const judged = candidates.map((candidate): Judged & { about?: About } => {
    const question = questions.get(candidate);
    if (!question) return { ...candidate, verdict: "checked" };
    if (asked?.state === "unreadable") {
      return { ...candidate, verdict: { type: "coverageUnknown", reason: asked.reason } };
    }
    const answers = Object.entries(question).map(([role, path]) => {
      const answer = asked?.content?.get(path);
      return [role, hasPreset ? answer : withPreset(answer, candidate)] as const;
    });
    const about: About = Object.fromEntries(answers);
    return {
      ...candidate,
      about,
      verdict: isInstalled(candidate, setup.root) ? "leftOut" : judge(candidate, setup, about),
    };
  });

  // Patterns that ignore a whole kind, and then bring some of it back, have picked the files to check.
  const picked = new Set(judged.filter(({ verdict }) => verdict === "checked").map(groupOf));
  return judged.map(({ about = {}, ...file }) => {
    const type = typeof file.verdict === "string" ? undefined : file.verdict.type;
    const isByPattern = type === "hiddenByIgnores" || (type === "hiddenByFlag" && !findCaughtName(file, about));
    return isByPattern && picked.has(groupOf(file)) ? { ...file, verdict: "leftOut" } : file;
  });
}
