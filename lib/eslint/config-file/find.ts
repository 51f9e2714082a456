// Finds `agent-config.json`.
import { homedir } from "node:os";
import { withoutBom } from "../../document/text.js";
import type { Folders, Place } from "../../model/place.js";
import { exists, inspect, isRepository, readText } from "../../project/disk.js";
import { folderAndParents, isInside, normalizePath } from "../../project/paths.js";
import { readOwnFolders } from "../own-folders.js";

export const CONFIG_NAME = "agent-config.json";

/** The nearest one in the repository. The user's home folder must not change a result. */
export function findNearest(start: string, name = CONFIG_NAME): string | undefined {
  const home = normalizePath(homedir());
  for (const folder of folderAndParents(start)) {
    if (folder === home && folder !== start) break;
    if (inspect(`${folder}/${name}`).state !== "missing") return `${folder}/${name}`;
    if (isRepository(folder)) break;
  }
  return undefined;
}

export function unlessSlip<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** The team's own folders, without the time it takes to check the file. Other options and slips are passed over. */
export function peekAtFolders(path: string): Folders {
  const options = unlessSlip(() => Object.entries(JSON.parse(withoutBom(readText(path).content ?? "")) as object));
  const folders = options?.flatMap(([key, value]: [string, unknown]) =>
    Object.entries(unlessSlip(() => readOwnFolders({ [key]: value })) ?? {}),
  );
  return Object.fromEntries(folders ?? []);
}

/** Other programs have an `agent-config.json` too. One is ours if it has something to apply to. */
export function isOurConfig(folder: string, places: readonly Place[], read: (folder: string) => object): boolean {
  if (places.some(({ root }) => isInside(root, folder))) return true;
  const named = Object.values(peekAtFolders(`${folder}/${CONFIG_NAME}`)).flatMap((names = []) => names);
  if (named.some((name) => exists(`${folder}/${name}`))) return true;
  return named.length > 0 && unlessSlip(() => read(folder)) !== undefined;
}
