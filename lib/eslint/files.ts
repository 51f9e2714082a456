// Which files a preset's entries apply to.
import type { Linter } from "eslint";
import type { FileKind } from "../linted-file.js";
import { forgetDiskAfterPause } from "../project/cache.js";
import { identify } from "../project/links.js";
import { normalizePath, relativeTo } from "../project/paths.js";
import type { Folders } from "../project/places.js";
import { scan } from "../project/scan.js";
import { holdsCopies } from "../project/walk.js";
import { noteFile, noteFolder, noteMatched } from "./coverage/search-log.js";
import { literalGlob, ownGlobs } from "./own-folders.js";

type Matcher = string | ((path: string) => boolean);

const COULD_BE_OURS = /\.(?:md|mdx|markdown|txt|json)$/iu;
const CONFIG = /[\\/]eslint\.config\.\w+$/u;
const FOLDER = /[\\/]$/u;

/** ESLint's config inspector throws on a function, so it is shown the files that the functions would match. */
const IS_INSPECTED = process.argv[1]?.includes("config-inspector") ?? false;

/** ESLint takes functions, though its types do not say so. It wants all members of an inner list to match. */
function asGlobs(matchers: readonly (Matcher | Matcher[])[]): string[] {
  return matchers as string[];
}

function listFiles(kind: FileKind, folders: Folders): string[] {
  const root = normalizePath(process.cwd());
  const paths = [...scan(root, folders)].flatMap(({ place }) => (place.kind === kind ? place.path : []));
  // ESLint refuses an empty list.
  return paths.length > 0 ? paths.map((path) => literalGlob(relativeTo(root, path))) : [`(no ${kind} here)`];
}

/** A function, because only a plugin's manifest or a link can say which files are definitions. */
export function filesOf(kind: FileKind, folders: Folders): Linter.Config["files"] {
  if (IS_INSPECTED) return listFiles(kind, folders);
  const isKind = (within?: Folders) => (path: string) => {
    if (!COULD_BE_OURS.test(path)) return false;
    forgetDiskAfterPause();
    return identify(normalizePath(path), within)?.kind === kind;
  };
  return asGlobs([isKind(), ...ownGlobs(kind, folders).map((glob) => [glob, isKind(folders)])]);
}

function noteApplied(path: string): false {
  noteMatched(normalizePath(path));
  return false;
}

/** An entry's last `ignores` is asked only about the files that the entry would otherwise apply to. */
export const IGNORES_NOTHING = asGlobs(IS_INSPECTED ? [] : [noteApplied]);

/** ESLint asks about every path that it comes to, a folder with a slash at its end. */
function isCopy(path: string): boolean {
  if (COULD_BE_OURS.test(path) || CONFIG.test(path)) noteFile(normalizePath(path));
  if (!FOLDER.test(path)) return false;
  const folder = normalizePath(path).slice(0, -1);
  noteFolder(folder);
  return holdsCopies(folder);
}

export const IGNORES_COPIES = asGlobs(IS_INSPECTED ? ["**/.claude/worktrees/"] : [isCopy]);
