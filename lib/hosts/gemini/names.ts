// Which agents a project has, by name.
import type { Frontmatter } from "../../../parsers/frontmatter/index.js";
import type { Range, Value } from "../../../parsers/tree.js";
import { checkShape, isRefusal } from "../../document/shape.js";
import { itemsOf, stringOf, stringsOf, valueAt } from "../../document/values.js";
import { labelOf, ONLY_THE_OTHER, type Rival } from "../../model/definition.js";
import type { Loss } from "../../model/fault.js";
import type { File } from "../../model/host.js";
import type { Team } from "../../model/team.js";
import { remember } from "../../project/cache.js";
import { indexBy } from "../../project/name-index.js";
import { listFolder } from "../../project/walk.js";
import { FOLDERS, LIST_KEY, readFrontmatter } from "./files.js";
import { shapeOfAgent } from "./schema.js";
import { isTool } from "./tools.js";

const BUILT_IN_AGENTS = ["generalist", "codebase_investigator", "cli_help"];

const LAST_APPROVED: Loss = { effect: "notLoaded", does: "runs only the one that a user approved last" };

/** The block itself, or each item if it is a list. */
export function agentsIn({ root }: Frontmatter): readonly Value[] {
  return root.entries.has(LIST_KEY) ? itemsOf(valueAt(root, LIST_KEY)) : [root];
}

function namesIn(frontmatter: Frontmatter | undefined): string[] {
  return frontmatter ? agentsIn(frontmatter).flatMap((agent) => stringOf(valueAt(agent, "name")) ?? []) : [];
}

/** The paths of a folder's agents. */
const agentsByName = remember((folder) => {
  const files = (listFolder(folder).content ?? []).filter(
    (entry) => entry.isFile() && /^[^_].*\.md$/su.test(entry.name),
  );
  return indexBy(
    files.map(({ name }) => `${folder}/${name}`),
    (path) => namesIn(readFrontmatter(path).content),
  );
});

export function knownAgents({ root, ownFolders }: File): Set<string> {
  const folders = [FOLDERS["gemini.agents"], ...(ownFolders["gemini.agents"] ?? [])];
  const own = folders.flatMap((folder) => [...agentsByName(`${root}/${folder}`).keys()]);
  return new Set([...BUILT_IN_AGENTS, "browser_agent", ...own]);
}

function loads(path: string, team: Team): boolean {
  const frontmatter = readFrontmatter(path).content;
  if (!frontmatter) return false;
  const hasKnownTools = stringsOf(valueAt(frontmatter.root, "tools")).every(
    (tool) => isTool(tool) || team.tools.includes(tool),
  );
  const faults = agentsIn(frontmatter).flatMap((agent) => [...checkShape(agent, shapeOfAgent(agent, frontmatter), "")]);
  return hasKnownTools && !faults.some(isRefusal);
}

/** `lost` is the agent's part of a file that has several. */
export function findNamesake(file: File, name: string, lost: Range | undefined): Rival | undefined {
  if (BUILT_IN_AGENTS.includes(name)) return { label: "A built-in agent", loss: { ...ONLY_THE_OTHER, lost } };
  const other = agentsByName(file.folder)
    .get(name)
    ?.find((path) => path !== file.path && loads(path, file.team));
  return other === undefined
    ? undefined
    : { label: labelOf(file, other), loss: { ...LAST_APPROVED, lost }, isUncertain: true };
}
