// The files on which an edit to another can put a finding. The hook has no time to check them all.
import type { Folders } from "../model/place.js";
import { SKILL_FILE } from "../model/skills/places.js";
import { readText } from "../project/disk.js";
import { nameOf, parentOf, relativeTo } from "../project/paths.js";
import { walkPaths } from "../project/walk.js";
import { classify, holdsCopies, STANDARD_FOLDERS, type Located } from "../run/classify.js";
import { HOSTS } from "../run/hosts.js";

const DECLARED_NAME = /^["']?name["']?[ \t]*[:=][ \t]*["']?([^"'#\r\n]+)/mu;

function firstStepOf(path: string): string {
  return path.replace(/\/.*/u, "");
}

/** The folders at the top of a project or a plugin that hold the hosts' files. */
const TOPS = [
  ...Object.values(STANDARD_FOLDERS).flatMap((folder) => [firstStepOf(folder), nameOf(folder)]),
  ...HOSTS.flatMap(({ signs }) => signs.map(firstStepOf)),
  "hooks",
];

/** Files of one of these kinds ask of each other only whether they are there. */
const DEFINITIONS = ["agent", "command", "skill"];

export function declaredNameIn(text = ""): string | undefined {
  return DECLARED_NAME.exec(text)?.[1]?.trim();
}

/** Settings reach files that never name them. */
function isSettings({ kind, type }: Located): boolean {
  return kind !== "agent" && ["json", "toml"].includes(type.format.name);
}

/** What others may call a file. */
function namesOf({ path }: Located, texts: readonly (string | undefined)[]): string[] {
  const name = nameOf(nameOf(path) === SKILL_FILE ? parentOf(path) : path);
  return [name.replace(/(?<=.)\..*/u, ""), ...texts.flatMap((text) => declaredNameIn(text) ?? [])];
}

/**
 * Of the files in the same project, all for a settings file, and otherwise those that name it. `texts` are the
 * file's before and after the edit. `isStillThere` says that it loads under the name that it had.
 */
export function dependentsOf(
  place: Located,
  texts: readonly (string | undefined)[],
  ownFolders: Folders,
  isStillThere: boolean,
): string[] {
  const spared = isStillThere && DEFINITIONS.includes(place.kind) ? place : undefined;
  const own = Object.values(ownFolders).flatMap((folders = []) => folders);
  const tops = new Set([...TOPS, ...[...own, relativeTo(place.root, place.folder)].map(firstStepOf)]);
  const skips = (folder: string): boolean =>
    folder === spared?.folder || holdsCopies(folder) || !tops.has(firstStepOf(relativeTo(place.root, folder)));
  const names = namesOf(place, texts).map((name) => name.replace(/[^\p{L}\p{N}]/gu, "."));
  const mention = new RegExp(`(?<![\\p{L}\\p{N}])(?:${names.join("|")})(?![\\p{L}\\p{N}])`, "iu");
  function isAffected(path: string): boolean {
    const kind = classify(path, ownFolders)?.kind;
    if (kind === undefined || kind === spared?.kind) return false;
    return isSettings(place) || mention.test(readText(path).content ?? "");
  }
  return walkPaths(place.root, { follows: () => true, skips }).filter(isAffected);
}
