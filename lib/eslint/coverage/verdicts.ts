// Tells a file that is left out on purpose from one that is hidden by accident.
import { posix } from "node:path";
import { classify, isSkippedFolder, type Located } from "../../hosts/classify.js";
import type { Folders } from "../../hosts/shared/host.js";
import { folderAndParents, isInside, nameOf, parentOf, relativeTo } from "../../project/paths.js";
import { literalGlob } from "../own-folders.js";
import type { Cause } from "./causes.js";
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

export type Verdict = "checked" | "leftOut" | Cause;

type About = Partial<Record<string, Answer>>;

/** The files of one kind in one project. */
export function groupOf({ place }: Candidate): string {
  return `${place.type.id} ${place.root}`;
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
  const neighbour = `${parentOf(place.path)}/${name}`;
  return {
    carrier,
    asHostSees: place.path,
    real: isInside(real, root) ? real : place.path,
    stranger: strangerLike(place, ownFolders),
    neighbour,
    elsewhere: `${project}/${STRANGER}/${name}`,
    inNamesake: `${project}/${STRANGER}/${relativeTo(place.folder, neighbour)}`,
    inProject: `${project}/${STRANGER}`,
    carrierInProject: project === root ? carrier : `${project}/${nameOf(carrier)}`,
  };
}

/** Whether the file's folder is ignored for its name alone, which would be ignored anywhere else too. */
function isCaughtByName({ neighbour, inNamesake, elsewhere }: About): boolean {
  return Boolean(neighbour?.isIgnored && inNamesake?.isIgnored && !elsewhere?.isIgnored);
}

/** The config covers the file. The run may not, for a reason that only its search shows. */
function judgeBySearch({ real }: Candidate): Verdict {
  const { reached, admitted, matched } = lastSearch();
  if (matched.has(real) || !reached.has(real)) return "checked";
  return admitted.has(real) ? { type: "hiddenByInstance" } : "leftOut";
}

function judge(candidate: Candidate, { root }: Setup, about: About): Verdict {
  const { place, real, problem } = candidate;
  const { carrier, asHostSees, real: file, stranger, inProject, carrierInProject } = about;
  if (!file || (place.root !== root && inProject?.isIgnored)) return "leftOut";
  const isReachable = isInside(real, root) && problem === undefined;
  if (isReachable && file.isCovered && file.hidingProcessor === undefined) return judgeBySearch(candidate);

  const hasOwnConfig = file.configFile !== carrier?.configFile;
  if (hasOwnConfig && carrierInProject?.kinds?.includes(place.type.id)) return "checked"; // That config reports it.
  const isSingledOut = asHostSees?.isIgnored && !stranger?.isIgnored;
  if (isSingledOut && !isCaughtByName(about)) return "leftOut";
  if (file.isIgnoredByFlag) return { type: "hiddenByFlag" };
  if (hasOwnConfig) return { type: "hiddenByOwnConfig", config: relativeTo(root, file.configFile) };
  if (!carrierInProject?.kinds && !carrierInProject?.isIgnored) return "leftOut";
  if (problem !== undefined) return file.isIgnored ? "leftOut" : { type: "cannotBeOpened", reason: problem };
  if (isSingledOut && file.isIgnored) {
    return { type: "hiddenByFolderName", patterns: patternsToInclude(candidate, root, parentOf(place.path)) };
  }
  if (file.isIgnored) return { type: "hiddenByIgnores", patterns: patternsToInclude(candidate, root) };
  if (file.hidingProcessor !== undefined) return { type: "hiddenByProcessor", processor: file.hidingProcessor };
  if (!asHostSees?.isCovered) return stranger?.isCovered ? "leftOut" : { type: "hiddenByFiles" };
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

/** Asks ESLint about each file. */
export function findVerdicts(candidates: readonly Candidate[], setup: Setup): Verdict[] {
  if (candidates.length === 0) return [];
  const questions = candidates.map((candidate) => pathsAbout(candidate, setup));
  const asked = askESLint(setup.root, [...new Set(questions.flatMap(Object.values<string>))]);
  if (asked.state === "unreadable") return candidates.map(() => ({ type: "coverageUnknown", reason: asked.reason }));
  const hasPreset = asked.content?.get(setup.carrier)?.kinds !== undefined;

  return candidates.map((candidate, index) => {
    const about = Object.entries(questions[index] ?? {}).map(([role, path]) => {
      const answer = asked.content?.get(path);
      return [role, hasPreset ? answer : withPreset(answer, candidate)] as const;
    });
    return isInstalled(candidate, setup.root) ? "leftOut" : judge(candidate, setup, Object.fromEntries(about));
  });
}
