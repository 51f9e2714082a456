import type { Ignore } from "ignore";
import { ignore } from "../../parsers/libraries.js";
import { derive, remember } from "./cache.js";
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

/** By a path's depth. The library would also judge the folders on the way, which a nearer file may have let back in. */
const patternsByDepth = derive((patterns: Ignore) =>
  remember((depth) => {
    const onTheWay = Array.from({ length: Number(depth) - 1 }, (_, index) => `!/${"*/".repeat(index + 1)}`);
    return ignore()(OPTIONS).add(patterns).add(onTheWay);
  }),
);

/** Whether a pattern ignores this very folder. The nearest `.gitignore` that mentions it decides. */
function isListed(folder: string, top: string): boolean {
  for (const parent of folderAndParents(parentOf(folder))) {
    const patterns = patternsIn(parent);
    if (patterns) {
      const path = relativeTo(parent, folder);
      const { ignored, unignored } = patternsByDepth(patterns)(String(path.split("/").length)).test(`${path}/`);
      if (ignored || unignored) return ignored;
    }
    if (parent === top || isRepository(parent)) break;
  }
  return false;
}

function createTest(start: string, top: string): (folder: string) => boolean {
  const isIgnored = remember(
    (folder): boolean =>
      folder !== start && isInside(folder, start) && (isIgnored(parentOf(folder)) || isListed(folder, top)),
  );
  return isIgnored;
}

/** Makes a test of whether git ignores a folder under `start`. What ignores `start` itself does not count. */
export function gitIgnoredUnder(start: string): (folder: string) => boolean {
  const repository = [...folderAndParents(start)].find(isRepository) ?? start;
  return createTest(start, createTest(repository, repository)(start) ? start : repository);
}
