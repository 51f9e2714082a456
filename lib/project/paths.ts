// Every path here comes from `normalizePath`, so "/" is the only separator.
export { normalizePath } from "../../parsers/paths.js";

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
