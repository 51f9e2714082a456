// A tree as the checks see it: a folder that is only in memory. A tree can hold any name, so nothing in it is trusted.
import { constants, Stats, type Dirent } from "node:fs";
import { tmpdir } from "node:os";
import { resolve, sep } from "node:path";
import { groupBy } from "../../document/groups.js";
import { unlessSlip } from "../../eslint/config-file/find.js";
import { forgetDisk } from "../../project/cache.js";
import { isRepository } from "../../project/disk.js";
import { isInside, nameOf, normalizePath, parentOf, relativeTo } from "../../project/paths.js";
import { DISK, mount, type Volume } from "../../project/volumes.js";
import type { BlobReader } from "./blobs.js";
import type { Blob, TreeEntry } from "./git.js";
import { isFile, readEntries, type Tree } from "./working-tree.js";

const UNSAFE_PATH = /(?:^|\/)(?:\.{0,2}|\.git)(?:\/|$)/iu;
/** As on Linux. */
const MAX_LINKS_FOLLOWED = 40;

/** Both are relative to the top of the repository, which is the empty path. */
export interface Link {
  readonly path: string;
  readonly target: string;
}

export interface Copy {
  /** The top of the repository. */
  readonly top: string;
  /** The top of the copy. */
  readonly folder: string;
  readonly tree: Tree;
  readonly links: readonly Link[];
  /** Puts a file with this text in the place of a file or a link. */
  readonly overwrite: (path: string, text: string) => void;
}

/** A file can be read, a link has a target, and a folder has neither. */
interface Item {
  readonly read?: () => Pick<Blob, "size" | "content">;
  readonly isExecutable?: boolean;
  readonly target?: string;
  /** Rises when it is overwritten. */
  readonly version?: number;
}

/** By absolute path. */
type Items = Map<string, Item>;

function isSafe({ path }: TreeEntry): boolean {
  // Windows would take a backslash in a name for a step to another folder.
  return !UNSAFE_PATH.test(path) && (sep === "/" || !path.includes(sep));
}

/** Those that a copy may hold. */
export function safeEntriesOf(tree: Tree): TreeEntry[] {
  return [...tree.values()].filter(isSafe);
}

/** The links that stay within the repository. */
function readLinks(top: string, tree: Tree): Link[] {
  const links = [...tree.values()].filter((entry) => entry.type === "link" && isSafe(entry));
  return [...readEntries(top, links)].flatMap(({ path, content }) => {
    const written = String(content ?? "");
    const target = normalizePath(resolve(parentOf(`${top}/${path}`), written));
    if (!written || written.includes("\0") || !isInside(target, top)) return [];
    return { path, target: relativeTo(top, target) };
  });
}

/** Where two things have one name, a folder wins. */
function layOut({ top, folder, tree, links }: Omit<Copy, "overwrite">, start: string, readBlob: BlobReader): Items {
  const entries = safeEntriesOf(tree);
  const items = new Map<string, Item>([[parentOf(folder), {}]]);
  function add(path: string, item: Item = {}): void {
    if (items.has(path)) return;
    add(parentOf(path));
    items.set(path, item);
  }

  // The searches that go up the tree stop at `.git`.
  add(`${folder}/.git`);
  add(folder + start.slice(top.length));
  for (const { path } of entries) add(parentOf(`${folder}/${path}`));
  for (const { path, target } of links) add(`${folder}/${path}`, { target: `${folder}/${target}` });
  for (const entry of entries) {
    const [path, original] = [`${folder}/${entry.path}`, `${top}/${entry.path}`];
    // A `.gitignore` has no say over what git holds.
    if (isFile(entry) && nameOf(path) !== ".gitignore") {
      add(path, { read: () => readBlob(entry), isExecutable: entry.type === "executable" });
    }
    // Both sides get a submodule as it is checked out, so that a hook finds its script there.
    if (entry.type === "submodule") add(path, isRepository(original) ? { target: original } : {});
  }
  return items;
}

