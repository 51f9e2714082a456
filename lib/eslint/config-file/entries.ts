// The entries with which ESLint goes by the same `agent-config.json` files as the command.
import { isAbsolute, posix } from "node:path";
import type { ESLint, Linter } from "eslint";
import { RULES } from "../../../rules/index.js";
import type { Folders, Place } from "../../model/place.js";
import { forgetDisk } from "../../project/cache.js";
import { gitIgnoredUnder } from "../../project/gitignore.js";
import { isInside, normalizePath, parentOf, relativeTo } from "../../project/paths.js";
import { holds, listFolder } from "../../project/walk.js";
import { isSkippedFolder } from "../../run/classify.js";
import { scan } from "../../run/scan.js";
import { readOptions, type Config } from "../options.js";
import { buildConfig, buildOverrides } from "../overrides.js";
import { ignoreTestOf } from "../patterns.js";
import { buildPreset, withPrefix } from "../presets.js";
import { NAMESPACE } from "../settings.js";
import { CONFIG_NAME, findNearest, isOurConfig } from "./find.js";
import { readConfigFile } from "./read.js";

interface LoadedAt {
  readonly root: string;
  readonly config: Config;
}

function configIn(folder: string): Config {
  return readOptions(readConfigFile(`${folder}/${CONFIG_NAME}`).options);
}

/** The nearest folders below one that have a config of their own, as the command's search finds them. */
function packagesUnder(folder: string, isIgnored: (path: string) => boolean): string[] {
  const isGitIgnored = gitIgnoredUnder(folder);
  const skips = (one: string): boolean =>
    isSkippedFolder(one) || isGitIgnored(one) || isIgnored(`${one}/${CONFIG_NAME}`);
  const placesUnder = (one: string): Place[] => Array.from(scan(one), ({ place }) => place);
  return (listFolder(folder).content ?? []).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (!entry.isDirectory() || skips(path)) return [];
    const isPackage = holds(path, CONFIG_NAME) && isOurConfig(path, placesUnder(path), configIn);
    return isPackage ? path : packagesUnder(path, isIgnored);
  });
}

/** ESLint merges an entry into those before it, and a package's config replaces the one above. */
const FRESH_START: Linter.Config = {
  name: `${NAMESPACE}/package`,
  settings: { [NAMESPACE]: { kinds: null, required: null, hosts: null, folders: null } },
  rules: withPrefix(
    Object.fromEntries(Object.entries(RULES).map(([name, { options }]) => [name, options ? ["off", {}] : "off"])),
  ),
};

function entriesBelow(plugin: ESLint.Plugin, top: string, folder: string, outer: LoadedAt): Linter.Config[] {
  const { ignores } = outer.config;
  const isIgnored = ignores.length > 0 ? ignoreTestOf(outer.root, ignores) : (): boolean => false;
  return packagesUnder(folder, isIgnored).flatMap((root) => {
    const config = configIn(root);
    // The run is judged once, on the ESLint config at the top.
    const own = buildConfig(plugin, config).filter(({ name }) => !name?.endsWith("anchor"));
    return [
      ...[FRESH_START, ...own].map((entry) => ({ ...entry, basePath: relativeTo(top, root) })),
      ...entriesBelow(plugin, top, root, { root, config }),
    ];
  });
}

/** Of the own folders in a config further up, those below the ESLint config, as that would name them. */
function foldersSeenFrom(top: string, { root, config }: LoadedAt): Folders {
  const below = (names: readonly string[] = []): string[] =>
    names.flatMap((name) => (isInside(parentOf(`${root}/${name}`), top) ? relativeTo(top, `${root}/${name}`) : []));
  return Object.fromEntries(Object.entries(config.folders).map(([option, names]) => [option, below(names)]));
}

export function buildFromFiles(plugin: ESLint.Plugin, folder: unknown): Linter.Config[] {
  if (typeof folder !== "string" || !isAbsolute(folder)) {
    throw new TypeError("readConfig needs the ESLint config's folder: `import.meta.dirname`, or `__dirname`.");
  }
  // An editor loads its config anew in the same process.
  forgetDisk();
  const top = normalizePath(folder).replace(/\/$/u, "");
  const path = findNearest(top);
  const root = path === undefined ? top : parentOf(path);
  const nearest = { root, config: path === undefined ? readOptions({}) : configIn(root) };
  const basePath = posix.relative(`${top}/`, `${root}/`);
  const entries = buildPreset(plugin, { ...nearest.config, folders: foldersSeenFrom(top, nearest) });
  return [
    ...entries.map((entry) => (basePath && entry.name?.endsWith("your-ignores") ? { ...entry, basePath } : entry)),
    ...buildOverrides(nearest.config, basePath),
    ...entriesBelow(plugin, top, top, nearest),
  ];
}
