// Faults that any host's files can have.
import { posix } from "node:path";
import type { Entry, Range } from "../../../parsers/tree.js";
import type { Read } from "../../project/disk.js";
import { defineCheck, type Check } from "./check.js";
import type { Place } from "./host.js";

/** `findShadowed` gives the entries that a later one with the same key replaces. */
export function duplicateKeysCheck<File>(findShadowed: (file: File) => Iterable<Entry>): Check<File> {
  return defineCheck(["duplicateKey"], (file: File) =>
    Array.from(findShadowed(file), ({ key, keyRange }) => ({ type: "duplicateKey", range: keyRange, data: { key } })),
  );
}

/** `pathOf` names the other file, if any, without which this one cannot be judged. */
export function siblingCheck<File extends Place>(
  pathOf: (file: File) => string | undefined,
  read: (path: string) => Read<unknown>,
  rangeOf: (file: File) => Range,
): Check<File> {
  return defineCheck(["unreadableSibling"], function* (file: File) {
    const path = pathOf(file);
    const sibling = path === undefined ? undefined : read(path);
    if (path === undefined || sibling?.state !== "unreadable") return;
    const data = { path: posix.relative(file.root, path), reason: sibling.reason };
    yield { type: "unreadableSibling", range: rangeOf(file), data };
  });
}
