// Finds `agent-config.json`.
import { homedir } from "node:os";
import { resolve } from "node:path";
import { withoutBom } from "../../document/text.js";
import { readOwnFolders } from "../../eslint/own-folders.js";
import type { Folders } from "../../model/place.js";
import { inspect, isRepository, readText } from "../../project/disk.js";
import { folderAndParents, normalizePath } from "../../project/paths.js";

export const CONFIG_NAME = "agent-config.json";

export interface ConfigFlags {
  readonly config?: string;
  readonly "no-config"?: boolean;
  readonly preset?: string;
  readonly strict?: boolean;
}

/** The nearest one in the repository. The user's home folder must not change a result. */
function findNearest(start: string): string | undefined {
  const home = normalizePath(homedir());
  for (const folder of folderAndParents(start)) {
    if (folder === home && folder !== start) break;
    if (inspect(`${folder}/${CONFIG_NAME}`).state !== "missing") return `${folder}/${CONFIG_NAME}`;
    if (isRepository(folder)) break;
  }
  return undefined;
}

/** `start` is the folder that is being checked. As in ESLint, a file given by `--config` is relative to `cwd`. */
export function findConfig(flags: ConfigFlags, start: string, cwd: string): string | undefined {
  if (flags.config !== undefined) return normalizePath(resolve(cwd, flags.config));
  return flags["no-config"] ? undefined : findNearest(start);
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
