// Some disks find a name in any letter case. A result must not depend on that, so these ask the listings.
import { exists } from "./disk.js";
import { listFolder } from "./walk.js";

/** The path that `name` leads to from a folder, in the letter case that it has on disk. Absent if there is none. */
export function spellingOnDisk(folder: string, name: string): string | undefined {
  let path = folder;
  for (const step of name.split("/").filter(Boolean)) {
    const names = (listFolder(path).content ?? []).map((entry) => entry.name);
    const found = names.includes(step) ? step : names.find((other) => other.toLowerCase() === step.toLowerCase());
    if (found === undefined) return undefined;
    path += `/${found}`;
  }
  return exists(path) ? path : undefined;
}
