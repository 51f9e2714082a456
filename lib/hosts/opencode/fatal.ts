// What keeps the whole of OpenCode from starting.
import type { Entry, Range, Value } from "../../../parsers/tree.js";
import { isRefusal } from "../../document/shape.js";
import { entriesOf, entryAt, stringOf } from "../../document/values.js";
import { remember } from "../../project/cache.js";
import { exists } from "../../project/disk.js";
import { normalizePath, parentOf } from "../../project/paths.js";
import { findConfigFaults } from "./config-keys.js";
import { defineInJson, failsAlone, isCommand, isRefused } from "./layers.js";
import { allLayers, configPathsOf, readConfig } from "./project.js";
import { hasFatalServer } from "./servers.js";

/** A path from the user's home or the top of the disk, or one that a variable completes, differs between machines. */
const FILE_IN_PROJECT = /\{file:(?![~/]|[A-Za-z]:[\\/])([^{}]+)\}/gu;

/** Each `permissions`, which belongs to the next major version. */
export function findNextPermissions(path: string, root: Value): Entry[] {
  const agents = defineInJson(path, root).flatMap((layer) => (isCommand(layer) ? [] : layer.written));
  return [root, ...agents].flatMap((holder) => entryAt(holder, "permissions") ?? []);
}

/** Each `{file:…}` in an agent or a command that leads nowhere. */
export function findMissingFiles(path: string, root: Value): { target: string; range: Range }[] {
  return defineInJson(path, root)
    .flatMap(({ written }) => entriesOf(written))
    .flatMap(({ value }) =>
      Array.from(stringOf(value)?.matchAll(FILE_IN_PROJECT) ?? [], ([, target = ""]) => ({
        target,
        range: value.range,
      })),
    )
    .filter(({ target }) => !exists(normalizePath(target, parentOf(path))));
}

function isFatalConfig(path: string): boolean {
  const { state, content: root } = readConfig(path);
  if (!root) return state === "unreadable";
  if (hasFatalServer(root) || findConfigFaults(root).some(isRefusal)) return true;
  return [findNextPermissions(path, root), findMissingFiles(path, root)].flat().length > 0;
}

/** A file over which OpenCode does not start in a project. */
export const findFatalFile = remember(
  (root): string | undefined =>
    configPathsOf(root).find(isFatalConfig) ??
    allLayers({ root, ownFolders: {} }).find((layer) => !failsAlone(layer) && isRefused(layer))?.path,
);
