// Which files a preset's entries apply to.
import type { Linter } from "eslint";
import { COPIES, couldBeOurs, holdsCopies, type OwnedType } from "../hosts/classify.js";
import { identify } from "../hosts/links.js";
import { scan } from "../hosts/scan.js";
import type { Folders } from "../hosts/shared/host.js";
import { forgetDiskAfterPause } from "../project/cache.js";
import { normalizePath, relativeTo } from "../project/paths.js";
import { noteFile, noteFolder, noteMatched } from "./coverage/search-log.js";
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

/** A function, because only a plugin's manifest or a link can say which files are definitions. */
export function filesOf(type: OwnedType, folders: Folders): Linter.Config["files"] {
  if (IS_INSPECTED) return listFiles(type, folders);
  const isOfType = (within?: Folders) => (path: string) => {
    if (!couldBeOurs(path)) return false;
    forgetDiskAfterPause();
    return identify(normalizePath(path), within)?.type === type;
  };
  const own = Object.keys(type.host.folders ?? {}).flatMap((option) => folders[option] ?? []);
  return asGlobs([isOfType(), ...own.map((folder) => [`${literalGlob(folder)}/**/*.*`, isOfType(folders)])]);
}

function noteApplied(path: string): false {
  noteMatched(normalizePath(path));
  return false;
}

/** An entry's last `ignores` is asked only about the files that the entry would otherwise apply to. */
export const IGNORES_NOTHING = asGlobs(IS_INSPECTED ? [] : [noteApplied]);

/** ESLint asks about every path that it comes to, a folder with a slash at its end. */
function isCopy(path: string): boolean {
  if (couldBeOurs(path) || CONFIG.test(path)) noteFile(normalizePath(path));
  if (!FOLDER.test(path)) return false;
  const folder = normalizePath(path).slice(0, -1);
  noteFolder(folder);
  return holdsCopies(folder);
}

export const IGNORES_COPIES = asGlobs(IS_INSPECTED ? COPIES.map((folder) => `**${folder}/`) : [isCopy]);
