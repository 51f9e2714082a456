import { createMapping, type Value } from "../../../../parsers/tree.js";
import { remember } from "../../../project/cache.js";
import { exists } from "../../../project/disk.js";
import { folderAndParents, parentOf } from "../../../project/paths.js";
import { readJson, type DefinitionPlace } from "../files.js";
import { describePlugins, listedPlugins, type Plugin } from "./manifests.js";

export function manifestPath(root: string): string {
  return `${root}/.claude-plugin/plugin.json`;
}

interface Surroundings {
  /** Innermost first. */
  readonly plugins: readonly Plugin[];
  /** The entries of every marketplace at or above the folder, by the folder that each lists. */
  readonly listings: ReadonlyMap<string, readonly Value[]>;
}

const surroundingsOf = remember((folder): Surroundings => {
  if (!folder) return { plugins: [], listings: new Map() };
  const outer = surroundingsOf(parentOf(folder));
  const hasManifests = exists(`${folder}/.claude-plugin`);
  if (!hasManifests && !outer.listings.has(folder)) return outer;

  const marketplace = readJson(`${folder}/.claude-plugin/marketplace.json`).content;
  const listings = marketplace ? new Map([...outer.listings, ...listedPlugins(folder, marketplace)]) : outer.listings;
  const manifest = readJson(manifestPath(folder));
  // A broken manifest still marks a plugin, whose default folders are then checked.
  const own = describePlugins(
    folder,
    manifest.state === "missing" ? undefined : (manifest.content ?? createMapping([], [0, 0])),
    listings.get(folder) ?? [],
  );
  return { plugins: [...own, ...outer.plugins], listings };
});

/** The plugins that a file lies within, innermost first. */
export function pluginsAround(path: string): readonly Plugin[] {
  return surroundingsOf(parentOf(path)).plugins;
}

/** The plugins whose folder this is. A marketplace may list one folder several times. */
export function pluginsAt(root: string): Plugin[] {
  return surroundingsOf(root).plugins.filter((plugin) => plugin.root === root);
}

/** The folders that the plugins at `root` list. */
export function pluginFoldersOf(root: string): string[] {
  return pluginsAt(root).flatMap(({ agents, commands, skills, outputStyles }) => [
    ...agents,
    ...commands,
    ...skills,
    ...outputStyles,
  ]);
}

/** Whether a plugin loads a definition. One in `.claude` is the project's own, and a manifest may list it too. */
export function isLoadedByPlugin({ kind, path, plugin }: DefinitionPlace): boolean {
  if (plugin) return true;
  const listable = [...folderAndParents(path)];
  return pluginsAround(path).some((one) => listable.some((listed) => one[`${kind}s`].has(listed)));
}
