import { posix, win32 } from "node:path";

/** One spelling per file on every platform: absolute, with forward slashes. `cwd` must be absolute. */
export function normalizePath(path: string, cwd?: string): string {
  if (win32.isAbsolute(path)) return path.replaceAll("\\", "/");
  const base = normalizePath(cwd ?? process.cwd());
  // The first character is kept apart, or `join` would make one slash of a network share's two.
  return base.slice(0, 1) + posix.join(base.slice(1) || ".", path.replaceAll("\\", "/"));
}
