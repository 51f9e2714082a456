// A tree as the checks see it: a folder that is only in memory. A tree can hold any name, so nothing in it is trusted.
import { tmpdir } from "node:os";
import { resolve, sep } from "node:path";
import { isRepository } from "../../project/disk.js";
import { isInside, nameOf, normalizePath, parentOf, relativeTo } from "../../project/paths.js";
import { fail, mount, type Entry } from "../../project/volumes.js";
import type { BlobReader } from "./blobs.js";
import type { TreeEntry } from "./git.js";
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
}

/** By absolute path. */
type Entries = Map<string, Entry>;

function isSafe({ path }: TreeEntry): boolean {
  // Windows would take a backslash in a name for a step to another folder.
  return !UNSAFE_PATH.test(path) && (sep === "/" || !path.includes(sep));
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
function layOut({ top, folder, tree, links }: Copy, start: string, readBlob: BlobReader): Entries {
  const safe = [...tree.values()].filter(isSafe);
  const entries: Entries = new Map([[parentOf(folder), {}]]);
  function add(path: string, entry: Entry = {}): void {
    if (entries.has(path)) return;
    add(parentOf(path));
    entries.set(path, entry);
  }

  // The searches that go up the tree stop at `.git`.
  add(`${folder}/.git`);
  add(folder + start.slice(top.length));
  for (const { path } of safe) add(parentOf(`${folder}/${path}`));
  for (const { path, target } of links) add(`${folder}/${path}`, { target: `${folder}/${target}` });
  for (const entry of safe) {
    const [path, original] = [`${folder}/${entry.path}`, `${top}/${entry.path}`];
    // A `.gitignore` has no say over what git holds.
    if (isFile(entry) && nameOf(path) !== ".gitignore") {
      add(path, { read: () => readBlob(entry), isExecutable: entry.type === "executable" });
    }
    // Both sides get a submodule as it is checked out, so that a hook finds its script there.
    if (entry.type === "submodule") add(path, isRepository(original) ? { target: original } : {});
  }
  return entries;
}

/** The path with every link in it followed. It may lead to nothing, or through a submodule to the disk. */
function follow(path: string, root: string, entries: Entries): string {
  let [real, hops] = [path, 0];
  while (isInside(real, root)) {
    let known = real;
    while (!entries.has(known)) known = parentOf(known);
    const { target, read } = entries.get(known) ?? {};
    const [, step = "", rest = ""] = /^\/([^/]*)(.*)$/su.exec(real.slice(known.length)) ?? [];
    if (target !== undefined) real = ++hops > MAX_LINKS_FOLLOWED ? fail("ELOOP") : target + real.slice(known.length);
    else if (known === real || read || !["", ".", ".."].includes(step)) break;
    else real = (step === ".." ? parentOf(known) : known) + rest;
  }
  return real;
}

let copies = 0;

/** `start` is a folder of the working tree that the copy must have, even if the tree lacks it. */
export function mountCopy(top: string, tree: Tree, start: string, readBlob: BlobReader): Copy {
  const root = `${normalizePath(tmpdir())}/agent-config-diff-${String(++copies)}`;
  // A copy has the repository's name, which a plugin or a skill at its top goes by.
  const copy = { top, folder: `${root}/${nameOf(top)}`, tree, links: readLinks(top, tree) };
  const entries = layOut(copy, start, readBlob);
  mount({ entries, root, follow: (path) => follow(path, root, entries) });
  return copy;
}
