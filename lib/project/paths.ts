// Every path here comes from `normalizePath`, so "/" is the only separator.
import { posix, win32 } from "node:path";

/** One spelling per file on every platform: absolute, with forward slashes. `cwd` must be absolute. */
export function normalizePath(path: string, cwd?: string): string {
  if (win32.isAbsolute(path)) return path.replaceAll("\\", "/");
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
