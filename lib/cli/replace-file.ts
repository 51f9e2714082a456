import { isUtf8 } from "node:buffer";
import * as fs from "node:fs";
import { dirname, join } from "node:path";

function writeLike({ uid, gid, mode }: fs.Stats, path: string, text: string): void {
  const file = fs.openSync(path, "wx", 0o600);
  try {
    fs.writeFileSync(file, text);
    const created = fs.fstatSync(file);
    if (created.uid !== uid || created.gid !== gid) fs.fchownSync(file, uid, gid);
    fs.fchmodSync(file, mode);
    fs.fsyncSync(file);
  } finally {
    fs.closeSync(file);
  }
}

/**
 * Gives a file `newText` in one step, if it still has `oldText`. Otherwise it throws the reason, and the disk is as it
 * was. `path` must be the real path, or a link would be replaced.
 */
export function replaceFile(path: string, oldText: string, newText: string): void {
  const stats = fs.statSync(path);
  // A rename asks only for the folder's permission, so ask for the file's.
  if ((stats.mode & 0o222) === 0) throw new Error("it is read-only");
  fs.accessSync(path, fs.constants.W_OK);
  if (stats.nlink > 1) throw new Error("it has other hard links, which would keep the old text");

  const temporary = join(dirname(path), `.agent-config-${crypto.randomUUID()}.tmp`);
  try {
    writeLike(stats, temporary, newText);
    const bytes = fs.readFileSync(path);
    if (bytes.toString() !== oldText) throw new Error("it changed while it was being checked");
    if (!isUtf8(bytes)) throw new Error("it is not valid UTF-8");
    fs.renameSync(temporary, path);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}
