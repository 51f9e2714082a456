// What keeps the whole of OpenCode from starting.
import { posix } from "node:path";
import type { Entry, Range, Value } from "../../../parsers/tree.js";
import { isRefusal } from "../../document/shape.js";
import { entriesOf, entryAt, stringOf } from "../../document/values.js";
import type { JsonFile } from "../../model/host.js";
import { defineOddity, type Faults } from "../../model/visitor.js";
import { remember } from "../../project/cache.js";
import { exists } from "../../project/disk.js";
import { normalizePath, parentOf } from "../../project/paths.js";
import { findConfigFaults } from "./config-keys.js";
import { isSurelyConfig } from "./config-signs.js";
import { AGENT_FILES, type OpenCodeFile } from "./files.js";
import { defineInJson, failsAlone, isCommand, isRefused } from "./layers.js";
import { allLayers, configPathsOf, readConfig } from "./project.js";
import { hasFatalServer } from "./servers.js";

/** A path from the user's home or the top of the disk, or one that a variable completes, differs between machines. */
const FILE_IN_PROJECT = /\{file:(?![~/]|[A-Za-z]:[\\/])([^{}]+)\}/gu;

/** Each `permissions`, which belongs to the next major version. */
function findNextPermissions(path: string, root: Value): Entry[] {
  const agents = defineInJson(path, root).flatMap((layer) => (isCommand(layer) ? [] : layer.written));
  return [root, ...agents].flatMap((holder) => entryAt(holder, "permissions") ?? []);
}

/** Each `{file:…}` in an agent or a command that leads nowhere. Elsewhere it names a key, which each person adds. */
function findMissingFiles(path: string, root: Value): { target: string; range: Range }[] {
  const entries = defineInJson(path, root).flatMap(({ written }) => entriesOf(written));
  return entries.flatMap(({ value }) =>
    [...(stringOf(value)?.matchAll(FILE_IN_PROJECT) ?? [])].flatMap(([, target = ""]) =>
      exists(normalizePath(target, parentOf(path))) ? [] : { target, range: value.range },
    ),
  );
}

function isFatalConfig(path: string): boolean {
  const { state, content: root } = readConfig(path);
  if (!root) return state === "unreadable";
  if (hasFatalServer(root) || findConfigFaults(root).some(isRefusal)) return true;
  return [...findNextPermissions(path, root), ...findMissingFiles(path, root)].length > 0;
}

/** A file over which OpenCode does not start in a project. */
const findFatalFile = remember(
  (root): string | undefined =>
    configPathsOf(root).find(isFatalConfig) ??
    allLayers({ root, ownFolders: {} }).find((layer) => !failsAlone(layer) && isRefused(layer))?.path,
);

const MESSAGES = {
  hostFails: {
    nextPermissions: "`permissions` belongs to the next major version, so OpenCode does not start. Use `permission`.",
    missingFile: "`{{target}}` does not exist, so OpenCode does not start. Give its path from this file's folder.",
  },
  cannotStart: { otherFileRefused: "OpenCode refuses {{path}} and does not start." },
};

function* checkConfig(file: JsonFile): Faults<typeof MESSAGES> {
  const { path, json } = file;
  if (!json.root || !isSurelyConfig(file)) return;
  for (const { keyRange } of findNextPermissions(path, json.root)) yield { id: "nextPermissions", range: keyRange };
  for (const { target, range } of findMissingFiles(path, json.root)) {
    yield { id: "missingFile", range, data: { target } };
  }
}

export const opencodeConfig = defineOddity(
  [...AGENT_FILES, "opencode/command"],
  MESSAGES,
  function* (file: OpenCodeFile): Faults<typeof MESSAGES> {
    if ("json" in file) yield* checkConfig(file);
    const fatal = findFatalFile(file.root);
    if (fatal === undefined || fatal === file.path) return;
    yield { id: "otherFileRefused", range: [0, 0], data: { path: posix.relative(file.root, fatal) }, isEcho: true };
  },
);
