import type { Value } from "../../parsers/tree.js";
import type { Harness } from "../hosts/openspec/merge.js";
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

const changesIn = remember(
  (folder) =>
    (listFolder(`${folder}/changes`).content ?? []).flatMap(
      ({ name }) => readConfig(`${folder}/changes/${name}/harness.json`).content ?? [],
    ),
  { isCostly: true },
);

/** Whether any run that reads this file passes a test. The global file is also read under every open change. */
export function someRun(place: HarnessPlace, harness: Harness, test: (run: Harness) => boolean): boolean {
  return (
    test(harness) ||
    (place.change === undefined && changesIn(place.folder).some((change) => test({ ...harness, change })))
  );
}
