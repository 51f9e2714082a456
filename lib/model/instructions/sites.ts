// Where instruction files lie, whichever host loads them.
import { homedir } from "node:os";
import { splitWords } from "../../document/text.js";
import { remember } from "../../project/cache.js";
import { exists, isRepository, locationOf, realPathOf } from "../../project/disk.js";
import { gitIgnoredUnder } from "../../project/gitignore.js";
import { folderAndParents, isInside, nameOf, normalizePath, relativeTo } from "../../project/paths.js";
import { walkPaths } from "../../project/walk.js";
import type { Place } from "../place.js";

/** The folder that a file is about, and its project. */
export type Site = Pick<Place, "folder" | "root">;

/** The files that are linted by themselves, from the folder that they are about. Others are checked where they are named. */
const NAMES = splitWords(`.claude/CLAUDE.md .claude/AGENTS.md .github/copilot-instructions.md
  CLAUDE.md CLAUDE.local.md AGENTS.md AGENTS.override.md GEMINI.md`);
export const RULES_FOLDER = "/.claude/rules/";
/** A folder with one of these is a project, even inside another. */
const SETTINGS = splitWords(".git .claude .codex .gemini .opencode .cursor opencode.json opencode.jsonc");

const SAMPLES = /(?:^|\/)_*(?:fixtures?|testdata|templates?|examples?|vendor|third[_-]party)_*\//u;

/** The user's own files must not change a project's result. */
function upToHome(folder: string): string[] {
  const home = normalizePath(homedir());
  return [...folderAndParents(folder)].filter((one) => one === folder || !isInside(home, one));
}

export function repositoryOf(folder: string): string | undefined {
  return upToHome(folder).find(isRepository);
}

export function foldersDownTo(folder: string, top: string): string[] {
  return [...folderAndParents(folder)].filter((one) => isInside(one, top)).reverse();
}

export function hasSettings(folder: string): boolean {
  return SETTINGS.some((name) => exists(`${folder}/${name}`));
}

/** The repository, or in a copy without git the outermost project. */
export const topOf = remember((root) => repositoryOf(root) ?? upToHome(root).findLast(hasSettings) ?? root);

/** The project that a folder belongs to. */
export const rootOf = remember((folder): string => {
  const folders = upToHome(folder);
  const hasInstructions = (one: string): boolean => NAMES.some((name) => exists(`${one}/${name}`));
  return folders.find(hasSettings) ?? folders.findLast(hasInstructions) ?? folder;
});

/** Absent for a file of another name, and for one that is part of a skill or of some tool's own folder. */
export function siteOf(path: string): Site | undefined {
  const name = NAMES.find((one) => path.endsWith(`/${one}`));
  if (name === undefined) return undefined;
  const folder = path.slice(0, -name.length - 1);
  const root = rootOf(folder);
  const isApart = (one: string): boolean => nameOf(one).startsWith(".") || exists(`${one}/SKILL.md`);
  const between = foldersDownTo(folder, root).slice(1);
  return between.some(isApart) || /\/\.(?:github|agents|copilot)(?:\/|$)/u.test(folder) ? undefined : { folder, root };
}

/** Whether an instruction file is data, or is written for another project, whose files are not here. */
export function isSample({ path, root }: Pick<Place, "path" | "root">): boolean {
  return siteOf(path) !== undefined && SAMPLES.test(relativeTo(root, path));
}

export function isLink(path: string): boolean {
  return realPathOf(path) !== locationOf(path);
}

/** Whether a file is a link to one that is linted by itself, and has the findings that both would. */
export function isTwin(path: string): boolean {
  return isLink(path) && siteOf(realPathOf(path)) !== undefined;
}

/** The files under a folder that are the project's own. */
export function filesUnder(folder: string): string[] {
  return walkPaths(folder, { follows: () => false, skips: gitIgnoredUnder(folder) });
}
