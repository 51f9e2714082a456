// With `core.symlinks=false`, git writes a link as a text file that holds its target.
import { posix } from "node:path";
import { inspect, readText } from "./disk.js";
import { normalizePath, parentOf } from "./paths.js";

const MAX_TARGET_LENGTH = 255;
/** A prompt may be a path too, but an editor ends its line, and git does not. An `@` starts an import. */
const TARGET = /^(?:\.\.\/[^\n]+\n?|[^\s/@][^\n]*)$/u;

/** What a file would be, if it is a link that was checked out as text. */
export function textLinkAt(path: string): "folder" | "file" | undefined {
  const size = inspect(path).content?.size ?? Infinity;
  const text = size <= MAX_TARGET_LENGTH ? (readText(path).content ?? "") : "";
  if (!TARGET.test(text)) return undefined;
  const target = text.trimEnd();
  const extension = posix.extname(path);
  const found = inspect(normalizePath(target, parentOf(path))).content;
  // A target may lie outside the repository.
  if (!found && !target.startsWith("../")) return undefined;
  if (extension === "") return found?.isFile() ? undefined : "folder";
  return posix.extname(target) === extension ? "file" : undefined;
}
