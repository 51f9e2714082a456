// Where files are read from: the disk, under any layers of files that are only in memory.
import {
  closeSync,
  constants,
  existsSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  Stats,
  statSync,
  type Dirent,
} from "node:fs";
import { groupBy } from "../document/groups.js";
import { forgetDisk, remember } from "./cache.js";
import { isInside, nameOf, normalizePath, parentOf, systemPath } from "./paths.js";

/** The `start` is at least 4 KB, and only its ASCII is sure to be right. It is quicker to get. */
export type Part = "whole" | "start";

/** All but `isLink` follow links, and fail with the codes that Node has. */
interface Volume {
  readonly exists: (path: string) => boolean;
  readonly isLink: (path: string) => boolean;
  readonly stat: (path: string) => Stats | undefined;
  /** The same for all paths that lead to one file. */
  readonly idOf: (path: string) => unknown;
  readonly realPath: (path: string) => string;
  readonly read: (path: string, part: Part) => string;
  readonly list: (folder: string) => Dirent[];
}

/** A file can be read, a link has a target, and a folder has neither. */
export interface Entry {
  readonly read?: () => { readonly size: number; readonly content?: Buffer };
  readonly isExecutable?: boolean;
  readonly target?: string;
}

interface Layer {
  /** By real path. `undefined` takes away what lies below. */
  readonly entries: ReadonlyMap<string, Entry | undefined>;
  /** In this folder, nothing shows through from below. */
  readonly root?: string;
  /** The path with every link in it followed. It may lead to nothing. */
  readonly follow: (path: string) => string;
}

const start = Buffer.alloc(4096);

function readStart(path: string): string {
  const file = openSync(path, "r");
  try {
    return start.toString("latin1", 0, readSync(file, start));
  } finally {
    closeSync(file);
  }
}

let top: Volume = {
  exists: (path) => existsSync(path),
  isLink: (path) => lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ?? false,
  stat: (path) => statSync(systemPath(path), { throwIfNoEntry: false }),
  idOf: (path) => statSync(systemPath(path), { bigint: true, throwIfNoEntry: false })?.ino,
  realPath: (path) => normalizePath(realpathSync.native(systemPath(path))).replace(/\/$/u, ""),
  read: (path, part) => (part === "start" ? readStart(path) : readFileSync(path, "utf8")),
  list: (folder) => readdirSync(`${folder}/`, { withFileTypes: true }),
};

export function volume(): Volume {
  return top;
}

export function fail(code: string): never {
  throw Object.assign(new Error(code), { code });
}

function modeOf({ read, isExecutable, target }: Entry): number {
  if (read) return constants.S_IFREG | (isExecutable ? 0o700 : 0o600);
  return target === undefined ? constants.S_IFDIR : constants.S_IFLNK;
}

function over(below: Volume, { entries, root, follow }: Layer): Volume {
  const byFolder = groupBy(entries, ([path]) => parentOf(path));
  const isOwn = (real: string): boolean => entries.has(real) || (root !== undefined && isInside(real, root));
  // The cache takes a file with another time for a changed one.
  const ctimeMs = performance.now();

  /** `Stats` tells what it is by its mode, and so serves as a folder's entry too. */
  function describe(path: string, entry: Entry): Stats & Dirent {
    const facts = { name: nameOf(path), mode: modeOf(entry), ino: 1, ctimeMs };
    return Object.assign(Object.create(Stats.prototype) as Stats & Dirent, facts);
  }

  function statsOf(real: string, entry?: Entry): Stats | undefined {
    // Most files are only looked for, and to learn the size is to read them.
    return entry && Object.defineProperty(describe(real, entry), "size", { get: () => entry.read?.().size ?? 0 });
  }

  function ask<Result>(
    path: string,
    askBelow: (real: string) => Result,
    askOwn: (real: string, entry?: Entry) => Result,
  ): Result {
    const real = follow(path);
    return isOwn(real) ? askOwn(real, entries.get(real)) : askBelow(real);
  }

  const ownIn = (folder: string): Dirent[] =>
    (byFolder.get(folder) ?? []).flatMap(([path, entry]) => (entry ? describe(path, entry) : []));

  return {
    exists(path) {
      try {
        return ask(path, below.exists, (_, entry) => entry !== undefined);
      } catch {
        return false;
      }
    },
    isLink(path) {
      const location = `${follow(parentOf(path))}/${nameOf(path)}`;
      return isOwn(location) ? entries.get(location)?.target !== undefined : below.isLink(location);
    },
    stat: (path) => ask(path, below.stat, statsOf),
    idOf: (path) => ask(path, below.idOf, (real) => real),
    realPath: (path) => ask(path, below.realPath, (real) => real),
    read: (path, part) =>
      ask(
        path,
        (real) => below.read(real, part),
        (_, entry) => entry?.read?.().content?.toString() ?? fail("ENOENT"),
      ),
    list: (folder) =>
      ask(
        folder,
        (real) => [...below.list(real).filter(({ name }) => !entries.has(`${real}/${name}`)), ...ownIn(real)],
        (real, entry) => (entry && !entry.read ? ownIn(real) : fail("ENOENT")),
      ),
  };
}

/** What the cache knows of the paths that it covers stays as it is. */
export function mount(layer: Layer): void {
  top = over(top, layer);
}

/** The path with every link in it followed, though its last steps may not exist. */
export function resolveLinks(path: string, on = top): string {
  if (on.exists(path)) return on.realPath(path);
  return path && `${resolveLinks(parentOf(path), on)}/${nameOf(path)}`;
}

/** Runs something while files have another text, or without a text are missing. */
export async function assuming<Result>(
  files: readonly { readonly path: string; readonly text?: string }[],
  run: () => Promise<Result>,
): Promise<Result> {
  const below = top;
  const follow = remember((path) => resolveLinks(path, below));
  const entries = files.map(({ path, text }) => {
    const content = text === undefined ? undefined : Buffer.from(text);
    return [follow(path), content && { read: () => ({ size: content.length, content }) }] as const;
  });
  mount({ entries: new Map(entries), follow });
  forgetDisk();
  return run().finally(() => {
    top = below;
    forgetDisk();
  });
}
