// A link has two ends, and ESLint only looks at one. What it ignores at the other is left out too.
import { posix } from "node:path";
import { configFilesAbove } from "../../project/eslint-config.js";
import { folderAndParents, isInside } from "../../project/paths.js";
import { askESLint, STRANGER } from "./inquiry.js";
import { lastSearch } from "./search-log.js";

/** Whether the run ignores a folder. It does not if the search took up `path`, which lies within it. */
export function ignoresFolder(folder: string, path: string, cwd: string): boolean {
  const { admitted, flags } = lastSearch();
  if (folder === cwd || !isInside(folder, cwd)) return false;
  if ([...folderAndParents(path)].some((step) => admitted.has(step))) return false;
  if (flags.configFile === undefined && configFilesAbove(folder).length === 0) return false;
  const probe = `${folder}/${STRANGER}${posix.extname(path)}`;
  return askESLint(cwd, [probe]).content?.get(probe)?.isIgnored ?? false;
}
