// What a definition is called, and whether it loads, as of Claude Code 2.1.358.
import type { Frontmatter } from "../../../parsers/frontmatter/index.js";
import type { Mapping } from "../../../parsers/tree.js";
import { stringWhere } from "../../document/shape.js";
import { splitWords } from "../../document/text.js";
import { stringOf, valueAt } from "../../document/values.js";
import { nameOf, parentOf, relativeTo, stemOf } from "../../project/paths.js";
import type { Plugin } from "./discovery/plugins.js";
import type { DefinitionFile, DefinitionPlace } from "./files.js";
import { hasFatalHooks } from "./hooks/loading.js";

export const BUILT_IN_AGENTS = splitWords("Explore Plan general-purpose claude statusline-setup claude-code-guide");
const MAX_NAME_LENGTH = 256;

/** Without these, Claude Code skips a project's agent. A plugin's loads regardless. */
export const IDENTITY = {
  name: stringWhere(
    `text of up to ${String(MAX_NAME_LENGTH)} characters with no colon and no leading hyphen`,
    (name) => name.trim() !== "" && !/:|^-/u.test(name) && name.length <= MAX_NAME_LENGTH,
  ),
  description: stringWhere("text that says when to use the agent", (text) => text.trim() !== ""),
};

function hasIdentity(root: Mapping): boolean {
  return Object.entries(IDENTITY).every(([key, { accepts }]) => {
    const value = valueAt(root, key);
    return value !== undefined && accepts(value);
  });
}

function writtenName(root: Mapping): string | undefined {
  const name = stringOf(valueAt(root, "name"))?.trim();
  return name === "" ? undefined : name;
}

/** An agent's own name. In a plugin the file name stands in for a missing one. */
export function agentName(path: string, root: Mapping): string {
  return writtenName(root) ?? stemOf(path);
}

/** The name under which a skill is listed. */
export function skillName(path: string, root: Mapping): string {
  return writtenName(root) ?? nameOf(parentOf(path));
}

/** `a/b.md` in a commands folder is `/a:b`. A manifest may list the file itself in the place of a folder. */
export function commandName(folder: string, path: string): string {
  return (relativeTo(folder, path) || nameOf(path)).slice(0, -".md".length).replaceAll("/", ":");
}

/** Inside a plugin, its own skills answer with or without its name in front. */
export function withoutOwnPrefix(name: string, plugin: Plugin | undefined): string {
  return plugin && name.startsWith(`${plugin.name}:`) ? name.slice(plugin.name.length + 1) : name;
}

/** The name by which an agent is called: in a plugin, `plugin:subfolder:name`. */
export function agentId({ path, folder, plugin }: Omit<DefinitionPlace, "kind" | "root">, root: Mapping): string {
  if (!plugin) return agentName(path, root);
  const subfolders = relativeTo(folder, parentOf(path)).split("/").filter(Boolean);
  return [plugin.name, ...subfolders, agentName(path, root)].join(":");
}

/** The name by which a definition is called. A skill or a command has it from its path. */
export function listedName(file: DefinitionFile): string {
  const { kind, path, folder, plugin } = file;
  if (kind === "agent") return agentId(file, file.frontmatter.root);
  const name = kind === "skill" ? nameOf(parentOf(path)) : commandName(folder, path);
  return plugin ? `${plugin.name}:${name}` : name;
}

/** Only a project's agent is ever skipped. Anything else loads, if need be without its keys. */
export function canBeSkipped({ kind, plugin }: Pick<DefinitionPlace, "kind" | "plugin">): boolean {
  return kind === "agent" && !plugin;
}

export function isSkipped(place: Pick<DefinitionPlace, "kind" | "plugin">, { root }: Frontmatter): boolean {
  return canBeSkipped(place) && (!hasIdentity(root) || hasFatalHooks(root));
}
