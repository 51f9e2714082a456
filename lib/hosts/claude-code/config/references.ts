// The agent and the output style that the settings name.
import { fold, nearMiss } from "../../../document/near-miss.js";
import { stringOf, valueAt } from "../../../document/values.js";
import { folderAndParents, isInside, nameOf } from "../../../project/paths.js";
import { walk } from "../../../project/walk.js";
import { defineCheck } from "../../shared/check.js";
import { suggestReplacing } from "../../shared/suggestions.js";
import { agentIdsOf, findSimilarAgent } from "../discovery/references.js";
import { FOLDERS, readFrontmatter } from "../files.js";
import { BUILT_IN_AGENTS } from "../identity.js";
import { isLocal, type ConfigFile } from "./files.js";

const BUILT_IN_STYLES = ["default", "Explanatory", "Learning", "Concise", "Proactive"];

export function agentFoldersOf({ root, cwd, ownFolders }: ConfigFile): Set<string> {
  const projects = [...folderAndParents(root)].filter((folder) => folder === root || isInside(folder, cwd));
  const names = [FOLDERS.agents, ...(ownFolders.agents ?? [])];
  return new Set(projects.flatMap((project) => names.map((name) => `${project}/${name}`)));
}

export const checkSessionAgent = defineCheck(
  ["unresolvedName", "ineffectiveRestriction"],
  function* (file: ConfigFile) {
    const value = valueAt(file.json.root, "agent");
    const name = stringOf(value);
    if (!value || !name || name.includes(":") || BUILT_IN_AGENTS.includes(name)) return;
    const [folders, asker] = [agentFoldersOf(file), { ...file, kind: "agent" } as const];
    if (agentIdsOf(name, folders, asker).length > 0) return;
    const meant = findSimilarAgent(name, folders, asker) ?? nearMiss(name, BUILT_IN_AGENTS);
    // The local file has one reader, who knows which agents they have.
    if (meant === undefined && isLocal(file)) return;
    const data = {
      problem: `No agent named \`${name}\` loads in this project`,
      outcome: "unless the user has one, the session is an ordinary one with every tool",
      advice: meant === undefined ? "Use an agent's exact `name`." : `Use \`${meant}\`.`,
    };
    const suggest = suggestReplacing(file.text, value.range, meant);
    // A name that differs by more than case and separators may well be one of the user's own agents.
    const isSlip = meant !== undefined && fold(meant) === fold(name);
    yield {
      type: isSlip ? "ineffectiveRestriction" : "unresolvedName",
      range: value.range,
      data,
      subject: name,
      suggest,
    };
  },
);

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

export const checkOutputStyle = defineCheck(["unresolvedName"], function* ({ text, json, root }: ConfigFile) {
  const value = valueAt(json.root, "outputStyle");
  const name = stringOf(value);
  if (!value || !name || BUILT_IN_STYLES.some((style) => style.toLowerCase() === name.toLowerCase())) return;
  const styles = stylesIn(root);
  if (styles.some((style) => style.name === name)) return;
  // Unless it is nearly a known one, the style may be the user's own or a plugin's.
  const own = styles.find((style) => nearMiss(name, [style.name, style.stem, `${style.stem}.md`]))?.name;
  const meant = own ?? nearMiss(name, BUILT_IN_STYLES);
  if (meant === undefined) return;
  const data = {
    problem: `The ${own === undefined ? "built-in" : "project's"} style is named exactly \`${meant}\``,
    outcome: `\`${name}\` does not select it`,
    advice: "Use that name.",
  };
  const suggest = suggestReplacing(text, value.range, meant);
  yield { type: "unresolvedName", range: value.range, data, subject: name, suggest };
});
