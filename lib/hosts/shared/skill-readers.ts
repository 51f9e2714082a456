// What a program that reads `SKILL.md` is like, and which of those files it finds.
import type { Format } from "../../../parsers/format.js";
import { frontmatterFormat, type Frontmatter } from "../../../parsers/frontmatter/index.js";
import { parseAsJsYaml } from "../../../parsers/frontmatter/js-yaml.js";
import { parseStrictYaml } from "../../../parsers/frontmatter/yaml.js";
import type { Mapping } from "../../../parsers/tree.js";
import type { FrontmatterText } from "../../document/frontmatter-edits.js";
import type { Shape } from "../../document/shape.js";
import { exists, locationOf, realPathOf } from "../../project/disk.js";
import { folderAndParents, isInside, nameOf, parentOf, relativeTo } from "../../project/paths.js";
import { holds } from "../../project/walk.js";
import { findFolder } from "./folders.js";
import { CLAIM, type FileType, type Folders, type FrontmatterSource, type Place } from "./host.js";
import type { NeverRead } from "./never-read.js";
import { locateBetweenFenceLines } from "./fence-lines.js";

export const SKILL_FILE = "SKILL.md";
export const SHARED_SKILLS = ".agents/skills";

/** What every reader can read. */
export const STRICT_SKILL = frontmatterFormat({ locateBlock: locateBetweenFenceLines, parseYaml: parseStrictYaml });
export const JS_YAML_SKILL = frontmatterFormat({ locateBlock: locateBetweenFenceLines, parseYaml: parseAsJsYaml });

export interface Rescue {
  readonly keys: readonly string[];
  readonly endsAtReload?: boolean;
}

/** One program's way of reading a skill. */
export interface SkillReader {
  readonly name: string;
  /** Defaults to `STRICT_SKILL`, which also stands for several readers together. */
  readonly format?: Format<Frontmatter>;
  /** How many folders deep it looks. */
  readonly depth: number;
  /** It looks no further in a folder that has a `SKILL.md`. */
  readonly stopsAtSkill?: boolean;
  readonly skipsDotFolders?: boolean;
  readonly refusesBom?: boolean;
  readonly required: readonly string[];
  /** It skips a skill in which one of these keys has another shape. */
  readonly values?: Readonly<Record<string, Shape>>;
  /** What it finds where strict YAML finds too little. */
  rescue?(file: FrontmatterText): Rescue | undefined;
  /** Settings that work in other programs. */
  readonly ignored: readonly string[];
  /** For an ignored key, a sentence on its own way to say the same. */
  readonly instead?: Readonly<Record<string, string>>;
  /** The same product in an editor. It is not known to skip any skill, so it has no say in whether one loads. */
  readonly editor?: { readonly name: string; readonly ignored: readonly string[]; readonly namesByFolder?: boolean };
}

export type Skill = Place & FrontmatterSource;

type Location = Omit<Place, "kind">;

export function namesOf(readers: readonly { readonly name: string }[]): string {
  const names = readers.map(({ name }) => name);
  const last = names.pop() ?? "";
  return names.length > 0 ? `${names.join(", ")} and ${last}` : last;
}

export function formatOf([reader, ...others]: readonly SkillReader[]): Format<Frontmatter> {
  return others.length === 0 && reader?.format ? reader.format : STRICT_SKILL;
}

/** The skills in a folder that these readers search. */
export function skillType(folder: string, readers: readonly SkillReader[]): FileType {
  return {
    format: formatOf(readers),
    counts: { noun: "skill", example: `${folder}/*/${SKILL_FILE}` },
    claim: readers.length > 1 ? CLAIM.severalReaders : CLAIM.oneReader,
  };
}

/** The keys of a block that a reader has rewritten, if it is now valid. */
export function reread(yaml: string, format: Format<Frontmatter> = STRICT_SKILL): Mapping | undefined {
  const { status, root } = format.parse(`---\n${yaml}\n---\n`).document;
  return status === "valid" ? root : undefined;
}

function depthOf({ path, folder }: Location): number {
  return relativeTo(folder, path).split("/").length - 1;
}

/** Whether the file lies among the examples and references of another skill. */
function isMaterial({ path, folder }: Location): boolean {
  return [...folderAndParents(parentOf(parentOf(path)))].some(
    (parent) => parent !== folder && isInside(parent, folder) && exists(`${parent}/${SKILL_FILE}`),
  );
}

interface Miss {
  readonly problem: string;
  readonly advice: string;
}

/** Whether a reader finds a `SKILL.md`, passes over it as its author meant, or misses it. */
export function reachOf(
  { name, depth, stopsAtSkill, skipsDotFolders }: SkillReader,
  location: Location,
): "finds" | "setAside" | Miss {
  if (skipsDotFolders && location.path.includes("/.", location.folder.length)) return "setAside";
  const isTooDeep = depthOf(location) > depth;
  if ((isTooDeep || stopsAtSkill) && isMaterial(location)) return "setAside";
  if (isTooDeep) {
    const folders = depth === 1 ? "one folder" : `${String(depth)} folders`;
    return { problem: `${name} looks for skills only ${folders} deep`, advice: "Move its folder up." };
  }
  if (stopsAtSkill && depthOf(location) > 0 && exists(`${location.folder}/${SKILL_FILE}`)) {
    const advice = "Move that file into a folder of its own.";
    return { problem: `${name} looks no further than the \`SKILL.md\` at the top of the skills folder`, advice };
  }
  return "finds";
}

/** Claude Code's rules then apply at its own path. A linked folder is another matter, which `identify` settles. */
export function isLinkedFileOfClaudeCode({ path, root, folder }: Location): boolean {
  const twin = `${root}/.claude/skills/${relativeTo(folder, path)}`;
  return exists(twin) && realPathOf(twin) === realPathOf(path) && locationOf(twin) !== locationOf(path);
}

function findMisnamed(location: Location, readers: readonly SkillReader[]): NeverRead | undefined {
  const { path, folder } = location;
  const [parent, stem] = [parentOf(path), nameOf(path).slice(0, -".md".length)];
  const isCertain = stem.toLowerCase() === "skill";
  const isLoose = parent === folder && !isCertain && stem.toLowerCase() !== "readme";
  if (!isCertain && !isLoose && stem !== nameOf(parent)) return undefined;
  if (isMaterial(location) || holds(parent, SKILL_FILE)) return undefined;
  const problem = `${readers.length > 1 ? "Each program" : namesOf(readers)} looks for \`SKILL.md\` in exactly that spelling`;
  const advice = isLoose ? `Move it to \`${stem}/SKILL.md\`.` : "Rename it.";
  return { kind: "misplaced", problem, advice, isCertain, ...location };
}

/** A `locate` for the skills in some folders. */
export function skillLocator(
  folders: Readonly<Record<string, string>>,
  readers: readonly SkillReader[],
): (path: string, ownFolders: Folders) => Place | NeverRead | undefined {
  return (path, ownFolders) => {
    const found = /\.md$/iu.test(path) ? findFolder(path, folders, ownFolders) : undefined;
    if (!found) return undefined;
    const location = { path, root: found.root, folder: found.folder };
    if (nameOf(path) !== SKILL_FILE) return findMisnamed(location, readers);
    if (isLinkedFileOfClaudeCode(location)) return undefined;
    const reaches = readers.map((reader) => reachOf(reader, location));
    if (reaches.includes("finds")) return { kind: "skill", ...location };
    const miss = reaches.find((reach) => typeof reach !== "string");
    return miss && { kind: "misplaced", isCertain: true, ...miss, ...location };
  };
}
