// The plugins that manifests and marketplaces describe, as of Claude Code 2.1.358.
import { posix } from "node:path";
import { EMPTY_MAPPING, type Entry, type Value } from "../../../../parsers/tree.js";
import {
  entriesOf,
  entryAt,
  isNull,
  itemsOf,
  oneOrMany,
  scalarOf,
  stringOf,
  valueAt,
} from "../../../document/values.js";
import { remember } from "../../../project/cache.js";
import { exists } from "../../../project/disk.js";
import { folderAndParents, parentOf } from "../../../project/paths.js";
import { readJson, type DefinitionPlace } from "../files.js";

/** Paths are absolute, and each is a folder or a single file. */
export interface Plugin {
  readonly name: string;
  readonly root: string;
  readonly agents: ReadonlySet<string>;
  readonly commands: ReadonlySet<string>;
  readonly skills: ReadonlySet<string>;
  readonly outputStyles: ReadonlySet<string>;
  readonly serverFiles: ReadonlySet<string>;
  readonly hookFiles: ReadonlySet<string>;
}

export function resolveIn(root: string, ...paths: string[]): string {
  const relative = posix.join(".", ...paths).replace(/\/$/u, "");
  return relative === "." ? root : `${root}/${relative}`;
}

/** A path, a list of paths, or for commands a map from name to `{ source }`. */
export function pathValuesIn({ key, value }: Entry): readonly Value[] {
  if (key !== "commands" || value.type !== "mapping") return oneOrMany(value);
  return entriesOf(value).flatMap((named) => valueAt(named.value, "source") ?? []);
}

export function pathsIn(root: string, entry: Entry | undefined): string[] {
  const written = entry ? pathValuesIn(entry).flatMap((value) => stringOf(value) ?? []) : [];
  return written.map((path) => resolveIn(root, path));
}

/** A marketplace's entries that live in its own repository, by folder. */
function listedPlugins(root: string, marketplace: Value): Map<string, Value[]> {
  const pluginRoot = stringOf(valueAt(marketplace, "metadata", "pluginRoot")) ?? ".";
  const listed = new Map<string, Value[]>();
  for (const entry of itemsOf(valueAt(marketplace, "plugins"))) {
    const source = stringOf(valueAt(entry, "source"));
    if (source === undefined) continue;
    // A bare name lies under `pluginRoot`. A path may be written from there or from the marketplace.
    const bases = source.startsWith(".") ? [".", pluginRoot] : [pluginRoot];
    for (const folder of new Set(bases.map((base) => resolveIn(root, base, source)))) {
      const entries = listed.get(folder) ?? [];
      entries.push(entry);
      listed.set(folder, entries);
    }
  }
  return listed;
}

/** A marketplace that is its own plugin may share one `skills` folder among its entries. */
function loadsOnlyListedSkills(entry: Value): boolean {
  const [source, strict] = ["source", "strict"].map((key) => scalarOf(valueAt(entry, key)));
  return (source === "./" || source === ".") && strict === false && entryAt(entry, "skills") !== undefined;
}

/** The plugins in one folder: a marketplace may list it several times, with different parts. */
function describePlugins(root: string, manifest: Value | undefined, entries: readonly Value[]): Plugin[] {
  return (entries.length === 0 && manifest ? [undefined] : entries).map((entry) => {
    const listed = (key: string): string[] => [manifest, entry].flatMap((one) => pathsIn(root, entryAt(one, key)));
    // A manifest's list replaces the default folder. An entry's only adds to it.
    const replacing = (key: string, folder = key): Set<string> => {
      const own = valueAt(manifest, key);
      return new Set(own && !isNull(own) ? listed(key) : [`${root}/${folder}`, ...listed(key)]);
    };
    const defaultSkills = !manifest && entry && loadsOnlyListedSkills(entry) ? [] : [`${root}/skills`];
    return {
      name: stringOf(valueAt(manifest ?? entry, "name")) ?? posix.basename(root),
      root,
      agents: replacing("agents"),
      commands: replacing("commands"),
      outputStyles: replacing("outputStyles", "output-styles"),
      skills: new Set([...listed("skills"), ...defaultSkills]),
      serverFiles: new Set([...listed("mcpServers"), `${root}/.mcp.json`]),
      hookFiles: new Set([...listed("hooks"), `${root}/hooks/hooks.json`]),
    };
  });
}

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
    manifest.state === "missing" ? undefined : (manifest.content ?? EMPTY_MAPPING),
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
  return pluginsAt(root).flatMap((one) => [...one.agents, ...one.commands, ...one.skills, ...one.outputStyles]);
}

/** Whether a plugin loads a definition. One in `.claude` is the project's own, and a manifest may list it too. */
export function isLoadedByPlugin({ kind, path, plugin }: DefinitionPlace): boolean {
  if (plugin) return true;
  const listable = [...folderAndParents(path)];
  return pluginsAround(path).some((one) => listable.some((listed) => one[`${kind}s`].has(listed)));
}
