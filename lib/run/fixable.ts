import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { exists, realPathOf } from "../project/disk.js";
import { gitIgnoredUnder } from "../project/gitignore.js";
import { folderAndParents, isInside, normalizePath, parentOf, relativeTo } from "../project/paths.js";
import { isSkippedFolder } from "./classify.js";
import { HOSTS } from "./hosts.js";

/** Bytes that are not UTF-8 were read as U+FFFD, and writing the file back would lose them. */
export function losesBytes(path: string, text: string): boolean {
  return text.includes("\uFFFD") && !(exists(path) && isUtf8(readFileSync(path)));
}

/** Whether a file really lies under a folder, and not among the packages and copies that are kept there. */
function liesWithin(root: string, path: string): boolean {
  const [top, real] = [realPathOf(root), realPathOf(path)];
  return (
    isInside(real, top) && ![...folderAndParents(real)].some((step) => !isInside(top, step) && isSkippedFolder(step))
  );
}

function linksToGitIgnored(root: string, path: string): boolean {
  const [top, real] = [realPathOf(root), realPathOf(path)];
  return relativeTo(top, real) !== relativeTo(root, path) && gitIgnoredUnder(top)(parentOf(real));
}

/** Whether a fix to the file would change the project at `root`, and nothing that the user has only installed. */
export function belongsTo(root: string, path: string): boolean {
  const installed = HOSTS.flatMap(({ installsInto }) => (installsInto ? normalizePath(installsInto, homedir()) : []));
  const isInstalled = installed.some((folder) => isInside(realPathOf(path), realPathOf(folder)));
  return liesWithin(root, path) && !isInstalled && !linksToGitIgnored(root, path);
}
