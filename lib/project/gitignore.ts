import type { Ignore } from "ignore";
import { ignore } from "../../parsers/libraries.js";
import { remember } from "./cache.js";
import { isRepository, readText } from "./disk.js";
import { folderAndParents, isInside, parentOf, relativeTo } from "./paths.js";

const OPTIONS = { ignorecase: false, allowRelativePaths: true };

/** Longer than any folder's path. The library throws on a far longer one. */
const MAX_PATTERN_LENGTH = 4096;

const patternsIn = remember((folder): Ignore | undefined => {
  const text = readText(`${folder}/.gitignore`).content;
  const lines = text?.split(/\r?\n/u).filter(({ length }) => length <= MAX_PATTERN_LENGTH);
  return lines && ignore()(OPTIONS).add(lines);
});

/** Whether a pattern ignores this very folder. The nearest `.gitignore` that mentions it decides. */
function isListed(folder: string, top: string): boolean {
  for (const parent of folderAndParents(parentOf(folder))) {
    const patterns = patternsIn(parent);
    if (patterns) {
      const path = relativeTo(parent, folder);
      // The library would also judge the folders on the way, which a nearer file may have let back in.
      const onTheWay = Array.from({ length: path.split("/").length - 1 }, (_, depth) => `!/${"*/".repeat(depth + 1)}`);
      const { ignored, unignored } = ignore()(OPTIONS).add(patterns).add(onTheWay).test(`${path}/`);
      if (ignored || unignored) return ignored;
    }
    if (parent === top || isRepository(parent)) break;
  }
  return false;
}

function isIgnored(folder: string, start: string, top: string): boolean {
  return [...folderAndParents(folder)].some((step) => step !== start && isInside(step, start) && isListed(step, top));
}

/** Makes a test of whether git ignores a folder under `start`. What ignores `start` itself does not count. */
export function gitIgnoredUnder(start: string): (folder: string) => boolean {
  const repository = [...folderAndParents(start)].find(isRepository) ?? start;
  const top = isIgnored(start, repository, repository) ? start : repository;
  const answers = new Map<string, boolean>();
  return (folder) => {
    const answer = answers.get(folder) ?? isIgnored(folder, start, top);
    answers.set(folder, answer);
    return answer;
  };
}
