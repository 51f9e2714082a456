// Which files a preset's entries apply to.
import { sep } from "node:path";
import type { Linter } from "eslint";
import type { Format } from "../../parsers/format.js";
import {
  COPIES,
  couldBeOurs,
  holdsCopies,
  isCoveredBy,
  placesAt,
  type Located,
  type OwnedType,
} from "../run/classify.js";
import { identify } from "../run/links.js";
import { scan } from "../run/scan.js";
import type { Folders } from "../model/place.js";
import { forgetDiskAfterPause, remember } from "../project/cache.js";
import { normalizePath, relativeTo } from "../project/paths.js";
import { IS_INQUIRY } from "./coverage/inquiry.js";
import { noteAdmitted, noteFile, noteFolder, noteMatched, noteUnreadable, shareLog } from "./coverage/search-log.js";
import { isUnlistedHostFolder, whyUnreadable } from "./coverage/unreadable.js";
import { asGlobs, IS_INSPECTED, watchEntry, watchSearch } from "./internals.js";
import { literalGlob } from "./own-folders.js";

type PlacesTest = (places: readonly Located[]) => boolean;

/** For the config inspector: the files that the functions would match. */
function listFiles(isMatch: PlacesTest, folders: Folders): string[] {
  const root = normalizePath(process.cwd());
  const paths = Array.from(scan(root, folders), ({ place }) => place.path).filter((path) =>
    isMatch(placesAt(path, folders)),
  );
  // ESLint refuses an empty list.
  return paths.length > 0 ? paths.map((path) => literalGlob(relativeTo(root, path))) : ["(none here)"];
}

function findPlaces(rawPath: string, ownFolders?: Folders): readonly Located[] {
  const path = normalizePath(rawPath);
  const places = identify(path, ownFolders);
  if (places.length === 0 || whyUnreadable(path) === undefined) return places;
  noteUnreadable();
  return [];
}

const findStandardPlaces = remember((path) => findPlaces(path));
let lastAsked = "";
let isRuledOut = true;

/** Every entry asks about the same path in turn, and only the first pays for the answer. */
function standardPlacesOf(path: string): readonly Located[] {
  if (path !== lastAsked) {
    lastAsked = path;
    isRuledOut = !couldBeOurs(path);
    if (!isRuledOut) forgetDiskAfterPause();
    // A link to a folder passes for a file, and in a host's folder may have any name.
    if (!isRuledOut || path.includes(`${sep}.`)) noteAdmitted(normalizePath(path));
  }
  return isRuledOut ? [] : findStandardPlaces(path);
}

/**
 * The files of one syntax that a preset for `types` covers. They are given by functions, because only a plugin's
 * manifest or a link can say which files are definitions.
 */
export function filesOf(syntax: Format["name"], types: readonly OwnedType[], folders: Folders): Linter.Config["files"] {
  const covers = (type: OwnedType): boolean => types.includes(type);
  const isMatch: PlacesTest = (places) =>
    isCoveredBy(covers, places) && places.find(({ type }) => covers(type))?.type.format.name === syntax;
  if (IS_INSPECTED) return listFiles(isMatch, folders);

  const isOwn = (path: string): boolean => isMatch(findPlaces(path, folders));
  const hasOwnFolders = Object.keys(folders).length > 0;
  // A folder that the team has given to another host is that host's.
  const isStandard = (path: string): boolean => isMatch(standardPlacesOf(path)) && (!hasOwnFolders || isOwn(path));
  const options = new Set(types.flatMap(({ host }) => Object.keys(host.folders ?? {})));
  const names = [...options].flatMap((option) => folders[option] ?? []);
  return asGlobs([isStandard, ...names.map((name) => [`${literalGlob(name)}/**/*`, isOwn])]);
}

/** How a file's host reads it. `usual` serves for a file that has changed hands since ESLint cached its config. */
export function formatAt(path: string, folders: Folders, usual: Format): Format {
  return findPlaces(path, folders).find(({ type }) => type.format.name === usual.name)?.type.format ?? usual;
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
