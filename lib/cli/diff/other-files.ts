// The changed files that bear on what an agent does, and that `status` does not read.
import { jsonFormat } from "../../../parsers/json/index.js";
import { createMapping } from "../../../parsers/tree.js";
import { withoutBom } from "../../document/text.js";
import { derive } from "../../project/cache.js";
import { readText } from "../../project/disk.js";
import { isInside } from "../../project/paths.js";
import { classify } from "../../run/classify.js";
import type { LoadedConfig } from "../config/index.js";
import { createFilter, filterThatIgnores } from "../filters.js";
import { isAgentFileOn } from "./agent-files.js";
import { differencesOf } from "./keys.js";
import { isLoadedBy } from "./named-files.js";
import { fromDifferences, wholeFile, type NotCompared } from "./not-compared.js";
import { isConfig, type Search, type Side, type Sides } from "./side.js";
import { isFile } from "./working-tree.js";

const STRICT_JSON = jsonFormat();
/** In these files, only some keys are about agents. */
const KEYS_OF_NOTE: readonly (readonly [file: RegExp, key: RegExp])[] = [
  [/(?:^|\/)\.vscode\/settings\.json$/u, /^(?:chat|github\.copilot|mcp)\b/u],
  [/(?:^|\/)agent-config\.json$/u, /^(?!rules$|\$schema$)/u],
];

/** Makes a test of whether a path is agent configuration, or is loaded by some. */
export function bearsOnAgents(side: Side, search: Search): (path: string) => boolean {
  const isAgentFile = isAgentFileOn(side);
  const isOwn = (path: string): boolean => isInside(`${search.top}/${path}`, search.folder) && isAgentFile(path);
  const readers = [...side.tree.keys()].filter((path) => /\.(?:md|json)$/u.test(path) && isOwn(path));
  const isLoaded = isLoadedBy([...side.files.keys(), ...readers], side);
  return (path) => isOwn(path) || isConfig(path, search) || isLoaded(path);
}

/** Leaves out what the command line ignores, and the nearest config file on one side. */
export function withoutIgnoredPaths(paths: readonly string[], side: Side, search: Search): string[] {
  const byFlag = createFilter("--ignore-pattern", side.targets.base, search.flags["ignore-pattern"]);
  const configs = side.targets.configs.map(({ config }) => config).sort((a, b) => b.root.length - a.root.length);
  const filtersOf = derive(({ root, ignores }: LoadedConfig) => createFilter("ignores", root, ignores));
  return paths.filter((path) => {
    const inCopy = `${side.folder}/${path}`;
    const config = configs.find(({ root }) => isInside(inCopy, root)) ?? side.targets.config;
    return !filterThatIgnores([...filtersOf(config), ...byFlag], inCopy);
  });
}

function textOn({ folder, tree }: Side, path: string): string | undefined {
  const entry = tree.get(path);
  return entry && isFile(entry) ? readText(`${folder}/${path}`).content : undefined;
}

function compareJson(path: string, { before, after }: Sides): NotCompared {
  const [old, current] = [before, after].map((side) => {
    if (!side.tree.has(path)) return { root: createMapping([], [0, 0]), form: "absent" };
    const text = textOn(side, path) ?? "";
    const { root, extensions } = STRICT_JSON.parse(withoutBom(text)).document;
    // Its reader may refuse a byte order mark, a comment or a trailing comma.
    return { root, form: [text === withoutBom(text), ...new Set(extensions.map(({ type }) => type))].join() };
  });
  if (!old?.root || !current?.root) return wholeFile(path, "file");
  const differences = [...differencesOf(old.root, current.root, [], classify(`${after.folder}/${path}`)?.type.host.id)];
  const [, key] = KEYS_OF_NOTE.find(([file]) => file.test(path)) ?? [];
  if (!key && differences.length === 0 && old.form !== current.form) return wholeFile(path, "file");
  return fromDifferences(
    path,
    differences.filter((one) => key?.test(one.path[0] ?? "") ?? true),
  );
}

export function compareOtherFile(path: string, sides: Sides): NotCompared {
  if (sides.after.tree.get(path)?.type === "unreadable") return wholeFile(path, "unreadable");
  if (path.endsWith(".json")) return compareJson(path, sides);
  const [old, current] = [sides.before, sides.after].map((side) =>
    textOn(side, path)?.replaceAll("\r\n", "\n").trimEnd(),
  );
  // A script's line ends decide whether it runs, and a prompt's decide nothing.
  return path.endsWith(".md") && old !== undefined && old === current
    ? fromDifferences(path, [])
    : wholeFile(path, "file");
}
