import type { Dirent } from "node:fs";
import { jsonFormat } from "../../../parsers/json/index.js";
import { findFolder } from "../../model/folders.js";
import type { JsonFile } from "../../model/host.js";
import type { Folders, Place } from "../../model/place.js";
import { remember } from "../../project/cache.js";
import { createJsonReader } from "../../project/documents.js";
import { listFolder } from "../../project/walk.js";
import type { Harness } from "./merge.js";

export const FOLDERS = { openspec: "openspec" };
export const CHANGE_NAME = /^[a-z0-9][a-z0-9._-]*$/u;
export const HARNESS_FILE = jsonFormat();
export const readHarness = createJsonReader(HARNESS_FILE);

/** An archived change lies one level deeper, and so is not matched: it never runs again. */
const FILE_IN_FOLDER = /\/(?:agent-harness|changes\/(?!archive\/)([^/]+)\/harness)\.json$/u;

interface HarnessPlace extends Place {
  /** The change's name; absent for the global file. */
  readonly change?: string;
}

export type HarnessFile = HarnessPlace & JsonFile;

export function locate(path: string, ownFolders: Folders): HarnessPlace | undefined {
  const match = FILE_IN_FOLDER.exec(path);
  if (!match) return undefined;
  const folder = path.slice(0, match.index);
  const found = findFolder(`${folder}/`, FOLDERS, ownFolders);
  return found?.folder === folder ? { kind: "harness", path, folder, root: found.root, change: match[1] } : undefined;
}

export function globalHarnessPath({ folder }: HarnessPlace): string {
  return `${folder}/agent-harness.json`;
}

/** What a run of this file sees. Absent when the global file cannot be read. */
export function harnessOf(file: HarnessFile): Harness | undefined {
  const { root } = file.json;
  if (file.change === undefined) return { global: root };
  const global = readHarness(globalHarnessPath(file));
  return global.state === "unreadable" ? undefined : { global: global.content, change: root };
}

export function changeHarnessPath(folder: string, change: string): string {
  return `${folder}/changes/${change}/harness.json`;
}

export function listOpenChanges(folder: string): Dirent[] {
  return (listFolder(`${folder}/changes`).content ?? []).filter(
    ({ name }) => name !== "archive" && CHANGE_NAME.test(name),
  );
}

const changeConfigsIn = remember((folder) =>
  listOpenChanges(folder).flatMap(({ name }) => readHarness(changeHarnessPath(folder, name)).content ?? []),
);

export function runsOf(file: HarnessFile): Harness[] {
  const { root: global } = file.json;
  if (file.change === undefined) return changeConfigsIn(file.folder).map((change) => ({ global, change }));
  const merged = harnessOf(file);
  return merged ? [merged] : [];
}
