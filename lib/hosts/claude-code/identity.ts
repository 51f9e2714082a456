import type { Mapping } from "../../../parsers/tree.js";
import { stringWhere } from "../../document/shape.js";
import { stringOf, valueAt } from "../../document/values.js";
import { nameOf, parentOf, relativeTo } from "../../project/paths.js";
import { commandName } from "./discovery/skill-names.js";
import type { DefinitionFile, DefinitionPlace } from "./files.js";

export const BUILT_IN_AGENTS = [
  "Explore",
  "Plan",
  "general-purpose",
  "claude",
  "statusline-setup",
  "claude-code-guide",
];
const MAX_NAME_LENGTH = 256;

/** Without these, Claude Code skips a project's agent. A plugin's loads regardless. */
export const IDENTITY = {
  name: stringWhere(
    `text of up to ${String(MAX_NAME_LENGTH)} characters with no colon and no leading hyphen`,
    (name) => name.trim() !== "" && !/:|^-/u.test(name) && name.length <= MAX_NAME_LENGTH,
  ),
  description: stringWhere("text that says when to use the agent", (text) => text.trim() !== ""),
};

export function hasIdentity(root: Mapping): boolean {
  return Object.entries(IDENTITY).every(([key, { accepts }]) => {
    const value = valueAt(root, key);
    return value !== undefined && accepts(value);
  });
}

/** An agent's own name. In a plugin the file name stands in for a missing one. */
export function agentName(path: string, root: Mapping): string {
  const name = stringOf(valueAt(root, "name"))?.trim() ?? "";
  return name === "" ? nameOf(path).slice(0, -".md".length) : name;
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
  const name = kind === "skill" ? nameOf(parentOf(path)) : commandName(relativeTo(folder, path) || nameOf(path));
  return plugin ? `${plugin.name}:${name}` : name;
}
