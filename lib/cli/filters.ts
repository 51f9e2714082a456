// What `ignores` and `--ignore-pattern` leave out, and whether anybody meant that.
import { posix } from "node:path";
import { literalGlob } from "../eslint/own-folders.js";
import { ignoreTestOf } from "../eslint/patterns.js";
import { folderAndParents, relativeTo } from "../project/paths.js";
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

/** For an ignored file that is caught by a name alone, as a skill named `build` may be: why, and what to do. */
export function explainAccident(filter: Filter, place: Located): string | undefined {
  const { dir, name: stem, ext } = posix.parse(relativeTo(place.folder, place.path));
  const hides = (folder: string): boolean => filter.matches(`${folder}/${STRANGER}${ext}`);
  const elsewhere = `${place.root}/${STRANGER}`;
  if (!place.type.counts || hides(`${place.folder}/${STRANGER}`) || hides(elsewhere)) return undefined;

  function explain(noun: string, path: string, ending = ""): string {
    const pattern = JSON.stringify(`!${literalGlob(relativeTo(filter.root, path))}${ending}`);
    return `a pattern in \`${filter.name}\` matches every ${noun} of that name. Add \`${pattern}\` after it`;
  }

  for (const name of [...folderAndParents(dir)].reverse()) {
    const folder = `${place.folder}/${name}`;
    if (hides(folder) && hides(`${elsewhere}/${name}`)) return explain("folder", folder, "/**");
  }
  // A pattern that takes any extension was not written for this file. A host fixes the names of its settings.
  const isCaught = place.kind !== "settings" && filter.matches(`${elsewhere}/${stem}.${STRANGER}`);
  return isCaught ? explain("file", place.path) : undefined;
}
