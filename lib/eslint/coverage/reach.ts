import { posix } from "node:path";
import { remember } from "../../project/cache.js";
import { exists, locationOf, realPathOf } from "../../project/disk.js";
import { folderAndParents, isInside, normalizePath } from "../../project/paths.js";
import { compileGlob } from "../internals.js";

/** What one command is told to lint. */
export interface Reach {
  readonly cwd: string;
  readonly patterns: readonly string[];
}

const globOf = remember(compileGlob);

/** Whether a command lints a file, or all of a folder, unless the config leaves it out. */
export function reaches({ cwd, patterns }: Reach, path: string): boolean {
  const base = normalizePath(cwd);
  return patterns.some((pattern) => {
    const named = normalizePath(pattern, base);
    if (exists(named)) return named === path || isInside(locationOf(path), realPathOf(named));
    const glob = globOf(posix.relative(base, named));
    // A shell may expand the glob to a folder.
    const steps = [...folderAndParents(path)].filter((step) => !isInside(base, step));
    return steps.some((step) => glob.match(posix.relative(base, step)));
  });
}
