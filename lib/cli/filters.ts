// What `ignores` and `--ignore-pattern` leave out, and whether anybody meant that.
import { posix } from "node:path";
import { literalGlob } from "../eslint/own-folders.js";
import { folderAndParents, relativeTo } from "../project/paths.js";
import type { Located } from "../run/classify.js";

/** A name that no pattern mentions. */
const STRANGER = "agent-config-probe";

export interface Filter {
  /** Where its patterns are written. */
  readonly name: string;
  readonly root: string;
  readonly matches: (path: string) => Promise<boolean>;
}

/** ESLint is loaded only if there are patterns. */
export async function createFilter(name: string, root: string, patterns: readonly string[] = []): Promise<Filter[]> {
  if (patterns.length === 0) return [];
  return [{ name, root, matches: (await import("./eslint/ignores.js")).createIgnoreTest(root, patterns) }];
}

export async function filterThatIgnores(filters: readonly Filter[], path: string): Promise<Filter | undefined> {
  for (const filter of filters) if (await filter.matches(path)) return filter;
  return undefined;
}

export async function ignoresFolder(filters: readonly Filter[], folder: string): Promise<boolean> {
  return (await filterThatIgnores(filters, `${folder}/${STRANGER}`)) !== undefined;
}

/** For an ignored file that is caught by a name alone, as a skill named `build` may be: why, and what to do. */
export async function explainAccident(filter: Filter, place: Located): Promise<string | undefined> {
  const { dir, name: stem, ext } = posix.parse(relativeTo(place.folder, place.path));
  const hides = (folder: string): Promise<boolean> => filter.matches(`${folder}/${STRANGER}${ext}`);
  const elsewhere = `${place.root}/${STRANGER}`;
  if (!place.type.counts || (await hides(`${place.folder}/${STRANGER}`)) || (await hides(elsewhere))) return undefined;

  function explain(noun: string, path: string, ending = ""): string {
    const pattern = JSON.stringify(`!${literalGlob(relativeTo(filter.root, path))}${ending}`);
    return `a pattern in \`${filter.name}\` matches every ${noun} of that name. Add \`${pattern}\` after it`;
  }

  for (const name of [...folderAndParents(dir)].reverse()) {
    const folder = `${place.folder}/${name}`;
    if ((await hides(folder)) && (await hides(`${elsewhere}/${name}`))) return explain("folder", folder, "/**");
  }
  // A pattern that takes any extension was not written for this file. A host fixes the names of its settings.
  const isCaught = place.kind !== "settings" && (await filter.matches(`${elsewhere}/${stem}.${STRANGER}`));
  return isCaught ? explain("file", place.path) : undefined;
}
