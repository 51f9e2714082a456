// A copy of as much of a tree as the checks look at. A tree can hold any name, so nothing in it is trusted.
import {
  existsSync,
  linkSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve, sep } from "node:path";
import { setImmediate } from "node:timers/promises";
import { forgetDisk } from "../../project/cache.js";
import { isRepository, readText } from "../../project/disk.js";
import { isInside, nameOf, normalizePath, parentOf, relativeTo } from "../../project/paths.js";
import { couldBeOurs } from "../../run/classify.js";
import { deferStop } from "../signals.js";
import type { Blob, TreeEntry } from "./git.js";
import { isFile, readEntries, type Tree } from "./working-tree.js";

const UNSAFE_PATH = /(?:^|\/)(?:\.{0,2}|\.git)(?:\/|$)/iu;
/** Files that steer the search for others. A `.gitignore` has no say over what git holds, and is left out. */
const MARKER = /^(?:\.(?!gitignore$)|pyvenv\.cfg$|eslint\.config\.|go\.mod$)/u;
const WORD = /[\p{L}\p{N}_]+/gu;
/** Two entries under one name, or a name that this disk cannot hold. */
const BAD_ENTRY = ["EEXIST", "ENOTDIR", "EISDIR", "ENOENT", "ENAMETOOLONG", "EINVAL", "EILSEQ"];

/** The folder is removed when `use` ends, and on Ctrl-C. */
export async function withTemporaryFolder<Result>(use: (folder: string) => Promise<Result>): Promise<Result> {
  function clean(): void {
    rmSync(folder, { recursive: true, force: true });
  }

  const folder = normalizePath(realpathSync.native(mkdtempSync(join(tmpdir(), "agent-config-diff-"))));
  const release = deferStop(clean);
  try {
    return await use(folder);
  } finally {
    // Lets a signal that is waiting reach its listener, which takes one whole turn of the event loop.
    await setImmediate();
    await setImmediate();
    clean();
    release();
  }
}

function unlessBadEntry(write: () => void): void {
  try {
    write();
  } catch (error) {
    if (!BAD_ENTRY.includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
  }
}

export interface Copy {
  /** The top of the repository. */
  readonly top: string;
  /** The top of the copy. */
  readonly folder: string;
  readonly tree: Tree;
}

function isSafe({ path }: TreeEntry): boolean {
  // Windows would take a backslash in a name for a step to another folder.
  return !UNSAFE_PATH.test(path) && (sep === "/" || !path.includes(sep));
}

/** Those that a copy may hold. */
export function safeEntriesOf({ tree }: Copy): TreeEntry[] {
  return [...tree.values()].filter(isSafe);
}

function writeFile(folder: string, { path, type, size, content }: Blob): void {
  // `wx` never opens what is already there, a link included.
  writeFileSync(`${folder}/${path}`, content ?? "", { flag: "wx", mode: type === "executable" ? 0o700 : 0o600 });
  if (!content) truncateSync(`${folder}/${path}`, size);
}

function writeFiles(copy: Copy, isWanted: (path: string) => boolean): void {
  const wanted = safeEntriesOf(copy).filter((entry) => isFile(entry) && isWanted(entry.path));
  for (const blob of readEntries(copy.top, wanted)) {
    unlessBadEntry(() => {
      writeFile(copy.folder, blob);
    });
  }
}

/** Both are relative to the top of the repository, which is the empty path. */
export interface Link {
  readonly path: string;
  readonly target: string;
}

/** The links that stay within the repository. */
function readLinks(copy: Copy): Link[] {
  const { top } = copy;
  const links = safeEntriesOf(copy).filter(({ type }) => type === "link");
  return [...readEntries(top, links)].flatMap(({ path, content }) => {
    const written = String(content ?? "");
    const target = normalizePath(resolve(parentOf(`${top}/${path}`), written));
    if (!written || written.includes("\0") || !isInside(target, top)) return [];
    return { path, target: relativeTo(top, target) };
  });
}

/** On Windows anyone may make a junction, which can lead only to a folder. A link to a file takes a privilege. */
function writeLink(target: string, path: string): void {
  const isFolder = existsSync(target) && statSync(target).isDirectory();
  try {
    symlinkSync(target, path, isFolder ? "junction" : "file");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EPERM") throw error;
    linkSync(target, path);
  }
}

/** Every link gets an absolute target inside the copy. A chain is made from its end. */
function writeLinks(folder: string, links: readonly Link[]): void {
  const ready = new Set(links.filter(({ target }) => existsSync(`${folder}/${target}`)));
  for (const { path, target } of ready.size > 0 ? ready : links) {
    unlessBadEntry(() => {
      writeLink(`${folder}/${target}`, `${folder}/${path}`);
    });
  }
  if (ready.size > 0) {
    writeLinks(
      folder,
      links.filter((link) => !ready.has(link)),
    );
  }
}

/** Both sides get a submodule as it is checked out, so that a hook finds its script there. */
function writeSubmodules(copy: Copy): void {
  for (const { path } of safeEntriesOf(copy).filter(({ type }) => type === "submodule")) {
    unlessBadEntry(() => {
      if (isRepository(`${copy.top}/${path}`)) writeLink(`${copy.top}/${path}`, `${copy.folder}/${path}`);
      else mkdirSync(`${copy.folder}/${path}`);
    });
  }
}

function firstWordOf(name: string): string {
  return name.match(WORD)?.[0] ?? "";
}

function isWrittenFirst(path: string): boolean {
  return couldBeOurs(path) || MARKER.test(nameOf(path));
}

/** Writes the folders, every file that could be a host's or that `isAlsoWanted`, and the links, which it returns. */
export function writeDefinitions(copy: Copy, isAlsoWanted: (path: string) => boolean): Link[] {
  const folders = safeEntriesOf(copy).map(({ path }) => parentOf(path));
  // The searches that go up the tree stop at `.git`.
  for (const folder of new Set([".git", ...folders])) {
    unlessBadEntry(() => {
      mkdirSync(`${copy.folder}/${folder}`, { recursive: true });
    });
  }
  const links = readLinks(copy);
  const targets = new Set(links.map(({ target }) => nameOf(target)));
  writeFiles(copy, (path) => isWrittenFirst(path) || targets.has(nameOf(path)) || isAlsoWanted(path));
  writeSubmodules(copy);
  writeLinks(copy.folder, links);
  forgetDisk();
  return links;
}

/** Writes the files that some others may name, such as a hook's script. The rest of a repository is never asked for. */
export function writeMentioned(copy: Copy, paths: readonly string[]): void {
  const words = new Set(paths.flatMap((path) => readText(path).content?.match(WORD) ?? []));
  writeFiles(copy, (path) => !isWrittenFirst(path) && words.has(firstWordOf(nameOf(path))));
  forgetDisk();
}