function modeOf({ read, isExecutable, target }: Item): number {
  if (read) return constants.S_IFREG | (isExecutable ? 0o700 : 0o600);
  return target === undefined ? constants.S_IFDIR : constants.S_IFLNK;
}

/** `Stats` tells what it is by its mode, and so serves as a folder's entry too. */
function describe(path: string, item: Item): Stats & Dirent {
  const facts = { name: nameOf(path), mode: modeOf(item), ino: 1, ctimeMs: item.version };
  return Object.assign(Object.create(Stats.prototype) as Stats & Dirent, facts);
}

function statsOf(path: string, item?: Item): Stats | undefined {
  // Most files are only looked for, and to learn the size is to read them.
  return item && Object.defineProperty(describe(path, item), "size", { get: () => item.read?.().size ?? 0 });
}

function fail(code: string): never {
  throw Object.assign(new Error(code), { code });
}

function toVolume(root: string, items: Items): Volume {
  const byFolder = groupBy(items.keys(), parentOf);
  const isOnDisk = (real: string): boolean => !isInside(real, root);

  /** The path with every link in it followed. It may lead to nothing, or through a submodule to the disk. */
  function follow(path: string): string {
    let [real, hops] = [path, 0];
    while (!isOnDisk(real)) {
      let known = real;
      while (!items.has(known)) known = parentOf(known);
      const { target, read } = items.get(known) ?? {};
      const [, step = "", rest = ""] = /^\/([^/]*)(.*)$/su.exec(real.slice(known.length)) ?? [];
      if (target !== undefined) real = ++hops > MAX_LINKS_FOLLOWED ? fail("ELOOP") : target + real.slice(known.length);
      else if (known === real || read || !["", ".", ".."].includes(step)) break;
      else real = (step === ".." ? parentOf(known) : known) + rest;
    }
    return real;
  }

  /** Asks the disk in the place of the tree, where a path leads there. */
  function ask<Result>(
    path: string,
    onDisk: (real: string) => Result,
    inTree: (real: string, item?: Item) => Result,
  ): Result {
    const real = follow(path);
    return isOnDisk(real) ? onDisk(real) : inTree(real, items.get(real));
  }

  return {
    exists: (path) => unlessSlip(() => ask(path, DISK.exists, (real) => items.has(real))) ?? false,
    isLink(path) {
      const location = `${follow(parentOf(path))}/${nameOf(path)}`;
      return isOnDisk(location) ? DISK.isLink(location) : items.get(location)?.target !== undefined;
    },
    stat: (path) => ask(path, DISK.stat, statsOf),
    idOf: (path) => ask(path, DISK.idOf, (real) => real),
    realPath: (path) => ask(path, DISK.realPath, (real) => real),
    read: (path, part) =>
      ask(
        path,
        (real) => DISK.read(real, part),
        (_, item) => item?.read?.().content?.toString() ?? fail("ENOENT"),
      ),
    list: (folder) =>
      ask(folder, DISK.list, (real, item) => {
        if (!item || item.read) return fail("ENOENT");
        return (byFolder.get(real) ?? []).map((path) => describe(path, items.get(path) ?? {}));
      }),
  };
}

let copies = 0;

/** `start` is a folder of the working tree that the copy must have, even if the tree lacks it. */
export function mountCopy(top: string, tree: Tree, start: string, readBlob: BlobReader): Copy {
  const root = `${normalizePath(tmpdir())}/agent-config-diff-${String(++copies)}`;
  // A copy has the repository's name, which a plugin or a skill at its top goes by.
  const folder = `${root}/${nameOf(top)}`;
  const copy = { top, folder, tree, links: readLinks(top, tree) };
  const items = layOut(copy, start, readBlob);
  mount(root, toVolume(root, items));
  function overwrite(path: string, text: string): void {
    const content = Buffer.from(text);
    items.set(path, { read: () => ({ size: content.length, content }), version: (items.get(path)?.version ?? 0) + 1 });
    forgetDisk();
  }
  return { ...copy, overwrite };
}
