import type { Stats } from "node:fs";
import { remember } from "./cache.js";
import { folderAndParents, isInside, nameOf, parentOf } from "./paths.js";
import { volume, type Part } from "./volumes.js";

const MAX_FILE_BYTES = 64 * 1024 * 1024;

export type Read<Content> =
  | { readonly state: "read"; readonly content: Content }
  | { readonly state: "missing"; readonly content?: undefined }
  | { readonly state: "unreadable"; readonly content?: undefined; readonly reason: string };

const MISSING = { state: "missing" } as const;
const REASONS: Partial<Record<string, string>> = {
  EACCES: "permission is denied",
  ELOOP: "it is a link that leads back to itself",
};

/** `reason` completes "cannot be read: …". */
export function unreadable(reason: string): Read<never> {
  return { state: "unreadable", reason };
}

export function failedRead(error: unknown): Read<never> {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return code === "ENOTDIR" ? MISSING : unreadable(REASONS[code] ?? message);
}

/** What is at a path, following links. */
export const inspect = remember((path): Read<Stats> => {
  try {
    const stats = volume().stat(path);
    if (stats) return { state: "read", content: stats };
    return volume().isLink(path) ? unreadable("it is a link to nothing") : MISSING;
  } catch (error) {
    return failedRead(error);
  }
});

export function readText(path: string, part: Part = "whole"): Read<string> {
  const found = inspect(path);
  if (found.state !== "read") return found;
  const stats = found.content;
  // Opening a pipe would wait for ever.
  if (!stats.isFile()) return unreadable(stats.isDirectory() ? "it is a folder" : "it is not a regular file");
  if (stats.size > MAX_FILE_BYTES) return unreadable("it is larger than 64 MiB");
  try {
    return { state: "read", content: volume().read(path, part) };
  } catch (error) {
    return failedRead(error);
  }
}

export const exists = remember((path) => volume().exists(path));

export function isRepository(folder: string): boolean {
  return exists(`${folder}/.git`);
}

/** The top of the repository that is or holds a path. */
export function repositoryAbove(path: string): string | undefined {
  return [...folderAndParents(path)].find(isRepository);
}

/** The path with every link in it followed. One that leads nowhere stays as it is. */
export const realPathOf = remember((path) => (volume().exists(path) ? volume().realPath(path) : path));

/** Where a search that enters no linked folder would come upon a file, which may itself be a link. */
export function locationOf(path: string): string {
  return `${realPathOf(parentOf(path))}/${nameOf(path)}`;
}

/** A real path as it is spelt from `top`, which may itself lie behind a link. Absent for one outside that folder. */
export function spellUnder(top: string, real: string): string | undefined {
  const realTop = realPathOf(top);
  return isInside(real, realTop) ? top + real.slice(realTop.length) : undefined;
}

/** The path under `top` at which ESLint, which enters no linked folder, knows a file. */
export function locationUnder(top: string, path: string): string {
  return spellUnder(top, locationOf(path)) ?? path;
}

/** Changes whenever the file does. */
export function stampOf(path: string): string {
  const { state, content } = inspect(path);
  return content ? `${String(content.ctimeMs)} ${String(content.size)} ${String(content.ino)}` : state;
}

/** Makes a reader that opens a file again only when it has changed. It keeps what `digest` returns, not the text. */
export function createReader<Content>(
  digest: (text: string, path: string) => Read<Content>,
  part?: Part,
): (path: string) => Read<Content> {
  return remember((path) => {
    const text = readText(path, part);
    return text.state === "read" ? digest(text.content, path) : text;
  }, stampOf);
}

/** Whether two paths lead to one file, as through a link or in another letter case. */
export function isSameFile(path: string, other: string): boolean {
  if (path === other) return true;
  const [a, b] = [inspect(path).content, inspect(other).content];
  if (a === undefined || a.ino === 0 || a.ino !== b?.ino || a.dev !== b.dev) return false;
  // On Windows an id may be above 2^53, where several round to the same number.
  return volume().idOf(path) === volume().idOf(other);
}
