// Reads a repository with plumbing alone, which runs no hook, filter, textconv, pager or external diff.
import { spawnSync, type SpawnSyncReturns } from "node:child_process";
import { dirname } from "node:path";
import { realPathOf } from "../../project/disk.js";
import { normalizePath } from "../../project/paths.js";
import { UsageError } from "../terminal.js";

const OPTIONS = ["--no-pager", "--no-replace-objects", "--no-optional-locks", "-c", "core.fsmonitor="];
/** A partial clone would fetch through a program that its config names. For an older git, no protocol is allowed. */
const NO_FETCH = { GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "", GIT_TERMINAL_PROMPT: "0" };
/** Git sets these for its hooks. They would make it take any folder for the top of the hook's repository. */
const OF_A_HOOK = /^GIT_(?:DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX)$/u;
export const BATCH_BYTES = 64 * 1024 * 1024;

export interface TreeEntry {
  readonly type: "file" | "executable" | "link" | "submodule" | "unreadable";
  /** Empty for what only the working tree holds. */
  readonly id: string;
  readonly path: string;
}

const TYPES: Partial<Record<string, TreeEntry["type"]>> = {
  "100755": "executable",
  "120000": "link",
  "160000": "submodule",
};

export function typeOf(mode: string): TreeEntry["type"] {
  return TYPES[mode] ?? "file";
}

function run(folder: string, args: readonly string[], input?: string): SpawnSyncReturns<Buffer> {
  const inherited = Object.entries(process.env).filter(([name]) => !OF_A_HOOK.test(name));
  const result = spawnSync("git", ["-C", folder || "/", ...OPTIONS, ...args], {
    // Windows looks for a program in the working directory first.
    cwd: dirname(process.execPath),
    env: { ...Object.fromEntries(inherited), ...NO_FETCH },
    input,
    maxBuffer: Infinity,
  });
  const error: NodeJS.ErrnoException | undefined = result.error;
  if (error?.code === "ENOENT") {
    throw new Error("diff needs git, and there is none on the PATH.");
  }
  return result;
}

function read(folder: string, args: readonly string[], failure: string, input?: string): Buffer {
  const { status, stdout, stderr, error } = run(folder, args, input);
  if (status !== 0) throw new Error(`${failure}\n${error && status === null ? error.message : String(stderr)}`.trim());
  return stdout;
}

function records(output: Buffer): string[] {
  return String(output).split("\0").slice(0, -1);
}

export function findRepository(folder: string): string {
  const top = read(folder, ["rev-parse", "--show-toplevel"], `${folder} is not in a git repository that can be read.`);
  return realPathOf(normalizePath(String(top).replace(/\n$/u, "")));
}

export function findCommit(top: string, ref: string): string {
  const verify = (name: string): string =>
    String(run(top, ["rev-parse", "--verify", "--quiet", "--end-of-options", name]).stdout).trim();
  // In two steps, because a suffix would become part of a ref such as `:/text`.
  const object = ref.startsWith("-") ? "" : verify(ref);
  const commit = /^[\da-f]+$/u.test(object) ? verify(`${object}^{commit}`) : "";
  if (!commit) throw new UsageError(`This repository has no commit "${ref}". In a shallow clone, fetch it first.`);
  return commit;
}

const INCOMPLETE =
  "This clone lacks some of that commit's files, and diff fetches nothing. Use a clone without --filter.";

export function listTree(top: string, commit: string): TreeEntry[] {
  return records(read(top, ["ls-tree", "-r", "-z", "--full-tree", commit], INCOMPLETE)).map((record) => {
    const tab = record.indexOf("\t");
    const [mode = "", , id = ""] = record.slice(0, tab).split(" ");
    return { type: typeOf(mode), id, path: record.slice(tab + 1) };
  });
}

const CANNOT_LIST = "git cannot list the working tree.";

export function listFiles(top: string, ...options: readonly string[]): string[] {
  return records(read(top, ["ls-files", "-z", ...options], CANNOT_LIST));
}

/** Git passes a file of the working tree through its filter before it compares it. */
function withoutFilters(top: string): string[] {
  const keys = records(run(top, ["config", "-z", "--name-only", "--get-regexp", "^filter\\."]).stdout);
  if (keys.some((key) => key.includes("="))) {
    throw new Error("diff cannot switch off a git filter with `=` in its name.");
  }
  return keys.flatMap((key) => ["-c", `${key}=`]);
}

/** The tracked paths that may differ from a commit. The mode is all zeros for one that is gone, and the id if unknown. */
export function listTouched(top: string, commit: string): { mode: string; id: string; path: string }[] {
  const args = [...withoutFilters(top), "diff-index", "-z", "--no-renames", "--ignore-submodules=dirty", commit, "--"];
  const output = String(read(top, args, CANNOT_LIST));
  const lines = output.matchAll(/:\d+ (\d+) \w+ (\w+) \w\0([^\0]*)\0/gu);
  return Array.from(lines, ([, mode = "", id = "", path = ""]) => ({ mode, id, path }));
}

/** The ids that files would have if they were added now, with their line ends converted. */
export function hashFiles(top: string, files: readonly TreeEntry[]): string[] {
  if (files.length === 0) return [];
  const quoted = files.map(({ path }) => `"${path.replace(/["\\]/gu, "\\$&").replaceAll("\n", "\\n")}"\n`);
  const args = [...withoutFilters(top), "hash-object", "--stdin-paths"];
  return String(read(top, args, "git cannot read the working tree.", quoted.join(""))).split("\n");
}

function catFiles(top: string, option: string, entries: readonly TreeEntry[]): Buffer {
  return read(top, ["cat-file", option], INCOMPLETE, entries.map(({ id }) => `${id}\n`).join(""));
}

export interface Blob extends TreeEntry {
  readonly size: number;
  /** Absent for one that is too large to be checked. */
  readonly content?: Buffer;
}

function* readBatch(top: string, batch: readonly Blob[]): Generator<Blob> {
  const output = catFiles(top, "--batch", batch);
  let end = -1;
  for (const blob of batch) {
    const start = output.indexOf("\n", end + 1) + 1;
    end = start + blob.size;
    yield { ...blob, content: output.subarray(start, end) };
  }
}

/** Holds one batch in memory at a time. */
export function* readBlobs(top: string, entries: readonly TreeEntry[]): Generator<Blob> {
  if (entries.length === 0) return;
  const sizes = String(catFiles(top, "--batch-check=%(objectsize)", entries))
    .split("\n")
    .map(Number);
  if (sizes.some(Number.isNaN)) throw new Error(INCOMPLETE);
  let [batch, bytes] = [[] as Blob[], 0];
  for (const [index, entry] of entries.entries()) {
    const blob = { ...entry, size: sizes[index] ?? 0 };
    if (blob.size > BATCH_BYTES) {
      yield blob;
      continue;
    }
    if (bytes + blob.size > BATCH_BYTES) {
      yield* readBatch(top, batch);
      [batch, bytes] = [[], 0];
    }
    batch.push(blob);
    bytes += blob.size;
  }
  yield* readBatch(top, batch);
}

export function readAtHead(top: string, path: string): string {
  return String(read(top, ["cat-file", "blob", `HEAD:${path}`], "The last commit has no such file."));
}
