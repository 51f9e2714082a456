import { existsSync, lstatSync, readFileSync, realpathSync, statSync, type Stats } from "node:fs";
import { assumedAt, statsOf } from "./assumed.js";
import { remember } from "./cache.js";
import { nameOf, normalizePath, parentOf, systemPath } from "./paths.js";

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
  const assumed = assumedAt(path);
  try {
    const stats = assumed ? statsOf(assumed) : statSync(systemPath(path), { throwIfNoEntry: false });
    if (stats) return { state: "read", content: stats };
    return !assumed && lstatSync(path, { throwIfNoEntry: false }) ? unreadable("it is a link to nothing") : MISSING;
  } catch (error) {
    return failedRead(error);
  }
});

export function readText(path: string, encoding: BufferEncoding = "utf8"): Read<string> {
  const found = inspect(path);
  if (found.state !== "read") return found;
  const stats = found.content;
  // Opening a pipe would wait for ever.
  if (!stats.isFile()) return unreadable(stats.isDirectory() ? "it is a folder" : "it is not a regular file");
  if (stats.size > MAX_FILE_BYTES) return unreadable("it is larger than 64 MiB");
  try {
    return { state: "read", content: assumedAt(path)?.text ?? readFileSync(path, encoding) };
  } catch (error) {
    return failedRead(error);
  }
}

export const exists = remember((path) => (assumedAt(path) ? inspect(path).state === "read" : existsSync(path)));

export function isRepository(folder: string): boolean {
  return exists(`${folder}/.git`);
}

/** The path with every link in it followed. One that leads nowhere stays as it is. */
export const realPathOf = remember((path) =>
  existsSync(path) ? normalizePath(realpathSync.native(systemPath(path))).replace(/\/$/u, "") : path,
);

/** Where a search that enters no linked folder would come upon a file, which may itself be a link. */
export function locationOf(path: string): string {
  return `${realPathOf(parentOf(path))}/${nameOf(path)}`;
}

/** Changes whenever the file does. */
export function stampOf(path: string): string {
  const { state, content } = inspect(path);
  return content ? `${String(content.ctimeMs)} ${String(content.size)} ${String(content.ino)}` : state;
}

/** Makes a reader that opens a file again only when it has changed. It keeps what `digest` returns, not the text. */
export function createReader<Content>(
  digest: (text: string, path: string) => Read<Content>,
  encoding?: BufferEncoding,
): (path: string) => Read<Content> {
  return remember((path) => {
    const text = readText(path, encoding);
    return text.state === "read" ? digest(text.content, path) : text;
  }, stampOf);
}

function exactIdOf(path: string): bigint | undefined {
  return statSync(systemPath(path), { bigint: true, throwIfNoEntry: false })?.ino;
}

/** Whether two paths lead to one file, as through a link or in another letter case. */
export function isSameFile(path: string, other: string): boolean {
  if (path === other) return true;
  const [a, b] = [inspect(path).content, inspect(other).content];
  if (a === undefined || a.ino === 0 || a.ino !== b?.ino || a.dev !== b.dev) return false;
  // On Windows an id may be above 2^53, where several round to the same number.
  return exactIdOf(path) === exactIdOf(other);
}
