// Lets the checks see some files as they once were, so that their findings then can be compared with those now.
import { constants, realpathSync, Dirent, Stats } from "node:fs";
import { forgetDisk, remember } from "./cache.js";
import { nameOf, normalizePath, parentOf } from "./paths.js";

export interface Assumed {
  readonly path: string;
  /** Absent for a file that was not there. */
  readonly text?: string;
}

let byRealPath = new Map<string, Assumed>();

/** The path with every link in it followed, though its last steps may not exist. */
export const resolveLinks = remember((path): string => {
  try {
    return normalizePath(realpathSync.native(path));
  } catch {
    return path && `${resolveLinks(parentOf(path))}/${nameOf(path)}`;
  }
});

export async function assuming<Result>(files: readonly Assumed[], run: () => Promise<Result>): Promise<Result> {
  byRealPath = new Map(files.map((file) => [resolveLinks(file.path), file]));
  forgetDisk();
  try {
    return await run();
  } finally {
    byRealPath = new Map();
    forgetDisk();
  }
}

export function assumedAt(path: string): Assumed | undefined {
  return byRealPath.size === 0 ? undefined : byRealPath.get(resolveLinks(path));
}

/** Absent for a file that was not there. */
export function statsOf({ text }: Assumed): Stats | undefined {
  if (text === undefined) return undefined;
  return Object.assign(Object.create(Stats.prototype) as Stats, {
    mode: constants.S_IFREG,
    size: Buffer.byteLength(text),
    ino: 0,
  });
}

function entryNamed(name: string): Dirent {
  return Object.assign(Object.create(Dirent.prototype) as Dirent, { name, isFile: () => true });
}

/** A folder's entries, with and without those that are assumed. */
export function withAssumed(folder: string, entries: Dirent[]): Dirent[] {
  const here = [...byRealPath].filter(([path]) => parentOf(path) === resolveLinks(folder));
  if (here.length === 0) return entries;
  const names = here.map(([path]) => nameOf(path));
  return [
    ...entries.filter(({ name }) => !names.includes(name)),
    ...here.flatMap(([path, { text }]) => (text === undefined ? [] : entryNamed(nameOf(path)))),
  ];
}
