// Tells a file that is left out on purpose from one that is hidden by accident.
import { posix } from "node:path";
import { classify, isSkippedFolder, type Located } from "../../hosts/classify.js";
import type { Folders } from "../../hosts/shared/host.js";
import { folderAndParents, isInside, nameOf, parentOf, relativeTo } from "../../project/paths.js";
import { literalGlob } from "../own-folders.js";
import type { Cause } from "./causes.js";
import { askESLint, type Answer } from "./inquiry.js";

export interface Candidate {
  readonly place: Located;
  /** Where ESLint's search would come upon it, which behind a link is not where the host does. */
  readonly real: string;
}

export interface Setup {
  /** The folder of the ESLint config. */
  readonly root: string;
  /** The file being linted, to which the preset is known to apply. */
  readonly carrier: string;
  readonly ownFolders: Folders;
}

export type Verdict = "checked" | "leftOut" | Cause;

/** A name that no config mentions. */
const STRANGER = "agent-config-probe";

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

function patternsToInclude({ place, real }: Candidate, root: string): string[] {
  const { folder } = place;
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
  return {
    asHostSees: place.path,
    real: isInside(real, root) ? real : place.path,
    stranger: strangerLike(place, ownFolders),
    inProject: `${project}/${STRANGER}`,
    carrierInProject: project === root ? carrier : `${project}/${nameOf(carrier)}`,
  };
}

function judge(candidate: Candidate, { root }: Setup, about: Partial<Record<string, Answer>>): Verdict {
  const { place, real } = candidate;
  const { asHostSees, real: file, stranger, inProject, carrierInProject } = about;
  if (!file || (place.root !== root && inProject?.isIgnored)) return "leftOut";
  const isReachable = isInside(real, root);
  if (isReachable && file.isCovered && file.hidingProcessor === undefined) return "checked";

  if (parentOf(file.configFile) !== root && carrierInProject?.hasPreset) return "checked"; // That config reports it.
  if (asHostSees?.isIgnored && !stranger?.isIgnored) return "leftOut";
  if (parentOf(file.configFile) !== root) {
    return { type: "hiddenByOwnConfig", config: relativeTo(root, file.configFile) };
  }
  if (!carrierInProject?.hasPreset && !carrierInProject?.isIgnored) return "leftOut";
  if (file.isIgnored) return { type: "hiddenByIgnores", patterns: patternsToInclude(candidate, root) };
  if (file.hidingProcessor !== undefined) return { type: "hiddenByProcessor", processor: file.hidingProcessor };
  if (!asHostSees?.isCovered) return stranger?.isCovered ? "leftOut" : { type: "hiddenByFiles" };
  return {
    type: "hiddenByLink",
    real: posix.relative(root, real),
    patterns: [literalGlob(relativeTo(root, place.path))],
  };
}

function isInstalled({ real }: Candidate, root: string): boolean {
  return [...folderAndParents(real)].some((folder) => !isInside(root, folder) && isSkippedFolder(folder));
}

/** Asks ESLint about each file. */
export function findVerdicts(candidates: readonly Candidate[], setup: Setup): Verdict[] {
  if (candidates.length === 0) return [];
  const questions = candidates.map((candidate) => pathsAbout(candidate, setup));
  const asked = askESLint(setup.root, [...new Set([setup.carrier, ...questions.flatMap(Object.values<string>)])]);
  if (asked.state === "unreadable") return candidates.map(() => ({ type: "coverageUnknown", reason: asked.reason }));
  // The run was given its config in some other way, and the one on disk says nothing about it.
  if (!asked.content?.get(setup.carrier)?.hasPreset) return candidates.map(() => "checked");

  return candidates.map((candidate, index) => {
    const about = Object.entries(questions[index] ?? {}).map(
      ([role, path]) => [role, asked.content.get(path)] as const,
    );
    return isInstalled(candidate, setup.root) ? "leftOut" : judge(candidate, setup, Object.fromEntries(about));
  });
}
