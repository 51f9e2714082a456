import { parsePlainJson, type PlainObject } from "../document/plain-json.js";
import { describePlugins, listedPlugins, type Plugin } from "../hosts/claude-code/plugins.js";
import { remember } from "./cache.js";
import { createReader, exists, unreadable } from "./disk.js";
import { parentOf } from "./paths.js";

export const readPlainJson = createReader<PlainObject>((text) => {
  const parsed = parsePlainJson(text);
  return typeof parsed === "string" ? unreadable(parsed) : { state: "read", content: parsed };
});

export function manifestPath(root: string): string {
  return `${root}/.claude-plugin/plugin.json`;
}

interface Surroundings {
  /** Innermost first. */
  readonly plugins: readonly Plugin[];
  /** The entries of every marketplace at or above the folder, by the folder that each lists. */
  readonly listings: ReadonlyMap<string, readonly PlainObject[]>;
}

const surroundingsOf = remember((folder): Surroundings => {
  if (!folder) return { plugins: [], listings: new Map() };
  const outer = surroundingsOf(parentOf(folder));
  const hasManifests = exists(`${folder}/.claude-plugin`);
  if (!hasManifests && !outer.listings.has(folder)) return outer;

  const marketplace = readPlainJson(`${folder}/.claude-plugin/marketplace.json`).content;
  const listings = marketplace ? new Map([...outer.listings, ...listedPlugins(folder, marketplace)]) : outer.listings;
  const manifest = readPlainJson(manifestPath(folder));
  // A broken manifest still marks a plugin, whose default folders are then checked.
  const own = describePlugins(
    folder,
    manifest.state === "missing" ? undefined : (manifest.content ?? {}),
    listings.get(folder) ?? [],
  );
  return { plugins: [...own, ...outer.plugins], listings };
});

/** The plugins that a file lies within, innermost first. */
export function pluginsAround(path: string): readonly Plugin[] {
  return surroundingsOf(parentOf(path)).plugins;
}
