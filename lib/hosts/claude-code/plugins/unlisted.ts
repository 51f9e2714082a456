// The definitions that a list in `plugin.json` leaves out of the folder which it replaces.
import type { Entry } from "../../../../parsers/tree.js";
import { stringOf } from "../../../document/values.js";
import { folderAndParents } from "../../../project/paths.js";
import { resolveIn } from "../discovery/manifests.js";
import { markdownIn } from "../discovery/names.js";
import { pluginsAt } from "../discovery/plugins.js";
import { readFrontmatter } from "../files.js";
import { pathValuesIn } from "./listings.js";

export function findUnlisted(root: string, entry: Entry): string[] {
  // The text being linted may be newer than the manifest on disk, which a marketplace may add to.
  const listed = new Set([
    ...pathValuesIn(entry).map((value) => resolveIn(root, stringOf(value) ?? "")),
    ...pluginsAt(root).flatMap(({ agents, commands }) => [...agents, ...commands]),
  ]);
  const isListed = (path: string): boolean => [...folderAndParents(path)].some((step) => listed.has(step));
  // A file with no frontmatter may be a note.
  const isDefinition = (path: string): boolean => readFrontmatter(path).content?.block !== undefined;
  return markdownIn(`${root}/${entry.key}`).filter((path) => !isListed(path) && isDefinition(path));
}
