// The agent and the output style that the settings name.
import { fold, nearMiss } from "../../../document/near-miss.js";
import { stringOf, valueAt } from "../../../document/values.js";
import type { Loss } from "../../../model/fault.js";
import type { JsonFile } from "../../../model/host.js";
import type { Reference } from "../../../model/nodes.js";
import { folderAndParents, isInside, nameOf } from "../../../project/paths.js";
import { walk } from "../../../project/walk.js";
import { agentIdsOf, findSimilarAgent } from "../discovery/references.js";
import { FOLDERS, readFrontmatter } from "../files.js";
import { BUILT_IN_AGENTS } from "../identity.js";
import { isLocal } from "./files.js";

const BUILT_IN_STYLES = ["default", "Explanatory", "Learning", "Concise", "Proactive"];

export function sessionAgentFolders({ root, cwd, ownFolders }: JsonFile): Set<string> {
  const projects = [...folderAndParents(root)].filter((folder) => folder === root || isInside(folder, cwd));
  const names = [FOLDERS.agents, ...(ownFolders.agents ?? [])];
  return new Set(projects.flatMap((project) => names.map((name) => `${project}/${name}`)));
}

export function readSessionAgent(file: JsonFile): Reference[] {
  const value = valueAt(file.json.root, "agent");
  const name = stringOf(value);
  if (!value || !name || name.includes(":") || BUILT_IN_AGENTS.includes(name)) return [];
  const [folders, asker] = [sessionAgentFolders(file), { ...file, kind: "agent" } as const];
  if (agentIdsOf(name, folders, asker).length > 0) return [];
  const meant = findSimilarAgent(name, folders, asker) ?? nearMiss(name, BUILT_IN_AGENTS);
  // The local file has one reader, who knows which agents they have.
  if (meant === undefined && isLocal(file)) return [];
  const { range } = value;
  const does = "starts an ordinary session with every tool";
  // A name that differs by more than case and separators may well be one of the user's own agents.
  const isSlip = meant !== undefined && fold(meant) === fold(name);
  const loss: Loss = isSlip ? { effect: "limitLost", does, lost: range } : { effect: "inert", does };
  return [{ type: "Reference", name, range, meant, loss }];
}

/** A style answers to its file's name only if it has no `name`. */
function stylesIn(root: string): { name: string; stem: string }[] {
  const paths = Array.from(walk(`${root}/.claude/output-styles`, { follows: () => true }), ({ path }) => path);
  return paths
    .filter((path) => path.endsWith(".md"))
    .map((path) => {
      const stem = nameOf(path).slice(0, -".md".length);
      return { stem, name: stringOf(valueAt(readFrontmatter(path).content?.root, "name")) ?? stem };
    });
}

export function readOutputStyleName({ json, root }: JsonFile): Reference[] {
  const value = valueAt(json.root, "outputStyle");
  const name = stringOf(value);
  if (!value || !name || BUILT_IN_STYLES.some((style) => style.toLowerCase() === name.toLowerCase())) return [];
  const styles = stylesIn(root);
  if (styles.some((style) => style.name === name)) return [];
  // Unless it is nearly a known one, the style may be the user's own or a plugin's.
  const own = styles.find((style) => nearMiss(name, [style.name, style.stem, `${style.stem}.md`]))?.name;
  const meant = own ?? nearMiss(name, BUILT_IN_STYLES);
  if (meant === undefined) return [];
  const loss: Loss = { effect: "inert", does: "selects no style" };
  return [{ type: "Reference", noun: "output style", name, range: value.range, meant, loss }];
}
