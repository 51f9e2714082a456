// The files that agent configuration runs or loads, by their paths in the repository.
import { posix } from "node:path";
import { itemsOf, stringOf, valueAt } from "../../document/values.js";
import { derive } from "../../project/cache.js";
import { inspect, readText } from "../../project/disk.js";
import { folderAndParents, isInside, nameOf, parentOf } from "../../project/paths.js";
import type { Link } from "./copy.js";
import type { Item } from "./items.js";
import { leavesOf } from "./keys.js";
import { meaningOf } from "./meaning.js";
import type { Side } from "./side.js";

/** The ways to cut a command into words: with its quotes, and without, as for `sh -c "…"`. */
const WORDS = [/(?:"[^"]*"|'[^']*'|\\ |[^\s;&|<>])+/gu, /[^\s;&|<>"'`,()]+/gu];
/** What stands before a path, such as `$CLAUDE_PROJECT_DIR`, `$(git rev-parse --show-toplevel)` or `--config=`. */
const START = /^.*(?:[})%=]|\$[\w:]+|^file:|^~)/su;
const PYTHON_MODULE = /(?<=-m )[\w.]+/gu;
/** A prompt's `@path` and its commands, and OpenCode's `{file:path}`. */
const LOADS = /(?<=^|\s)@(\S+)|!`([^`\n]+)`|```!([^`]+)|\{file:([^{}]+)\}/gu;
const PATH_KEY = /(?:^instructions|^plugin|^lspServers|^monitors|^skills\.paths|_file|\.fileName|\.command)$/u;
const STARTS_PROGRAMS = /(?:hooks|mcp|lsp|monitors).*\.json$/u;
/** Each folder that a command names may be where its other paths start. */
const MAX_FOLDERS = 10;

/** Links lead to links, but not for long. */
const LINK_DEPTH = 2;

/** Every path that leads to a file. */
export function namesOf(path: string, links: readonly Link[], depth = LINK_DEPTH): string[] {
  if (depth === 0) return [path];
  const aliases = links.flatMap(({ path: link, target }) => {
    // A link to a folder above it leads to itself again.
    if (depth < LINK_DEPTH && (target === "" || isInside(link, target))) return [];
    if (target === "") return `${link}/${path}`;
    // The link leads into a submodule, or through another link.
    if (isInside(target, path)) return link;
    return isInside(path, target) ? link + path.slice(target.length) : [];
  });
  return [path, ...aliases.flatMap((alias) => namesOf(alias, links, depth - 1))];
}

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return value && typeof value === "object" ? Object.values(value).flatMap(stringsIn) : [];
}

function spellingsIn(texts: readonly string[]): string[] {
  const words = texts.flatMap((text) => [text, ...WORDS.flatMap((word) => text.match(word) ?? [])]);
  const paths = words.map((word) =>
    word
      .replace(/["']|\\(?= )/gu, "")
      .replaceAll("\\", "/")
      .replace(START, ""),
  );
  const modules = (texts.join(" ").match(PYTHON_MODULE) ?? []).map((name) => name.replaceAll(".", "/"));
  return [
    ...paths.flatMap((path) => (path.includes("/") ? [path, `${path}.js`, `${path}.ts`] : path)),
    ...modules.flatMap((name) => [`${name}.py`, `${name}/__main__.py`]),
  ];
}

const namesIn = derive(({ tree }: Side) => new Set([...tree.keys()].flatMap((path) => path.split("/"))));

/** A marketplace's own hooks and servers start from the folders of its plugins. */
function pluginFoldersOf(file: string, side: Side): string[] {
  const plugins = nameOf(file) === "marketplace.json" ? itemsOf(valueAt(meaningOf(side, file).keys, "plugins")) : [];
  return plugins
    .flatMap((plugin) => stringOf(valueAt(plugin, "source")) ?? [])
    .map((source) => posix.join(file, "../..", source));
}

/** What some commands or paths in a file may mean. They start from that file's folder, or from one above it. */
function pathsIn(texts: readonly string[], file: string, side: Side): string[] {
  const spellings = [...new Set(spellingsIn(texts))].filter(
    (spelling) => spelling.includes("*") || spelling.split("/").some((name) => namesIn(side).has(name)),
  );
  const from = (starts: readonly string[]): string[] =>
    starts.flatMap((start) => spellings.map((spelling) => posix.join(start, spelling)));
  const direct = from([...folderAndParents(parentOf(file)), ".", ...pluginFoldersOf(file, side)]);
  const folders = direct.filter(
    (path) => !path.startsWith("..") && inspect(`${side.folder}/${path}`).content?.isDirectory(),
  );
  return [...direct, ...from([...new Set(folders)].slice(0, MAX_FOLDERS))];
}

/** With the folders on the way, since one of those may be a link or a submodule. */
function withFolders(paths: readonly string[]): Set<string> {
  return new Set(paths.flatMap((path) => [...folderAndParents(path)]));
}

/** What a hook, a server or another command names: its script, and any file among its arguments. */
export function filesRunBy({ runsCode, hidden, file }: Item, side: Side): string[] {
  return runsCode ? [...withFolders(pathsIn(stringsIn({ ...hidden, prompt: null, matcher: null }), file, side))] : [];
}

function loadedBy(file: string, side: Side): string[] {
  const text = readText(`${side.folder}/${file}`).content ?? "";
  const { keys, problem } = meaningOf(side, file);
  // Where the keys are not known, any word may be a script.
  if (problem === "overLimit" || (!side.files.has(file) && STARTS_PROGRAMS.test(file))) {
    return pathsIn([text], file, side);
  }
  const values = [...leavesOf("after", keys, [])].filter(({ path }) => PATH_KEY.test(path.join(".")));
  const inText = Array.from(text.matchAll(LOADS), ([, ...groups]) => groups.join("").replace(/[.,:;]$/u, ""));
  return pathsIn([...values.flatMap(({ value }) => stringOf(value) ?? []), ...inText], file, side);
}

/** Makes a test of whether some files load another, as by an import in `CLAUDE.md`, at any remove. */
export function isLoadedBy(files: readonly string[], side: Side): (path: string) => boolean {
  const [readers, loaded] = [new Set(files), new Set<string>()];
  for (const file of readers) {
    for (const path of loadedBy(file, side)) {
      loaded.add(path);
      if (path.endsWith(".md") && side.tree.has(path)) readers.add(path);
    }
  }
  const named = withFolders([...loaded]);
  // A pattern is taken to match whatever starts and ends as it does.
  const patterns = [...loaded]
    .filter((path) => path.includes("*") && path.endsWith(".md"))
    .map((path) => path.split("*"));
  return (path) =>
    named.has(path) ||
    patterns.some((pieces) => path.startsWith(pieces[0] ?? "") && path.endsWith(pieces.at(-1) ?? ""));
}
