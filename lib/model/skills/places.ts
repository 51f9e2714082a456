// Which `SKILL.md` files a reader finds.
import { exists, isRepository } from "../../project/disk.js";
import { folderAndParents, isInside, nameOf, parentOf, relativeTo } from "../../project/paths.js";
import { holds } from "../../project/walk.js";
import { findFolder } from "../folders.js";
import type { Host } from "../host.js";
import { adviseMove, misplaced } from "../misplaced.js";
import type { Misplaced } from "../nodes.js";
import type { Location, Place } from "../place.js";
import type { SkillReader } from "./reader.js";

export const SKILL_FILE = "SKILL.md";
export const SHARED_SKILLS = ".agents/skills";
export const CLAUDE_SKILLS = ".claude/skills";

const STANDALONE = /\/skills\/[^/]+\/SKILL\.md$/u;
/** Such as `.kiro/skills`, whose reader we do not know, or the material of a skill in `.claude/skills`. */
const IN_PROGRAM_FOLDER = /\/\.[^/]+\/skills?\//u;

/** How many folders below the skills folder the file lies. */
export function depthOf({ path, folder }: Location): number {
  return relativeTo(folder, path).split("/").length - 1;
}

/** Whether the file lies among the examples and references of another skill. */
export function isMaterial({ path, folder }: Location): boolean {
  return [...folderAndParents(parentOf(parentOf(path)))].some(
    (parent) => parent !== folder && isInside(parent, folder) && exists(`${parent}/${SKILL_FILE}`),
  );
}

/** Whether a reader finds a `SKILL.md`, passes over it as its author meant, or misses it. */
export function reachOf(
  { depth, stopsAtSkill, skipsDotFolders }: SkillReader,
  location: Location,
): "finds" | "setAside" | Misplaced {
  if (skipsDotFolders && location.path.includes("/.", location.folder.length)) return "setAside";
  const isTooDeep = depthOf(location) > depth;
  if ((isTooDeep || stopsAtSkill) && isMaterial(location)) return "setAside";
  if (isTooDeep) {
    const folders = depth === 1 ? "one folder" : `${String(depth)} folders`;
    return { type: "Misplaced", because: `looks for skills only ${folders} deep`, advice: "Move its folder up." };
  }
  if (stopsAtSkill && depthOf(location) > 0 && exists(`${location.folder}/${SKILL_FILE}`)) {
    const because = "looks no further than the `SKILL.md` at the top of the skills folder";
    return { type: "Misplaced", because, advice: "Move that file into a folder of its own." };
  }
  return "finds";
}

function findMisnamed(location: Location): Place | undefined {
  const { path, folder } = location;
  const [parent, stem] = [parentOf(path), nameOf(path).slice(0, -".md".length)];
  const isCertain = stem.toLowerCase() === "skill";
  const isLoose = parent === folder && !isCertain && stem.toLowerCase() !== "readme";
  if (!isCertain && !isLoose && stem !== nameOf(parent)) return undefined;
  if (isMaterial(location) || holds(parent, SKILL_FILE)) return undefined;
  const advice = isLoose ? adviseMove(path, folder, `${stem}/${SKILL_FILE}`) : "Rename it.";
  return misplaced(location, "looks for `SKILL.md` in exactly that spelling", advice, isCertain);
}

function findStandalone(path: string): Location | undefined {
  if (!STANDALONE.test(path) || IN_PROGRAM_FOLDER.test(path)) return undefined;
  const folder = parentOf(parentOf(path));
  // The checkout itself may happen to be named `skills`.
  return isRepository(folder) ? undefined : { path, folder, root: parentOf(folder), role: "possible" };
}

interface Search {
  /** The host's own, by their option. */
  readonly folders?: Readonly<Record<string, string>>;
  /** Without any, every skill is found. */
  readonly readers?: readonly SkillReader[];
  /** Other hosts' folders that it reads too. */
  readonly guestIn?: readonly string[];
}

/** A `locate` for the skills in a host's own folders, the shared ones, and those that no host is known to read. */
export function skillLocator({ folders, readers = [], guestIn = [] }: Search): Host["locate"] {
  const searched = { ...folders, usual: SHARED_SKILLS, ...Object.fromEntries(guestIn.map((one) => [one, one])) };
  return (path, ownFolders) => {
    const found = /\.md$/iu.test(path) ? findFolder<string>(path, searched, ownFolders) : undefined;
    const role = guestIn.includes(found?.option ?? "") ? "guest" : found?.option === "usual" ? "usual" : "owner";
    const location = found ? ({ path, root: found.root, folder: found.folder, role } as const) : findStandalone(path);
    if (!location) return undefined;
    if (nameOf(path) !== SKILL_FILE) return role === "guest" ? undefined : findMisnamed(location);
    const reaches = readers.flatMap((reader) => (reader.isLenient ? [] : reachOf(reader, location)));
    if (readers.length === 0 || role === "usual" || reaches.includes("finds")) return { kind: "skill", ...location };
    const miss = reaches.find((reach) => typeof reach !== "string");
    return miss && misplaced(location, miss.because, miss.advice, true);
  };
}
