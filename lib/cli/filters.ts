// What `ignores` and `--ignore-pattern` leave out, and whether anybody meant that.
import { posix } from "node:path";
import { literalGlob } from "../eslint/own-folders.js";
import { ignoreTestOf } from "../eslint/patterns.js";
import { INSTRUCTION_FILE } from "../model/instructions/kinds.js";
import { SKILL_FILE } from "../model/skills/places.js";
import { folderAndParents, isInside, nameOf, parentOf, relativeTo } from "../project/paths.js";
import type { Located } from "../run/classify.js";

/** A name that no pattern mentions. */
const STRANGER = "agent-config-probe";

export interface Filter {
  /** Where its patterns are written. */
  readonly name: string;
  readonly root: string;
  readonly matches: (path: string) => boolean;
}

export function createFilter(name: string, root: string, patterns: readonly string[] = []): Filter[] {
  return patterns.length === 0 ? [] : [{ name, root, matches: ignoreTestOf(root, patterns) }];
}

export function filterThatIgnores(filters: readonly Filter[], path: string): Filter | undefined {
  return filters.find(({ matches }) => matches(path));
}

export function ignoresFolder(filters: readonly Filter[], folder: string): boolean {
  return filterThatIgnores(filters, `${folder}/${STRANGER}`) !== undefined;
}

/** A file's project. To ignore a folder such as `vendor` is to leave out its instruction file on purpose. */
function homeOf({ kind, folder, root }: Located): string {
  return kind === INSTRUCTION_FILE ? folder : root;
}

/** The same for the files of one kind in one project. */
export function kindOf(place: Located): string {
  return `${place.type.id} ${homeOf(place)}`;
}

function hidesKind({ matches }: Filter, { folder, path }: Located): boolean {
  return matches(`${folder}/${STRANGER}${nameOf(path) === SKILL_FILE ? `/${SKILL_FILE}` : posix.extname(path)}`);
}

/** Follows "because". `what` completes "matches every …", and `paths` are those to bring back, each with its ending. */
function explain({ name, root }: Filter, what: string, ...paths: readonly (readonly [string, string])[]): string {
  const patterns = paths.map(([path, ending]) => JSON.stringify(`!${literalGlob(relativeTo(root, path))}${ending}`));
  return `a pattern in \`${name}\` matches every ${what}. Add \`${patterns.join(", ")}\` after it`;
}

function explainKind(filter: Filter, place: Located, noun: string): string {
  const [{ path, folder }, project] = [place, homeOf(place)];
  // A folder is looked into only if those above it are brought back too.
  const above = [...folderAndParents(parentOf(folder))].filter((one) => one !== project && isInside(one, project));
  const steps = above.reverse().map((one) => [one, "/"] as const);
  return explain(filter, `${noun} of the project`, ...steps, folder === project ? [path, ""] : [folder, "/**"]);
}

/** For a file that is caught by a name alone, as a skill named `build` may be. */
function explainName(filter: Filter, place: Located): string | undefined {
  const { dir, name: stem, ext } = posix.parse(relativeTo(place.folder, place.path));
  const hides = (folder: string): boolean => filter.matches(`${folder}/${STRANGER}${ext}`);
  const elsewhere = `${place.root}/${STRANGER}`;
  for (const name of [...folderAndParents(dir)].reverse()) {
    const folder = `${place.folder}/${name}`;
    if (hides(folder) && hides(`${elsewhere}/${name}`)) return explain(filter, "folder of that name", [folder, "/**"]);
  }
  // A pattern that takes any extension was not written for this file. A host fixes the names of its settings.
  const isCaught = place.kind !== "settings" && filter.matches(`${elsewhere}/${stem}.${STRANGER}`);
  return isCaught ? explain(filter, "file of that name", [place.path, ""]) : undefined;
}

/**
 * For an ignored file that nobody meant to leave out: why, and what to do. `isPicked` says that some of its kind are
 * checked in its project.
 */
export function explainAccident(filter: Filter, place: Located, isPicked: boolean): string | undefined {
  const { counts } = place.type;
  if (!counts || ignoresFolder([filter], homeOf(place))) return undefined;
  if (!hidesKind(filter, place)) return explainName(filter, place);
  return isPicked ? undefined : explainKind(filter, place, counts.noun);
}
