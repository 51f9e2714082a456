// Where a run does not lint the ESLint config, the first file that it does lint carries the config's findings.
import { CONFIG_FILES, configFilesAbove } from "../../project/eslint-config.js";
import { isInside, normalizePath, parentOf } from "../../project/paths.js";
import { reaches } from "./reach.js";
import { narrowScriptUnder } from "./scripts.js";
import { lastSearch } from "./search-log.js";

/** The folder of the ESLint config, if this run answers for the files under it and needs a stand-in to do so. */
export function rootWithoutAnchor(cwd: string): string | undefined {
  const { flags, reached, matched, hasUnreadable } = lastSearch();
  const nearest = flags.configFile === undefined ? configFilesAbove(`${cwd}/_`)[0] : undefined;
  const root = nearest === undefined ? cwd : parentOf(nearest);
  const configs = CONFIG_FILES.map((name) => `${root}/${name}`);
  // The search also asks about files that its globs do not match.
  const isLinted = (path: string): boolean =>
    matched.has(path) && (flags.patterns.length === 0 || reaches(flags, path));
  if (configs.some(isLinted)) return undefined;

  const missesConfig = configs.some((path) => reached.has(path) && !matched.has(path));
  // A config that a package borrows from further up describes another folder than this one.
  const hasOtherConfig = flags.configFile !== undefined && isInside(normalizePath(flags.configFile), root);
  const isWhole = hasOtherConfig && reaches(flags, root);
  const isScript = (hasOtherConfig || nearest !== undefined) && narrowScriptUnder(root) !== undefined;
  return missesConfig || isWhole || isScript || hasUnreadable ? root : undefined;
}

/** The folder that a file stands in for, if it is the first to ask. */
export function standsInFor(path: string, cwd: string): string | undefined {
  const search = lastSearch();
  const root = rootWithoutAnchor(cwd);
  if (root !== undefined && Atomics.exchange(search.hasStandIn, 0, 1) === 0) search.standIn = path;
  return search.standIn === path ? root : undefined;
}
