import { readdirSync, realpathSync, type Dirent } from "node:fs";
import { failedRead, inspect, type Read } from "./disk.js";
import { isInside, normalizePath } from "./paths.js";

export interface Found {
  readonly path: string;
  /** Set for a folder that cannot be listed or stands in a file's place, and a link that cannot be followed. */
  readonly problem?: string;
  /** Reached through a linked folder, which ESLint's own search does not enter. */
  readonly isBehindLink?: boolean;
}

const SKIPPED_FOLDERS = new Set(["node_modules", ".git"]);
// The files that a host opens by name. Among agents and commands, a folder is searched whatever its name.
const LOOKS_LIKE_FILE = /\.json$|^SKILL\.md$/u;
/** Claude Code's scratch checkouts of the same repository. */
const WORKTREES = "/.claude/worktrees";
const PYTHON_ENVIRONMENT_MARKER = "pyvenv.cfg";

export function listFolder(folder: string): Read<Dirent[]> {
  try {
    const entries = readdirSync(`${folder}/`, { withFileTypes: true });
    return { state: "read", content: entries.sort((a, b) => (a.name < b.name ? -1 : 1)) };
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ENOENT" ? { state: "missing" } : failedRead(error);
  }
}

function realPathOf(path: string): string {
  return normalizePath(realpathSync(`${path}/`)).replace(/\/$/u, "");
}

/**
 * Everything under a folder, less installed packages. A linked folder is entered only if `follows` it, and what is
 * reached through one link is not entered again through the links inside it, so no web of links can hold up the walk.
 */
export function* walk(folder: string, follows: (link: string) => boolean, entered?: Set<string>): Generator<Found> {
  const listing = listFolder(folder);
  if (listing.state === "unreadable") yield { path: folder, problem: listing.reason };
  if (!listing.content || listing.content.some(({ name }) => name === PYTHON_ENVIRONMENT_MARKER)) return;

  for (const entry of listing.content) {
    const path = `${folder}/${entry.name}`;
    if (SKIPPED_FOLDERS.has(entry.name) || path.endsWith(WORKTREES)) continue;
    const target = entry.isSymbolicLink() ? inspect(path) : undefined;
    if (entry.isDirectory()) {
      if (LOOKS_LIKE_FILE.test(entry.name)) yield { path, problem: "it is a folder" };
      yield* walk(path, follows, entered);
    } else if (target?.state === "unreadable") yield { path, problem: target.reason };
    else if (!target?.content?.isDirectory()) yield { path, isBehindLink: entered !== undefined };
    else if (follows(path)) {
      const real = realPathOf(path);
      if (entered?.has(real) || isInside(realPathOf(folder), real)) continue;
      yield* walk(path, follows, (entered ?? new Set<string>()).add(real));
    }
  }
}
