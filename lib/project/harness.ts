import type { Dirent } from "node:fs";
import type { Value } from "../../parsers/tree.js";
import type { Harness } from "../hosts/openspec/merge.js";
import { CHANGE_NAME } from "../hosts/openspec/schema.js";
import { remember } from "./cache.js";
import { GLOBAL_HARNESS_FILE } from "./classify.js";
import type { HarnessPlace } from "./places.js";
import { readConfig } from "./siblings.js";
import { listFolder } from "./walk.js";

export function globalHarnessPath({ folder }: HarnessPlace): string {
  return `${folder}/${GLOBAL_HARNESS_FILE}`;
}

/** What a run of this file sees. Absent when the global file cannot be read, which `no-unreadable-input` reports. */
export function harnessOf(place: HarnessPlace, root: Value | undefined): Harness | undefined {
  if (place.change === undefined) return { global: root };
  const global = readConfig(globalHarnessPath(place));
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
  listOpenChanges(folder).flatMap(({ name }) => readConfig(changeHarnessPath(folder, name)).content ?? []),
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
