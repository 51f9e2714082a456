// The agent and the output style that the settings name.
import { fold, nearMiss } from "../../../document/near-miss.js";
import { stringOf, valueAt } from "../../../document/values.js";
import type { Loss } from "../../../model/fault.js";
import type { JsonFile } from "../../../model/host.js";
import type { Reference } from "../../../model/nodes.js";
import { stemOf } from "../../../project/paths.js";
import { markdownIn } from "../discovery/names.js";
import { agentIdsOf, findSimilarAgent } from "../discovery/references.js";
import { INSTRUCTION_FOLDERS, readFrontmatter } from "../files.js";
import { BUILT_IN_AGENTS } from "../identity.js";
import { isLocal } from "../settings.js";

const BUILT_IN_STYLES = ["default", "Explanatory", "Learning", "Concise", "Proactive"];

export function readSessionAgent(file: JsonFile): Reference[] {
  const value = valueAt(file.json.root, "agent");
  const name = stringOf(value);
  if (!value || !name || name.includes(":") || BUILT_IN_AGENTS.includes(name)) return [];
  if (agentIdsOf(name, file).length > 0) return [];
  const meant = findSimilarAgent(name, file) ?? nearMiss(name, BUILT_IN_AGENTS);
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
  return markdownIn(`${root}/${INSTRUCTION_FOLDERS.outputStyle}`).map((path) => ({
    stem: stemOf(path),
    name: stringOf(valueAt(readFrontmatter(path).content?.root, "name")) ?? stemOf(path),
  }));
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
