// ESLint crashes on a file or a folder that it cannot open. The presets keep it from ours, for `no-hidden-files` to report.
import { accessSync, constants } from "node:fs";
import { scan } from "../../run/scan.js";
import type { Folders } from "../../model/place.js";
import { remember } from "../../project/cache.js";
import { failedRead, inspect } from "../../project/disk.js";
import { configFilesAbove } from "../../project/eslint-config.js";
import { isInside, parentOf } from "../../project/paths.js";
import { listFolder } from "../../project/walk.js";

/** Absent for a file that is not there, which an editor lints before it is saved. */
export const whyUnreadable = remember((path): string | undefined => {
  let found = inspect(path);
  try {
    if (found.state === "read") accessSync(path, constants.R_OK);
  } catch (error) {
    found = failedRead(error);
  }
  return found.state === "unreadable" ? found.reason : undefined;
});

/** Whether a folder cannot be listed, and the scan will say so. Any other folder is ESLint's own business. */
export function isUnlistedHostFolder(folder: string, ownFolders: Folders): boolean {
  if (listFolder(folder).state !== "unreadable") return false;
  const root = parentOf(configFilesAbove(folder)[0] ?? folder);
  const found = scan(root, ownFolders, (other) => !isInside(folder, other));
  return [...found].some(({ place }) => isInside(place.path, folder));
}
