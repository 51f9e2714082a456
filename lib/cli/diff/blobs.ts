// What the files of both trees hold. Few of them are ever asked for, and git is slow to start.
import { createHash } from "node:crypto";
import { groupBy } from "../../document/groups.js";
import { unlessSlip } from "../../eslint/config-file/find.js";
import { derive } from "../../project/cache.js";
import { inspect } from "../../project/disk.js";
import { couldBeOurs } from "../../run/classify.js";
import { readBlobs, type Blob, type TreeEntry } from "./git.js";
import { isFile, readInWorkingTree, type Tree } from "./working-tree.js";

export type BlobReader = (entry: TreeEntry) => Blob;

const SHA1_LENGTH = 40;
/** A larger one is data, which is not kept in case it is asked for. */
const MAX_BYTES_READ_AHEAD = 256 * 1024;

function hasOwnId({ id, size, content = Buffer.of() }: Blob): boolean {
  const hash = createHash(id.length === SHA1_LENGTH ? "sha1" : "sha256");
  hash.update(`blob ${String(size)}\0`).update(content);
  return hash.digest("hex") === id;
}

/** Absent unless the working tree has the very bytes that git has. A filter or other line ends may have changed them. */
function readCheckedOut(top: string, entry: TreeEntry): Blob | undefined {
  if (!inspect(`${top}/${entry.path}`).content?.isFile()) return undefined;
  const blob = unlessSlip(() => readInWorkingTree(top, entry));
  return blob && hasOwnId(blob) ? blob : undefined;
}

export function createBlobReader(top: string, committed: Tree, working: Tree): BlobReader {
  const isChanged = ({ path, id }: TreeEntry): boolean => working.get(path)?.id !== id;
  const likely = [...committed.values()].filter((entry) => isFile(entry) && couldBeOurs(entry.path));
  const unread = groupBy(likely, isChanged);
  const fromGit = new Map<string, Blob>();

  /** What keeps one file from being read in the working tree is likely to hold for others, so they come along. */
  function readAhead(entry: TreeEntry): void {
    for (const { content, ...blob } of readBlobs(top, unread.get(isChanged(entry)) ?? [])) {
      if (!content || blob.size > MAX_BYTES_READ_AHEAD) continue;
      // The copy lets go of the batch.
      fromGit.set(blob.id, { ...blob, content: Buffer.from(content) });
    }
    unread.delete(isChanged(entry));
  }

  function readFromGit(entry: TreeEntry): Blob {
    if (couldBeOurs(entry.path)) readAhead(entry);
    return fromGit.get(entry.id) ?? [...readBlobs(top, [entry])][0] ?? { ...entry, size: 0 };
  }

  return derive((entry) => {
    if (entry.id === "") return readInWorkingTree(top, entry);
    return fromGit.get(entry.id) ?? readCheckedOut(top, entry) ?? readFromGit(entry);
  });
}
