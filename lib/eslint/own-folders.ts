// The folders that a team passes to `createConfig`.
import { posix } from "node:path";
import { STANDARD_FOLDERS } from "../run/classify.js";
import type { Folders } from "../model/place.js";

const NOT_BELOW = /^(?:\.{0,2}(?:\/|$)|\w:)/u;
export const WILDCARD = /[*?{[]/u;
const GLOB_SYNTAX = /[!#()*?[\]{}]/gu;

export function literalGlob(path: string): string {
  return path.replace(GLOB_SYNTAX, "\\$&");
}

/** Absent unless it is a plain path below the config. */
export function normalizeFolder(folder: string): string | undefined {
  const normalized = posix.normalize(folder.replaceAll("\\", "/")).replace(/\/$/u, "");
  return NOT_BELOW.test(normalized) || WILDCARD.test(normalized) ? undefined : normalized;
}

function readFolder(folder: string): string {
  const normalized = normalizeFolder(folder);
  if (normalized === undefined) {
    throw new TypeError(`createConfig needs a plain folder below the ESLint config, not "${folder}".`);
  }
  return normalized;
}

function readOption(key: string, folders: unknown = []): string[] {
  const keys = Object.keys(STANDARD_FOLDERS);
  if (!keys.includes(key)) {
    const options = ["preset", "rules", "overrides", "ignores", ...keys];
    throw new TypeError(`createConfig has no option "${key}". Use: ${options.join(", ")}.`);
  }
  if (!Array.isArray(folders) || !folders.every((folder) => typeof folder === "string")) {
    throw new TypeError(`createConfig needs a list of folders as "${key}".`);
  }
  return folders.map(readFolder);
}

/** Throws on a slip in the options, which would otherwise leave a folder unchecked. */
export function readOwnFolders(options: object): Folders {
  const entries = Object.entries(options).flatMap(([key, value]: [string, unknown]): [string, unknown][] =>
    Object.keys(STANDARD_FOLDERS).some((option) => option.startsWith(`${key}.`)) && !Array.isArray(value)
      ? Object.entries(value ?? {}).map(([inner, folders]) => [`${key}.${inner}`, folders])
      : [[key, value]],
  );
  return Object.fromEntries(entries.map(([key, folders]) => [key, readOption(key, folders)]));
}
