import type { Entry, Mapping } from "../../../parsers/tree.js";
import { isBlank, stringOf, valueAt } from "../../document/values.js";
import { nameOf, parentOf, relativeTo } from "../../project/paths.js";
import type { DefinitionPlace } from "./files.js";

export const BUILT_IN_AGENTS = [
  "Explore",
  "Plan",
  "general-purpose",
  "claude",
  "statusline-setup",
  "claude-code-guide",
];
const MAX_NAME_LENGTH = 256;

export interface IdentityFault {
  readonly key: "name" | "description";
  readonly entry?: Entry;
  /** Completes "its `name` …". */
  readonly problem: string;
}

function findProblem(key: string, entry: Entry | undefined): string | undefined {
  if (!entry) return "is missing";
  if (isBlank(entry.value)) return "is empty";
  const text = stringOf(entry.value);
  if (text === undefined) return "is not a string";
  if (key !== "name") return undefined;
  if (text.includes(":")) return "holds a colon";
  if (text.startsWith("-")) return "starts with a hyphen";
  return text.length > MAX_NAME_LENGTH ? `is longer than ${String(MAX_NAME_LENGTH)} characters` : undefined;
}

/** What makes Claude Code skip a project's agent. A plugin's loads regardless. */
export function findIdentityFaults(root: Mapping): IdentityFault[] {
  return (["name", "description"] as const).flatMap((key) => {
    const entry = root.entries.get(key);
    const problem = findProblem(key, entry);
    return problem === undefined ? [] : { key, entry, problem };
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
