// Every path here comes from `normalizePath`, so "/" is the only separator.
import { posix, sep, win32 } from "node:path";

const DRIVE = /^[a-z]:$/iu;

/** To Windows, `C:` is the working folder on that drive. Here it is the drive's top, as `parentOf` gives it. */
export function systemPath(path: string): string {
  return DRIVE.test(path) ? `${path}/` : path;
}

/**
 * One spelling per file on every platform: absolute, with forward slashes. `cwd` must be absolute. A relative path is
 * one that somebody wrote, perhaps on Windows, so its backslashes are separators everywhere.
 */
export function normalizePath(path: string, cwd?: string): string {
  // Outside Windows, a name may hold a backslash.
  if (sep === "/" && path.startsWith("/")) return path;
  if (win32.isAbsolute(systemPath(path))) return path.replaceAll("\\", "/");
  const base = normalizePath(cwd ?? process.cwd());
  // The first character is kept apart, or `join` would make one slash of a network share's two.
  return base.slice(0, 1) + posix.join(base.slice(1) || ".", path.replaceAll("\\", "/"));
}

/** Empty above the top folder. */
export function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** A file's name less its extension. */
export function stemOf(path: string): string {
  return posix.parse(path).name;
}

export function isInside(path: string, folder: string): boolean {
  return path.startsWith(folder) && (path.length === folder.length || path[folder.length] === "/");
}

/** `path` must be inside `folder`. */
export function relativeTo(folder: string, path: string): string {
  return path.slice(folder.length + 1);
}

export function* folderAndParents(folder: string): Generator<string> {
  for (let current = folder; current; current = parentOf(current)) yield current;
}
