// Plugin and marketplace manifests, as of Claude Code 2.1.358.
import { posix } from "node:path";
import type { Value } from "../../../../parsers/tree.js";
import {
  entriesOf,
  entryAt,
  isNull,
  itemsOf,
  scalarOf,
  stringOf,
  stringsOf,
  valueAt,
} from "../../../document/values.js";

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
function pathsIn(root: string, value: Value | undefined): string[] {
  const named = entriesOf(value).flatMap((command) => stringOf(valueAt(command.value, "source")) ?? []);
  return [...named, ...stringsOf(value)].map((path) => resolveIn(root, path));
}

/** A marketplace's entries that live in its own repository, by folder. */
export function listedPlugins(root: string, marketplace: Value): Map<string, Value[]> {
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
export function describePlugins(root: string, manifest: Value | undefined, entries: readonly Value[]): Plugin[] {
  return (entries.length === 0 && manifest ? [undefined] : entries).map((entry) => {
    const listed = (key: string): string[] => [manifest, entry].flatMap((one) => pathsIn(root, valueAt(one, key)));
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
