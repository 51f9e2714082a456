// Where files are read from. That is the disk, unless something else is mounted on a folder.
import {
  closeSync,
  existsSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  statSync,
  type Dirent,
  type Stats,
} from "node:fs";
import { isInside, normalizePath, systemPath } from "./paths.js";

/** The `start` is at least 4 KB, and only its ASCII is sure to be right. It is quicker to get. */
export type Part = "whole" | "start";

/** All but `isLink` follow links, and fail with the codes that Node has. */
export interface Volume {
  readonly exists: (path: string) => boolean;
  readonly isLink: (path: string) => boolean;
  readonly stat: (path: string) => Stats | undefined;
  /** The same for all paths that lead to one file. */
  readonly idOf: (path: string) => unknown;
  readonly realPath: (path: string) => string;
  readonly read: (path: string, part: Part) => string;
  readonly list: (folder: string) => Dirent[];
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

export const DISK: Volume = {
  exists: (path) => existsSync(path),
  isLink: (path) => lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ?? false,
  stat: (path) => statSync(systemPath(path), { throwIfNoEntry: false }),
  idOf: (path) => statSync(systemPath(path), { bigint: true, throwIfNoEntry: false })?.ino,
  realPath: (path) => normalizePath(realpathSync.native(systemPath(path))).replace(/\/$/u, ""),
  read: (path, part) => (part === "start" ? readStart(path) : readFileSync(path, "utf8")),
  list: (folder) => readdirSync(`${folder}/`, { withFileTypes: true }),
};

const mounts: { readonly folder: string; readonly volume: Volume }[] = [];

/** It stays until the process ends. */
export function mount(folder: string, volume: Volume): void {
  mounts.push({ folder, volume });
}

export function volumeAt(path: string): Volume {
  return mounts.find(({ folder }) => isInside(path, folder))?.volume ?? DISK;
}
