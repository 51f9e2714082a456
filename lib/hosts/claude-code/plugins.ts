// Plugin and marketplace manifests, as of Claude Code 2.1.358.
import { posix } from "node:path";
import { asObject, asString, type PlainObject } from "../../document/plain-json.js";

/** Paths are absolute, and each is a folder or a single file. */
export interface Plugin {
  readonly name: string;
  readonly root: string;
  readonly agents: ReadonlySet<string>;
  readonly commands: ReadonlySet<string>;
  readonly skills: ReadonlySet<string>;
}

function resolveIn(root: string, ...paths: string[]): string {
  const relative = posix.join(".", ...paths).replace(/\/$/u, "");
  return relative === "." ? root : `${root}/${relative}`;
}

/** A path, a list of paths, or for commands a map from name to `{ source }`. */
function pathsIn(root: string, value: unknown): string[] {
  const named = asObject(value);
  const paths = named ? Object.values(named).map((command) => asObject(command)?.source) : [value].flat();
  return paths.filter((path) => typeof path === "string").map((path) => resolveIn(root, path));
}

/** A marketplace's entries that live in its own repository, by folder. */
export function listedPlugins(root: string, marketplace: PlainObject): Map<string, PlainObject[]> {
  const pluginRoot = asString(asObject(marketplace.metadata)?.pluginRoot) ?? ".";
  const listed = new Map<string, PlainObject[]>();
  for (const entry of [marketplace.plugins].flat().map(asObject)) {
    const source = asString(entry?.source);
    if (!entry || source === undefined) continue;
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
function loadsOnlyListedSkills({ source, strict, skills }: PlainObject): boolean {
  return (source === "./" || source === ".") && strict === false && skills !== undefined;
}

/** The plugins in one folder: a marketplace may list it several times, with different parts. */
export function describePlugins(
  root: string,
  manifest: PlainObject | undefined,
  entries: readonly PlainObject[],
): Plugin[] {
  return (entries.length === 0 && manifest ? [undefined] : entries).map((entry) => {
    // An entry stands in for a missing manifest, and otherwise adds to it.
    const [own, added] = manifest ? [manifest, entry] : [entry, undefined];
    const paths = (key: string): string[] => [...pathsIn(root, own?.[key] ?? key), ...pathsIn(root, added?.[key])];
    const defaultSkills = !manifest && entry && loadsOnlyListedSkills(entry) ? [] : [`${root}/skills`];
    return {
      name: asString(own?.name) ?? posix.basename(root),
      root,
      agents: new Set(paths("agents")),
      commands: new Set(paths("commands")),
      // Only this key adds to its default folder; the others replace theirs.
      skills: new Set([...paths("skills"), ...defaultSkills]),
    };
  });
}
