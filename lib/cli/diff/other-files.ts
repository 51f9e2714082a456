// The changed files that bear on what an agent does, and that `status` does not read.
import { jsonFormat } from "../../../parsers/json/index.js";
import { EMPTY_MAPPING } from "../../../parsers/tree.js";
import { withoutBom } from "../../document/text.js";
import { readText } from "../../project/disk.js";
import { folderAndParents, isInside, nameOf, parentOf } from "../../project/paths.js";
import { classify } from "../../run/classify.js";
import { findUnreadFile } from "../../run/unread.js";
import { filterThatIgnores } from "../filters.js";
import { differencesOf } from "./keys.js";
import { isLoadedBy } from "./named-files.js";
import { fromDifferences, wholeFile, type NotCompared } from "./not-compared.js";
import { isConfig, type Search, type Side, type Sides } from "./side.js";
import { isFile } from "./working-tree.js";

/** Any file in these may be run or loaded, and not only those that a run names as unread. */
const FOLDERS = [
  ...[".claude", ".claude-plugin", ".agents", ".agent", ".codex", ".opencode", ".gemini"],
  ...["agents", "prompts", "instructions", "skills", "hooks", "chatmodes", "copilot"].map((name) => `.github/${name}`),
  ...[".cursor", ".windsurf", ".kiro", ".cline", ".roo", ".kilocode", ".continue", ".amazonq", ".junie", ".trae"],
  ...[".augment", ".pi", ".qwen"],
];
/** These count wherever they lie, since a host may be pointed at them. */
const FILES = [
  ...[".mcp.json", ".lsp.json", "mcp.json", "hooks.json", "opencode.json", "opencode.jsonc"],
  ...[".geminiignore", "copilot-setup-steps.yml", ".vscode/settings.json"],
];
const PLACES = [...FOLDERS, ...FILES];

/** A workflow that only installs an agent may run it from a script. */
const WORKFLOW = /\/\.github\/workflows\/[^/]+$/u;
const AGENT_PACKAGE = /claude-code|gemini-cli/u;

/** What a plugin's host takes from it without the manifest's word. */
const IN_PLUGIN = ["bin", "hooks", "monitors"];

const STRICT_JSON = jsonFormat();
/** In these files, only some keys are about agents. */
const KEYS_OF_NOTE: readonly (readonly [file: RegExp, key: RegExp])[] = [
  [/(?:^|\/)\.vscode\/settings\.json$/u, /^(?:chat|github\.copilot|mcp)\b/u],
  [/(?:^|\/)agent-config\.json$/u, /^(?!rules$|\$schema$)/u],
];

/** Makes a test of a path in the repository. */
function isAgentFileOn(side: Side): (path: string) => boolean {
  const folders = new Set(
    [...side.files.values()].flatMap(({ place: { kind, path, root } }) => {
      if (nameOf(path) === "SKILL.md") return parentOf(path);
      return kind === "manifest" ? IN_PLUGIN.map((name) => `${root}/${name}`) : [];
    }),
  );
  return (path) => {
    const [inCopy, named] = [`${side.folder}/${path}`, `/${nameOf(side.top)}/${path}`];
    return (
      classify(inCopy) !== undefined ||
      findUnreadFile(inCopy) !== undefined ||
      PLACES.some((place) => `${named}/`.includes(`/${place}/`)) ||
      [...folderAndParents(inCopy)].some((folder) => folders.has(folder)) ||
      (WORKFLOW.test(named) && AGENT_PACKAGE.test(readText(inCopy).content ?? ""))
    );
  };
}

/** Makes a test of whether a path is agent configuration, or is loaded by some. */
export function bearsOnAgents(side: Side, search: Search): (path: string) => boolean {
  const isAgentFile = isAgentFileOn(side);
  const isOwn = (path: string): boolean => isInside(`${search.top}/${path}`, search.folder) && isAgentFile(path);
  const readers = [...side.tree.keys()].filter((path) => /\.(?:md|json)$/u.test(path) && isOwn(path));
  const isLoaded = isLoadedBy([...side.files.keys(), ...readers], side);
  return (path) => isOwn(path) || isConfig(path, search) || isLoaded(path);
}

/** Leaves out what the command line ignores, and the nearest config file on one side. */
export function withoutIgnoredPaths(paths: readonly string[], side: Side): string[] {
  const configs = side.targets.configs.map(({ config }) => config).sort((a, b) => b.root.length - a.root.length);
  return paths.filter((path) => {
    const inCopy = `${side.folder}/${path}`;
    const config = configs.find(({ root }) => isInside(inCopy, root)) ?? side.targets.config;
    return !filterThatIgnores(side.targets.filtersOf(config), inCopy);
  });
}

function textOn({ folder, tree }: Side, path: string): string | undefined {
  const entry = tree.get(path);
  return entry && isFile(entry) ? readText(`${folder}/${path}`).content : undefined;
}

function compareJson(path: string, { before, after }: Sides): NotCompared {
  const [old, current] = [before, after].map((side) => {
    if (!side.tree.has(path)) return { root: EMPTY_MAPPING, form: "absent" };
    const text = textOn(side, path) ?? "";
    const { root, extensions } = STRICT_JSON.parse(withoutBom(text)).document;
    // Its reader may refuse a byte order mark, a comment or a trailing comma.
    return { root, form: [text === withoutBom(text), ...new Set(extensions.map(({ type }) => type))].join() };
  });
  if (!old?.root || !current?.root) return wholeFile(path, "file");
  const differences = [...differencesOf(old.root, current.root, [], classify(`${after.folder}/${path}`)?.type.host.id)];
  const [, key] = KEYS_OF_NOTE.find(([file]) => file.test(path)) ?? [];
  if (!key && differences.length === 0 && old.form !== current.form) return wholeFile(path, "file");
  const ofNote = differences.filter((one) => key?.test(one.path[0] ?? "") ?? true);
  return fromDifferences(path, ofNote);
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
