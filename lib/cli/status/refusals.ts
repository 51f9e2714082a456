import { RULES } from "../../../rules/index.js";
import { remember } from "../../project/cache.js";
import { GLOBAL_HARNESS_FILE } from "../../project/classify.js";
import { inspect, readText } from "../../project/disk.js";
import { globalHarnessPath } from "../../project/harness.js";
import type { HarnessPlace } from "../../project/places.js";
import { readConfig } from "../../project/siblings.js";

/** The rules whose findings mean that the loader gives up. `status` asks them, so the two cannot disagree. */
const REFUSALS = [
  "valid-harness-config",
  "no-change-only-setting",
  "no-unknown-stage-keys",
  "valid-harness-entry",
  "no-ineffective-param-under-chat-dispatch",
  "no-chat-outside-assisted",
  "valid-merged-harness",
];

function firstRefusal(place: HarnessPlace): string | undefined {
  const read = readConfig(place.path);
  if (read.state !== "read") {
    return read.state === "unreadable" ? `It cannot be read, because ${read.reason}.` : undefined;
  }
  const text = readText(place.path).content ?? "";
  const file = {
    ...place,
    text,
    json: { root: read.content, extensions: [] },
    hasBom: false,
    cwd: place.folder,
    ownFolders: {},
  };
  return REFUSALS.flatMap((name) => RULES[name]?.messagesFor(file) ?? [])[0];
}

const globalRefusal = remember((folder) =>
  firstRefusal({ kind: "harness", folder, path: `${folder}/${GLOBAL_HARNESS_FILE}` }),
);

/** Why the harness will not run with this file, as a sentence. */
export function whyRefused(place: HarnessPlace): string | undefined {
  const global = globalRefusal(place.folder);
  if (place.change === undefined) return global;
  const isGlobalOpened = global !== undefined && inspect(globalHarnessPath(place)).content?.isFile();
  return firstRefusal(place) ?? (isGlobalOpened ? "The global file does not load." : undefined);
}
