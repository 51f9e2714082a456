// Which files a preset's entries apply to.
import type { Linter } from "eslint";
import { COPIES, couldBeOurs, holdsCopies, type OwnedType } from "../hosts/classify.js";
import { identify } from "../hosts/links.js";
import { scan } from "../hosts/scan.js";
import type { Folders } from "../hosts/shared/host.js";
import { forgetDiskAfterPause, remember } from "../project/cache.js";
import { inspect } from "../project/disk.js";
import { normalizePath, relativeTo } from "../project/paths.js";
import { noteAdmitted, noteFile, noteFolder, noteMatched } from "./coverage/search-log.js";
import { literalGlob } from "./own-folders.js";

type Matcher = string | ((path: string) => boolean);

const CONFIG = /[\\/]eslint\.config\.\w+$/u;
const FOLDER = /[\\/]$/u;

/** ESLint's config inspector throws on a function, so it is shown the files that the functions would match. */
const IS_INSPECTED = process.argv[1]?.includes("config-inspector") ?? false;

/** ESLint takes functions, though its types do not say so. It wants all members of an inner list to match. */
function asGlobs(matchers: readonly (Matcher | Matcher[])[]): string[] {
  return matchers as string[];
}

function listFiles(type: OwnedType, folders: Folders): string[] {
  const root = normalizePath(process.cwd());
  const paths = [...scan(root, folders)].flatMap(({ place }) => (place.type === type ? place.path : []));
  // ESLint refuses an empty list.
  return paths.length > 0 ? paths.map((path) => literalGlob(relativeTo(root, path))) : [`(no ${type.id} here)`];
}

function findType(path: string, ownFolders?: Folders): OwnedType | undefined {
  const type = identify(path, ownFolders)?.type;
  // ESLint would crash on a link to nothing. `no-hidden-files` reports it.
  return type && inspect(path).state !== "unreadable" ? type : undefined;
}

const standardTypeOf = remember((path) => findType(normalizePath(path)));
let lastAsked = "";
let isRuledOut = true;

/** Every entry asks about the same path in turn, and only the first pays for the answer. */
function typeOf(path: string): OwnedType | undefined {
  if (path !== lastAsked) {
    lastAsked = path;
    isRuledOut = !couldBeOurs(path);
    if (!isRuledOut) forgetDiskAfterPause();
    noteAdmitted(normalizePath(path));
  }
  return isRuledOut ? undefined : standardTypeOf(path);
}

/** A function, because only a plugin's manifest or a link can say which files are definitions. */
export function filesOf(type: OwnedType, folders: Folders): Linter.Config["files"] {
  if (IS_INSPECTED) return listFiles(type, folders);
  const own = Object.keys(type.host.folders ?? {}).flatMap((option) => folders[option] ?? []);
  const isOwn = (path: string): boolean => findType(normalizePath(path), folders) === type;
  // A folder that the team has given to another host has that host's parser.
  const isStandard = (path: string): boolean => typeOf(path) === type && isOwn(path);
  return asGlobs([isStandard, ...own.map((folder) => [`${literalGlob(folder)}/**/*`, isOwn])]);
}

function noteApplied(path: string): false {
  noteMatched(normalizePath(path));
  return false;
}

/** An entry's last `ignores` is asked only about the files that the entry would otherwise apply to. */
export const IGNORES_NOTHING = asGlobs(IS_INSPECTED ? [] : [noteApplied]);

let lastUnignored: string | undefined;

/** ESLint asks about every path that no earlier pattern ignores, a folder with a slash at its end. */
function isCopy(path: string): boolean {
  lastUnignored = path;
  if (!FOLDER.test(path)) {
    if (couldBeOurs(path) || CONFIG.test(path)) noteFile(normalizePath(path));
    return false;
  }
  const folder = normalizePath(path).slice(0, -1);
  noteFolder(folder);
  return holdsCopies(folder);
}

/** To hear of an ESLint config that is ignored, the preset lets it back in, and this puts it out again. */
function wasIgnored(path: string): boolean {
  const isIgnored = path !== lastUnignored;
  lastUnignored = undefined;
  if (isIgnored) noteFile(normalizePath(path));
  return isIgnored;
}

export const IGNORES_COPIES = asGlobs(
  IS_INSPECTED ? COPIES.map((folder) => `**${folder}/`) : [isCopy, "!eslint.config.*", wasIgnored],
);
