// The definitions that a list in `plugin.json` leaves out of the folder which it replaces.
import type { Entry } from "../../../../parsers/tree.js";
import { listNames } from "../../../document/text.js";
import { stringOf } from "../../../document/values.js";
import { folderAndParents, relativeTo } from "../../../project/paths.js";
import type { Faults } from "../../shared/check.js";
import { resolveIn } from "../discovery/manifests.js";
import { markdownIn } from "../discovery/names.js";
import { pluginsAt } from "../discovery/plugins.js";
import { readFrontmatter } from "../files.js";
import { pathValuesIn } from "./parts.js";

const MAX_FILES_NAMED = 3;

function findUnlisted(root: string, entry: Entry): string[] {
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

export function* checkUnlisted(root: string, entry: Entry): Faults<["ineffectiveKey"]> {
  const { key, keyRange: range } = entry;
  const unlisted = findUnlisted(root, entry).map((path) => relativeTo(root, path));
  if (unlisted.length === 0) return;
  const others = unlisted.length - MAX_FILES_NAMED;
  const named = listNames(unlisted.slice(0, MAX_FILES_NAMED));
  const data = {
    problem: `\`${key}\` replaces the plugin's \`${key}\` folder`,
    outcome: `Claude Code does not load ${named}${others > 0 ? `, nor ${String(others)} more` : ""}`,
    advice: "List what is missing, or move it out of the folder.",
  };
  yield { type: "ineffectiveKey", range, subject: key, data };
}
