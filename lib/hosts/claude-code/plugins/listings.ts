// The plugins that a manifest describes: one in `plugin.json`, and any number in `marketplace.json`.
import type { Value } from "../../../../parsers/tree.js";
import { itemsOf, stringOf, stringsOf, valueAt } from "../../../document/values.js";
import type { Loss } from "../../../model/fault.js";
import type { JsonFile } from "../../../model/host.js";
import type { Place } from "../../../model/place.js";
import { derive } from "../../../project/cache.js";
import { exists } from "../../../project/disk.js";
import { nameOf } from "../../../project/paths.js";
import { resolveIn } from "../discovery/plugins.js";
import { LOSES_PLUGIN } from "../hooks/read.js";

export interface Listing {
  readonly keys: Value;
  /** The plugin's folder, if it is in this repository. */
  readonly root?: string;
  /** What follows if Claude Code refuses it. */
  readonly loss: Loss;
}

const BARE_NAME = /^\w[\w.-]*$/u;

export function isMarketplace({ path }: Place): boolean {
  return nameOf(path) === "marketplace.json";
}

/** Where a `source` that is a string leads, from the marketplace's folder. */
export function resolveSource(
  { root, json }: JsonFile,
  source: string,
): { path: string; folder?: string; fault?: "escapingSource" | "unanchoredSource" | "missingSource" } {
  const pluginRoot = stringOf(valueAt(json.root, "metadata", "pluginRoot"));
  const isBare = pluginRoot !== undefined && BARE_NAME.test(source);
  const path = isBare ? `${pluginRoot}/${source}` : source;
  if (path.split("/").includes("..")) return { path, fault: "escapingSource" };
  if (!isBare && source !== "." && !source.startsWith("./")) return { path, fault: "unanchoredSource" };
  const folder = resolveIn(root, path);
  return exists(folder) ? { path, folder } : { path, fault: "missingSource" };
}

export const listingsIn = derive((file: JsonFile): Listing[] => {
  const { root: manifest } = file.json;
  if (!isMarketplace(file)) return manifest ? [{ keys: manifest, root: file.root, loss: LOSES_PLUGIN }] : [];
  return itemsOf(valueAt(manifest, "plugins")).map((keys) => {
    const source = stringOf(valueAt(keys, "source"));
    const root = source === undefined ? undefined : resolveSource(file, source).folder;
    return { keys, root, loss: { effect: "notLoaded", does: "cannot install this plugin", lost: keys.range } };
  });
});

/** A marketplace's entry takes `hooks` only as an object, and passes over well-formed paths. */
export function ignoredHookPaths({ keys }: Listing): string[] {
  const paths = stringsOf(valueAt(keys, "hooks"));
  return paths.every((path) => /^\.\/.*\.json$/u.test(path)) ? paths : [];
}
