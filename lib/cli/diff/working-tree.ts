// The working tree as a commit would hold it: without what git ignores, and with what a sparse checkout leaves out.
import { accessSync, constants, lstatSync, readFileSync, readlinkSync, statSync } from "node:fs";
import { inspect } from "../../project/disk.js";
import { COPIES } from "../../run/classify.js";
import { BATCH_BYTES, hashFiles, listFiles, listTouched, readBlobs, typeOf, type Blob, type TreeEntry } from "./git.js";

/** By path. */
export type Tree = ReadonlyMap<string, TreeEntry>;

const ZEROS = /^0+$/u;
const INSTALLED = ["/node_modules", ...COPIES].map((folder) => `--exclude=**${folder}/`);
/** A line of `ls-files -v` for a file that git takes on trust: skip-worktree, or assume-unchanged in lower case. */
const TRUSTED = /^[Ssh] (\d+) \w+ \d\t(.*)$/su;

export function toTree(entries: readonly TreeEntry[]): Map<string, TreeEntry> {
  return new Map(entries.map((entry) => [entry.path, entry]));
}

export function isFile({ type }: TreeEntry): boolean {
  return type === "file" || type === "executable";
}

/** `tracked` is git's word, which holds where the disk has no links or no executable bit. */
function entryOnDisk(top: string, path: string, tracked?: TreeEntry["type"]): TreeEntry {
  const entry = (type: TreeEntry["type"]): TreeEntry => ({ type, id: "", path });
  try {
    const stats = lstatSync(`${top}/${path}`);
    if (stats.isSymbolicLink()) return entry("link");
    if (stats.isDirectory()) return entry("submodule");
    accessSync(`${top}/${path}`, constants.R_OK);
    return entry(stats.isFile() ? (tracked ?? (stats.mode & 0o100 ? "executable" : "file")) : "unreadable");
  } catch {
    return entry("unreadable");
  }
}

export function readInWorkingTree(top: string, entry: TreeEntry): Blob {
  const path = `${top}/${entry.path}`;
  const content = lstatSync(path).isSymbolicLink() ? readlinkSync(path, "buffer") : undefined;
  const size = content?.length ?? statSync(path).size;
  return { ...entry, size, content: content ?? (size > BATCH_BYTES ? undefined : readFileSync(path)) };
}

/** Reads files and links, from git or else from the working tree. */
export function* readEntries(top: string, entries: readonly TreeEntry[]): Generator<Blob> {
  const inGit = entries.filter(({ id }) => id !== "");
  yield* readBlobs(top, inGit);
  for (const entry of entries) if (entry.id === "") yield readInWorkingTree(top, entry);
}

/** The commit's own entries for those that only seem to differ, as after `touch` or a copy of the checkout. */
function findUnchanged(top: string, entries: readonly TreeEntry[], committed: Tree): TreeEntry[] {
  const suspects = entries.flatMap(({ id, type, path }) => {
    const old = committed.get(path);
    return id === "" && old?.type === type ? old : [];
  });
  const [files, links] = [suspects.filter(isFile), suspects.filter(({ type }) => type === "link")];
  const ids = hashFiles(top, files);
  return [
    ...files.filter(({ id }, index) => id === ids[index]),
    ...[...readBlobs(top, links)].filter((one) => String(one.content) === String(readInWorkingTree(top, one).content)),
  ];
}

export function listWorkingTree(top: string, commit: string, committed: Tree): Tree {
  const tree = new Map(committed);
  for (const { mode, id, path } of listTouched(top, commit)) {
    if (ZEROS.test(mode)) tree.delete(path);
    else tree.set(path, ZEROS.test(id) ? entryOnDisk(top, path, typeOf(mode)) : { type: typeOf(mode), id, path });
  }
  for (const record of listFiles(top, "--stage", "-v")) {
    const [, mode = "", path] = TRUSTED.exec(record) ?? [];
    if (path === undefined || typeOf(mode) === "submodule") continue;
    if (inspect(`${top}/${path}`).state !== "missing") tree.set(path, entryOnDisk(top, path, typeOf(mode)));
    else if (record.startsWith("h")) tree.delete(path);
  }
  for (const record of listFiles(top, "--others", "--exclude-standard", ...INSTALLED)) {
    const path = record.replace(/\/$/u, "");
    tree.set(path, entryOnDisk(top, path));
  }
  for (const entry of findUnchanged(top, [...tree.values()], committed)) tree.set(entry.path, entry);
  return tree;
}

export function changedPaths(before: Tree, after: Tree): string[] {
  return [...new Set([...before.keys(), ...after.keys()])].filter((path) => {
    const [old, current] = [before.get(path), after.get(path)];
    return old?.id !== current?.id || old?.type !== current?.type;
  });
}
