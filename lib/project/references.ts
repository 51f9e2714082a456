// Resolves the names by which one definition refers to another.
import type { Frontmatter } from "../../parsers/frontmatter/index.js";
import { agentId, agentName } from "../hosts/claude-code/identity.js";
import { isSameFile, type Read } from "./disk.js";
import { agentsIn, skillsIn } from "./names.js";
import { parentOf } from "./paths.js";
import type { DefinitionPlace } from "./places.js";
import { readFrontmatter } from "./siblings.js";

/** The agents that load under a name, other than the file that asks. */
export function* agentsNamed(
  name: string,
  folders: readonly string[],
  { plugin, path: asker }: DefinitionPlace,
): Generator<{ path: string; id: string }> {
  for (const folder of folders) {
    for (const path of agentsIn(folder).get(name) ?? []) {
      const root = isSameFile(path, asker) ? undefined : readFrontmatter(path).content?.root;
      if (!root || agentName(path, root) !== name) continue;
      const id = agentId({ path, plugin, folder: path === folder ? parentOf(path) : folder }, root);
      if (id !== undefined) yield { path, id };
    }
  }
}

export function agentNamesIn(folders: readonly string[]): string[] {
  return folders.flatMap((folder) => [...agentsIn(folder).keys()]);
}

/** The nearest skill with a name. */
export function findSkill(name: string, folders: readonly string[]): Read<Frontmatter> | undefined {
  const path = folders.map((folder) => skillsIn(folder).get(name)?.[0]).find(Boolean);
  return path === undefined ? undefined : readFrontmatter(path);
}

export function skillNamesIn(folders: readonly string[]): string[] {
  return folders.flatMap((folder) => [...skillsIn(folder).keys()]);
}
