import type { Dirent } from "node:fs";
import { remember } from "./cache.js";
import { failedRead, inspect, realPathOf, type Read } from "./disk.js";
import { isInside, nameOf } from "./paths.js";
import { volume } from "./volumes.js";

export interface Found {
  readonly path: string;
  /** Set for a folder that cannot be listed or stands in a file's place, and a link that cannot be followed. */
  readonly problem?: string;
  /** It is a folder that cannot be listed, so anything may lie in it. */
  readonly isUnlisted?: boolean;
  /** Reached through a linked folder, which ESLint's own search does not enter. */
  readonly isBehindLink?: boolean;
}

export interface Route {
  /** Whether to enter a linked folder. */
  readonly follows: (link: string) => boolean;
  readonly skips?: (folder: string) => boolean;
}

const SKIPPED_FOLDERS = new Set(["node_modules", ".git"]);
// The files that a host opens by name. Among agents and commands, a folder is searched whatever its name.
const LOOKS_LIKE_FILE = /\.json$|^SKILL\.md$/u;
/** An environment may be made in a project's own folder, so only what Python puts beside the marker is skipped. */
const PYTHON_ENVIRONMENT = { marker: "pyvenv.cfg", folders: /^(?:bin|include|lib|lib64|scripts|share)$/iu };

/** Whether the folder holds what a package manager or git has put there. */
export function isToolFolder(folder: string): boolean {
  return SKIPPED_FOLDERS.has(nameOf(folder));
}

export const listFolder = remember((folder): Read<readonly Dirent[]> => {
  try {
    const entries = volume().list(folder);
    return { state: "read", content: entries.sort((a, b) => (a.name < b.name ? -1 : 1)) };
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ENOENT" ? { state: "missing" } : failedRead(error);
  }
});

const namesIn = remember((folder) => new Set(listFolder(folder).content?.map(({ name }) => name)));

/** Asks the listing, because some disks would also find the name in another letter case. */
export function holds(folder: string, name: string): boolean {
  return namesIn(folder).has(name);
}

function isFolder(path: string): boolean {
  return inspect(path).content?.isDirectory() ?? false;
}

/**
 * Everything under a folder, less installed packages. What is reached through one link is not entered again through the
 * links inside it, so no web of links can hold up the walk.
 */
export function* walk(folder: string, route: Route, entered?: Set<string>): Generator<Found> {
  const listing = listFolder(folder);
  if (listing.state === "unreadable") yield { path: folder, problem: listing.reason, isUnlisted: true };
  if (!listing.content) return;
  const isEnvironment = holds(folder, PYTHON_ENVIRONMENT.marker);

  for (const entry of listing.content) {
    const path = `${folder}/${entry.name}`;
    if (!entry.isFile() && (isToolFolder(path) || route.skips?.(path))) continue;
    if (isEnvironment && PYTHON_ENVIRONMENT.folders.test(entry.name)) continue;
    const target = entry.isSymbolicLink() ? inspect(path) : undefined;
    // Node puts U+FFFD for the bytes that it cannot decode, and finds nothing under that name.
    if (entry.name.includes("\uFFFD") && inspect(path).state === "missing") {
      yield { path, problem: "its name is not valid UTF-8", isUnlisted: entry.isDirectory() };
    } else if (entry.isDirectory()) {
      if (LOOKS_LIKE_FILE.test(entry.name)) yield { path, problem: "it is a folder" };
      yield* walk(path, route, entered);
    } else if (target?.state === "unreadable") yield { path, problem: target.reason };
    else if (!target?.content?.isDirectory()) yield { path, isBehindLink: entered !== undefined };
    else if (route.follows(path)) {
      const real = realPathOf(path);
      const leadsUp = isInside(realPathOf(folder), real);
      if (entered?.has(real) || (leadsUp && route.follows(real))) continue;
      // A link to a folder further up, as to a repository that is itself a skill, leads only to that folder's files.
      const onward = leadsUp ? { ...route, skips: isFolder } : route;
      yield* walk(path, onward, (entered ?? new Set<string>()).add(real));
    }
  }
}

/** The paths of a walk. Without a route it enters every link, as a host does in a folder of its own. */
export function walkPaths(folder: string, route: Route = { follows: () => true }): string[] {
  return Array.from(walk(folder, route), ({ path }) => path);
}
