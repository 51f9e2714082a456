// A copy of as much of a commit as the checks look at. A tree can hold any name, so nothing in it is trusted.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { couldBeOurs } from "../../hosts/classify.js";
import { forgetDisk } from "../../project/cache.js";
import { readText } from "../../project/disk.js";
import { isInside, nameOf, normalizePath, parentOf, relativeTo } from "../../project/paths.js";
import { STOP_SIGNALS } from "../signals.js";
import { readBlobs, type Blob, type TreeEntry } from "./git.js";

const UNSAFE_PATH = /(?:^|\/)(?:\.{0,2}|\.git)(?:\/|$)|\\/iu;
/** Files that steer the search for others. */
const MARKER = /^(?:\.|pyvenv\.cfg$|eslint\.config\.)/u;
const WORD = /[\p{L}\p{N}_]+/gu;
/** Two entries under one name, or a name that this disk cannot hold. */
const BAD_ENTRY = ["EEXIST", "ENOTDIR", "EISDIR", "ENOENT", "ENAMETOOLONG", "EINVAL", "EILSEQ"];

/** The folder is removed when `use` ends, and on Ctrl-C. */
export async function withTemporaryFolder<Result>(use: (folder: string) => Promise<Result>): Promise<Result> {
  function clean(): void {
    rmSync(folder, { recursive: true, force: true });
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  }
  function stop(signal: NodeJS.Signals): void {
    clean();
    process.kill(process.pid, signal);
  }

  const folder = normalizePath(realpathSync.native(mkdtempSync(join(tmpdir(), "agent-config-diff-"))));
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  try {
    return await use(folder);
  } finally {
    // Lets a signal that is waiting reach its listener, which takes one whole turn of the event loop.
    await setImmediate();
    await setImmediate();
    clean();
  }
}

function unlessBadEntry(write: () => void): void {
  try {
    write();
  } catch (error) {
    if (!BAD_ENTRY.includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
  }
}

export interface OldTree {
  readonly top: string;
  readonly copy: string;
  readonly entries: readonly TreeEntry[];
}

function writeFile(copy: string, { path, type, size, content }: Blob): void {
  // `wx` never opens what is already there, a link included.
  writeFileSync(`${copy}/${path}`, content ?? "", { flag: "wx", mode: type === "executable" ? 0o700 : 0o600 });
  if (!content) truncateSync(`${copy}/${path}`, size);
}

/** Every link gets an absolute target inside the copy, so no chain of them leads out. Any other is left out. */
function writeLink({ top, copy }: OldTree, { path, content }: Blob): void {
  const written = String(content ?? "");
  const target = normalizePath(resolve(parentOf(`${top}/${path}`), written));
  // A backslash has become a slash, and may have made a `..`.
  if (!written || written.includes("\0") || !isInside(target, top) || target.split("/").includes("..")) return;
  symlinkSync(`${copy}/${relativeTo(top, target)}`, `${copy}/${path}`, "junction");
}

function writeBlobs(tree: OldTree, isWanted: (entry: TreeEntry) => boolean): void {
  const wanted = tree.entries.filter(
    (entry) => !["folder", "submodule"].includes(entry.type) && !UNSAFE_PATH.test(entry.path) && isWanted(entry),
  );
  for (const blob of readBlobs(tree.top, wanted)) {
    unlessBadEntry(() => {
      if (blob.type === "link") writeLink(tree, blob);
      else writeFile(tree.copy, blob);
    });
  }
  forgetDisk();
}

function isWrittenFirst({ path, type }: TreeEntry): boolean {
  return type === "link" || couldBeOurs(path) || MARKER.test(nameOf(path));
}

function firstWordOf(name: string): string {
  return name.match(WORD)?.[0] ?? "";
}

/** Writes the folders, the links and every file that could be a host's. */
export function writeDefinitions(tree: OldTree): void {
  const { top, copy, entries } = tree;
  // The searches that go up the tree stop at this.
  mkdirSync(`${copy}/.git`, { recursive: true });
  for (const { type, path } of entries) {
    if (!["folder", "submodule"].includes(type) || UNSAFE_PATH.test(path)) continue;
    unlessBadEntry(() => {
      mkdirSync(`${copy}/${path}`);
    });
  }
  const links = [
    ...readBlobs(
      top,
      entries.filter(({ type }) => type === "link"),
    ),
  ];
  const targets = new Set(links.map(({ content }) => nameOf(String(content))));
  writeBlobs(tree, (entry) => isWrittenFirst(entry) || targets.has(nameOf(entry.path)));
}

/** Writes the files that some others may name, such as a hook's script. The rest of a repository is never asked for. */
export function writeMentioned(tree: OldTree, paths: readonly string[]): void {
  const words = new Set(paths.flatMap((path) => readText(path).content?.match(WORD) ?? []));
  writeBlobs(tree, (entry) => !isWrittenFirst(entry) && words.has(firstWordOf(nameOf(entry.path))));
}
