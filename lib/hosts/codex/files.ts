// Where Codex 0.177.4 looks, and how it reads what it finds.
import { TOML } from "../../../parsers/toml/index.js";
import type { Entry, Mapping } from "../../../parsers/tree.js";
import { groupBy } from "../../document/groups.js";
import { entriesOf, valueAt } from "../../document/values.js";
import { findFolder, findNamedFile } from "../../model/folders.js";
import { adviseMove, misplaced, unreadLocator } from "../../model/misplaced.js";
import { followPath, type Folders, type Location, type Place } from "../../model/place.js";
import { SKILL_FILE } from "../../model/skills/places.js";
import { remember } from "../../project/cache.js";
import { exists } from "../../project/disk.js";
import { createDocumentReader } from "../../project/documents.js";
import { folderAndParents, isInside, nameOf, parentOf } from "../../project/paths.js";
import { AGENTS_SETTINGS, PROMPT } from "./schema.js";

export const FOLDERS = { "codex.agents": ".codex/agents" };
export const CONFIG = ".codex/config.toml";
export const HOOKS = ".codex/hooks.json";
const RULES_FILE = /^(.*)\/\.codex\/rules\/[^/]+\.rules$/su;
const WRONG_FOLDER = /^(.*)\/(\.codex\/agent|\.claude\/agents|\.agents\/agents|\.agents)\/[^/]+$/su;
export const MARKETPLACE = ".agents/plugins/marketplace.json";
export const PLUGIN = ".codex-plugin/plugin.json";

const NAMED_FILES = [
  { kind: "settings", at: [CONFIG] },
  { kind: "hooks", at: [HOOKS] },
  { kind: "manifest", at: [MARKETPLACE, PLUGIN] },
];

const NO_SKILL = {
  advice: "Save it as `SKILL.md`, with `name` and `description` between two `---` lines and the prompt below them.",
  unless: ({ folder }: Location) => exists(`${folder}/${SKILL_FILE}`),
};

const locateUnread = unreadLocator([
  { at: ".codex/hooks/hooks.json", home: HOOKS, holds: /"command"/u },
  ...["mcp", "config", "settings"].map((name) => ({
    at: `.codex/${name}.json`,
    advice: `Write its settings as TOML, in \`${CONFIG}\`.`,
    holds: /"(?:mcpServers|mcp_servers|hooks|sandbox_mode|approval_policy)"\s*:/u,
  })),
  ...[".codex/*.rules", ".codex/rules/*/**/*.rules"].map((at) => ({
    at,
    advice: "Keep rules directly in `.codex/rules`.",
  })),
  { at: ".codex-plugin/marketplace.json", home: MARKETPLACE },
  ...[".codex", ".agents"].flatMap((top) =>
    ["toml", "yaml", "yml"].map((extension) => ({ at: `${top}/skills/*/skill.${extension}`, ...NO_SKILL })),
  ),
  {
    at: "agents/openai.yaml",
    advice: "That file belongs beside a `SKILL.md`. Write an agent as `.codex/agents/<name>.toml`.",
    holds: /^(?:interface|display_name|description|developer_instructions):/mu,
    unless: ({ root }) => !isProjectsTop(root),
  },
]);

function isProjectsTop(folder: string): boolean {
  const isPackage = [SKILL_FILE, PLUGIN].some((name) => exists(`${folder}/${name}`));
  return !isPackage && [".git", ".codex", "AGENTS.md"].some((name) => exists(`${folder}/${name}`));
}

export const readToml = createDocumentReader(TOML);

export function configOf(root: string): Mapping | undefined {
  return readToml(`${root}/${CONFIG}`).content?.root;
}

/** The `[agents.x]` tables. */
export function declarationsIn(config: Mapping | undefined): Entry[] {
  return entriesOf(valueAt(config, "agents")).filter(
    ({ key, value }) => value.type === "mapping" && !AGENTS_SETTINGS.has(key),
  );
}

export function configFileOf({ value }: Entry, root: string): string | undefined {
  return followPath(valueAt(value, "config_file"), `${root}/.codex`);
}

/** A project's declarations, by the file that they name. */
export const declarationsByFile = remember((root) =>
  groupBy(declarationsIn(configOf(root)), (entry) => configFileOf(entry, root)),
);

/** Whether a declared file gets a report of its own. Any other is checked through the config. */
export function isLinted(path: string, root: string): boolean {
  return path.endsWith(".toml") && isInside(path, root) && !path.endsWith(`/${CONFIG}`);
}

export function isDeclared({ root, path }: Pick<Place, "root" | "path">): boolean {
  return declarationsByFile(root).has(path);
}

function locateDeclared(path: string): Place | undefined {
  const root = [...folderAndParents(parentOf(path))].find(
    (folder) => exists(`${folder}/${CONFIG}`) && declarationsByFile(folder).has(path),
  );
  return root === undefined ? undefined : { kind: "agent", path, folder: parentOf(path), root };
}

function locateInAgents(location: Location): Place | undefined {
  const { path } = location;
  // A file named `.toml` has no extension.
  if (/[^/]\.toml$/u.test(path)) return { kind: "agent", ...location };
  // Cursor reads Markdown here, so with a TOML twin each has its agent.
  if (path.endsWith(".md") && !exists(path.replace(/md$/u, "toml"))) {
    const advice = "Write it as TOML, with the prompt in `developer_instructions`.";
    return misplaced(location, "reads only agents that end in `.toml`", advice);
  }
  if (!/\.toml$/iu.test(path) || isDeclared(location)) return undefined;
  return misplaced(location, "reads only agents that end in a lowercase `.toml`", "Rename it.", true);
}

function locateInWrongFolder(path: string): Place | undefined {
  const [, root, name = ""] = WRONG_FOLDER.exec(path) ?? [];
  if (root === undefined || !readToml(path).content?.root.entries.has(PROMPT)) return undefined;
  const location = { path, folder: parentOf(path), root };
  const advice = adviseMove(path, root, `.codex/agents/${nameOf(path)}`, "Move it to `.codex/agents`.");
  return misplaced(location, `looks for no agent in \`${name}\``, advice, true);
}

export function locate(path: string, ownFolders: Folders): Place | undefined {
  const [, root] = RULES_FILE.exec(path) ?? [];
  if (root !== undefined) return { kind: "rules", path, folder: parentOf(path), root };
  const named = findNamedFile(path, NAMED_FILES);
  if (named) return named;
  const found = findFolder(path, FOLDERS, ownFolders);
  if (found) return locateInAgents({ path, folder: found.folder, root: found.root });
  const agent = path.endsWith(".toml") ? (locateDeclared(path) ?? locateInWrongFolder(path)) : undefined;
  return agent ?? locateUnread(path);
}
