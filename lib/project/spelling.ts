// Some disks find a name in any letter case. A result must not depend on that, so these ask the listings.
import { groupBy } from "../document/groups.js";
import { remember } from "./cache.js";
import { exists } from "./disk.js";
import { holds, listFolder } from "./walk.js";

const entriesByLowerCase = remember((folder) =>
  groupBy(listFolder(folder).content ?? [], ({ name }) => name.toLowerCase()),
);

/** The path that `name` leads to from a folder, in the letter case that it has on disk. Absent if there is none. */
export function spellingOnDisk(folder: string, name: string): string | undefined {
  let path = folder;
  for (const step of name.split("/").filter(Boolean)) {
    const found = holds(path, step) ? step : entriesByLowerCase(path).get(step.toLowerCase())?.[0].name;
    if (found === undefined) return undefined;
    path += `/${found}`;
  }
  return exists(path) ? path : undefined;
}
