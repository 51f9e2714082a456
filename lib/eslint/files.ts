// Which files a preset's entries apply to.
import type { Linter } from "eslint";
import type { Format } from "../../parsers/format.js";
import { groupBy } from "../document/groups.js";
import { COPIES, couldBeOurs, holdsCopies, type OwnedType } from "../hosts/classify.js";
import { identify } from "../hosts/links.js";
import { scan } from "../hosts/scan.js";
import type { Folders } from "../hosts/shared/host.js";
import { forgetDiskAfterPause, remember } from "../project/cache.js";
import { normalizePath, relativeTo } from "../project/paths.js";
import { IS_INQUIRY } from "./coverage/inquiry.js";
import { noteAdmitted, noteFile, noteFolder, noteMatched, noteUnreadable, shareLog } from "./coverage/search-log.js";
import { isUnlistedHostFolder, whyUnreadable } from "./coverage/unreadable.js";
import { asGlobs, IS_INSPECTED, watchEntry, watchSearch } from "./internals.js";
import { literalGlob } from "./own-folders.js";

/** For the config inspector: the files that the functions would match. */
function listFiles(types: readonly OwnedType[], folders: Folders): string[] {
  const root = normalizePath(process.cwd());
  const paths = [...scan(root, folders)].flatMap(({ place }) => (types.includes(place.type) ? place.path : []));
  // ESLint refuses an empty list.
  return paths.length > 0 ? paths.map((path) => literalGlob(relativeTo(root, path))) : ["(none here)"];
}

function findType(rawPath: string, ownFolders?: Folders): OwnedType | undefined {
  const path = normalizePath(rawPath);
  const type = identify(path, ownFolders)?.type;
  if (!type || whyUnreadable(path) === undefined) return type;
  noteUnreadable();
  return undefined;
}

const standardTypeOf = remember((path) => findType(path));
let lastAsked = "";
let isRuledOut = true;

/** Every entry asks about the same path in turn, and only the first pays for the answer. */
function typeOf(path: string): OwnedType | undefined {
  if (path !== lastAsked) {
    lastAsked = path;
    isRuledOut = !couldBeOurs(path);
    if (!isRuledOut) forgetDiskAfterPause();
    // A link to a folder passes for a file, and may have any name.
    noteAdmitted(normalizePath(path));
  }
  return isRuledOut ? undefined : standardTypeOf(path);
}

function isAmong(type: OwnedType | undefined, types: readonly OwnedType[]): boolean {
  return type !== undefined && types.includes(type);
}

/** A function, because only a plugin's manifest or a link can say which files are definitions. */
export function filesOf(types: readonly OwnedType[], folders: Folders): Linter.Config["files"] {
  if (IS_INSPECTED) return listFiles(types, folders);

  function isStandard(path: string): boolean {
    const type = typeOf(path);
    // A folder that the team has given to another host is that host's.
    return isAmong(type, types) && findType(path, folders) === type;
  }

  const own = [...groupBy(types, ({ host }) => host)].flatMap(([host, typesOfHost]) => {
    const isOwn = (path: string): boolean => isAmong(findType(path, folders), typesOfHost);
    const names = Object.keys(host.folders ?? {}).flatMap((option) => folders[option] ?? []);
    return names.map((name) => [`${literalGlob(name)}/**/*`, isOwn]);
  });
  return asGlobs([isStandard, ...own]);
}

/** How a file's host reads it. `usual` serves for a file that has changed hands since ESLint cached its config. */
export function formatAt(path: string, folders: Folders, usual: Format): Format {
  const format = findType(path, folders)?.format;
  return format?.name === usual.name ? format : usual;
}

function isNamedAsConfig(path: string): boolean {
  return path.includes("eslint.config.");
}

/** The ESLint config, under any of these names. The function spares other files the pattern. */
export function configFiles(names: readonly string[]): Linter.Config["files"] {
  return IS_INSPECTED ? [...names] : asGlobs([[isNamedAsConfig, `{${names.join(",")}}`]]);
}

export const IGNORES_NOTHING = watchEntry((path) => {
  noteMatched(normalizePath(path));
});

function onFile(path: string): void {
  if (couldBeOurs(path) || isNamedAsConfig(path)) noteFile(normalizePath(path));
  shareLog();
}

/** The copies that a host makes of a project, and the folders of a host that ESLint would crash on. */
export function globalIgnores(ownFolders: Folders): string[] {
  function ignoresFolder(path: string): boolean {
    const folder = normalizePath(path);
    noteFolder(folder);
    if (holdsCopies(folder)) return true;
    forgetDiskAfterPause();
    // An inquiry lists no folder, and has to learn whether the team ignores this one.
    const isUnlisted = !IS_INQUIRY && isUnlistedHostFolder(folder, ownFolders);
    if (isUnlisted) noteUnreadable();
    return isUnlisted;
  }
  return IS_INSPECTED ? COPIES.map((folder) => `**${folder}/`) : watchSearch({ onFile, ignoresFolder });
}
