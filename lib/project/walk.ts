import { readdirSync, realpathSync, type Dirent } from "node:fs";
import { failedRead, inspect, type Read } from "./disk.js";
import { isInside, normalizePath } from "./paths.js";

export interface Found {
  readonly path: string;
  /** Set for a folder that cannot be listed and a link that cannot be followed. */
  readonly problem?: string;
}

const SKIPPED_FOLDERS = new Set(["node_modules", ".git"]);
const PYTHON_ENVIRONMENT_MARKER = "pyvenv.cfg";

export function listFolder(folder: string): Read<Dirent[]> {
  try {
    const entries = readdirSync(`${folder}/`, { withFileTypes: true });
    return { state: "read", content: entries.sort((a, b) => (a.name < b.name ? -1 : 1)) };
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ENOENT" ? { state: "missing" } : failedRead(error);
  }
}

/** Every file under a folder, less installed packages. A linked folder is entered once, and only if `follows` it. */
export function* walk(
  folder: string,
  follows: (link: string) => boolean,
  entered = new Set<string>(),
): Generator<Found> {
  const listing = listFolder(folder);
  if (listing.state === "unreadable") yield { path: folder, problem: listing.reason };
  if (!listing.content || listing.content.some(({ name }) => name === PYTHON_ENVIRONMENT_MARKER)) return;

  for (const entry of listing.content) {
    const path = `${folder}/${entry.name}`;
    if (SKIPPED_FOLDERS.has(entry.name)) continue;
    const target = entry.isSymbolicLink() ? inspect(path) : undefined;
    if (entry.isDirectory()) yield* walk(path, follows, entered);
    else if (target?.state === "unreadable") yield { path, problem: target.reason };
    else if (!target?.content?.isDirectory()) yield { path };
    else if (follows(path)) {
      const real = realPathOf(path);
      if (entered.has(real) || isInside(realPathOf(folder), real)) continue;
      entered.add(real);
      yield* walk(path, follows, entered);
    }
  }
}

export function realPathOf(path: string): string {
  return normalizePath(realpathSync(path)).replace(/\/$/u, "");
}
