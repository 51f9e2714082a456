// Under what name an agent loads, and what else has that name.
import type { Frontmatter } from "../../../parsers/frontmatter/index.js";
import type { FrontmatterText } from "../../document/files.js";
import { withoutBom } from "../../document/text.js";
import { scalarOf, valueAt } from "../../document/values.js";
import { labelOf, ONLY_THE_OTHER, type Rival } from "../../model/definition.js";
import { remember } from "../../project/cache.js";
import { exists, readText } from "../../project/disk.js";
import { indexBy } from "../../project/name-index.js";
import { nameOf, relativeTo } from "../../project/paths.js";
import { walkPaths } from "../../project/walk.js";
import type { CopilotFile } from "./files.js";
import { isUnclosed, readFrontmatter } from "./frontmatter.js";
import { hasKeysThatCliTakes } from "./keys.js";

/** The CLI runs its own prompt under these names. */
export const CLI_AGENTS = ["explore", "task", "code-review", "research", "security-review", "rubber-duck"];
const REFUSED_NAME = "general-purpose";
const BUILT_IN = "A built-in agent";

export function withoutSuffix(path: string): string {
  return path.replace(/(?:\.agent)?\.md$/u, "");
}

export function agentNameOf(folder: string, path: string, frontmatter = readFrontmatter(path).content): string {
  const name = String(scalarOf(valueAt(frontmatter?.root, "name")) ?? "");
  return name || withoutSuffix(relativeTo(folder, path)).replaceAll("/", "--");
}

/** VS Code also drops the ending of a chat mode. */
export function nameInVsCode(folder: string, path: string, frontmatter?: Frontmatter): string {
  return agentNameOf(folder, path, frontmatter).replace(/\.chatmode$/u, "");
}

/** The paths of the agents in a folder and below it, by name. */
const agentsByName = remember((folder) =>
  indexBy(walkPaths(folder), (path) => (path.endsWith(".md") ? [agentNameOf(folder, path)] : [])),
);

export function wouldLoadInCli(file: FrontmatterText): boolean {
  return file.frontmatter.status === "valid" && !isUnclosed(file) && hasKeysThatCliTakes(file.frontmatter.root);
}

const loadsInCli = remember((path) => {
  const [text, frontmatter] = [readText(path).content, readFrontmatter(path).content];
  if (text === undefined || !frontmatter || nameOf(path).startsWith(".")) return false;
  return wouldLoadInCli({ text: withoutBom(text), frontmatter });
});

/** Of two files with one stem, the CLI takes the one that ends in `.agent.md`. */
function findTwin(path: string): string | undefined {
  const twin = `${withoutSuffix(path)}.agent.md`;
  return twin !== path && exists(twin) && loadsInCli(twin) ? twin : undefined;
}

/** What the CLI runs in place of an agent. */
export function findRivalInCli(file: CopilotFile, name: string): Rival | undefined {
  const { path, folder } = file;
  if (name === REFUSED_NAME) return { label: BUILT_IN, loss: { effect: "notLoaded", does: "refuses this one" } };
  const namesakes = agentsByName(folder).get(name) ?? [];
  const winner = findTwin(path) ?? namesakes.find((other) => other < path && loadsInCli(other) && !findTwin(other));
  if (winner !== undefined) return { label: labelOf(file, winner), loss: ONLY_THE_OTHER };
  if (!CLI_AGENTS.includes(name)) return undefined;
  return { label: BUILT_IN, loss: { effect: "overridden", does: "runs this one with the built-in's prompt" } };
}
