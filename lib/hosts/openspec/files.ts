import type { Dirent } from "node:fs";
import { jsonFormat } from "../../../parsers/json/index.js";
import type { Value } from "../../../parsers/tree.js";
import { remember } from "../../project/cache.js";
import { createJsonReader } from "../../project/documents.js";
import { listFolder } from "../../project/walk.js";
import { findFolder } from "../shared/folders.js";
import type { Folders, JsonSource, Place } from "../shared/host.js";
import type { Harness } from "./merge.js";

export const FOLDERS = { openspec: "openspec" };
export const CHANGE_NAME = /^[a-z0-9][a-z0-9._-]*$/u;
export const HARNESS_FILE = jsonFormat();
export const readHarness = createJsonReader(HARNESS_FILE);

/** An archived change lies one level deeper, and so is not matched: it never runs again. */
const FILE_IN_FOLDER = /\/(?:agent-harness|changes\/(?!archive\/)([^/]+)\/harness)\.json$/u;

export interface HarnessPlace extends Place {
  /** The change's name; absent for the global file. */
  readonly change?: string;
}

export type HarnessFile = HarnessPlace & JsonSource;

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
export function harnessOf(place: HarnessPlace, root: Value | undefined): Harness | undefined {
  if (place.change === undefined) return { global: root };
  const global = readHarness(globalHarnessPath(place));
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

/** The runs that read a file. The global one is also read under every open change, which is opened only if need be. */
export function* runsOf(place: HarnessPlace, harness: Harness): Generator<Harness> {
  yield harness;
  if (place.change === undefined) for (const change of changeConfigsIn(place.folder)) yield { ...harness, change };
}

export function someRun(place: HarnessPlace, harness: Harness, test: (run: Harness) => boolean): boolean {
  for (const run of runsOf(place, harness)) if (test(run)) return true;
  return false;
}
