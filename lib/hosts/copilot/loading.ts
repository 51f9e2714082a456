// Which agents load, and under what name.
import { isReadable, type Frontmatter } from "../../../parsers/frontmatter/index.js";
import type { Entry } from "../../../parsers/tree.js";
import { checkEntry, type ShapeFault } from "../../document/shape.js";
import { entriesOf, scalarOf, valueAt } from "../../document/values.js";
import { remember } from "../../project/cache.js";
import { exists, readText } from "../../project/disk.js";
import { withoutBom } from "../../document/text.js";
import type { FrontmatterText } from "../../document/frontmatter-edits.js";
import { indexBy, type NameIndex } from "../../project/name-index.js";
import { nameOf, relativeTo } from "../../project/paths.js";
import { listFolder, walk } from "../../project/walk.js";
import { describeRefusal, whyNoKeys } from "../shared/refusals.js";
import { addedFolders, FOLDERS, isReadme, type Definition } from "./files.js";
import { isUnclosed, readFrontmatter } from "./frontmatter.js";
import { KEYS, serverShape } from "./schema.js";

/** The values in one of an agent's entries over which the CLI skips it. */
export function findRefusals(entry: Entry): ShapeFault[] {
  const shape = KEYS.agent.get(entry.key)?.cli;
  if (!shape) return [];
  const servers = entry.key === "mcp-servers" ? entriesOf(entry.value) : [];
  return [
    ...checkEntry(entry, shape),
    ...servers.flatMap((server) => [...checkEntry(server, serverShape(server.value), `${entry.key}.${server.key}`)]),
  ].filter(({ type }) => type !== "ignored");
}

export function whyCliRefuses(file: FrontmatterText): string | undefined {
  const { frontmatter } = file;
  if (isUnclosed(file)) return "its frontmatter is never closed";
  if (frontmatter.status === "repaired") return "its frontmatter is not valid YAML";
  if (!isReadable(frontmatter)) return whyNoKeys(frontmatter);
  if (!frontmatter.root.entries.has("description")) return "it has no `description`";
  return entriesOf(frontmatter.root).flatMap(findRefusals).map(describeRefusal).find(Boolean);
}

export function stemOf(path: string): string {
  return path.replace(/(?:\.agent)?\.md$/u, "");
}

export function agentName(folder: string, path: string, frontmatter: Frontmatter | undefined): string {
  const name = String(scalarOf(valueAt(frontmatter?.root, "name")) ?? "");
  return name || stemOf(relativeTo(folder, path)).replaceAll("/", "--");
}

/** The paths of the agents in a folder and below it, by name. */
const agentsByName = remember((folder): NameIndex => {
  const paths = Array.from(walk(folder, { follows: () => true }), ({ path }) => path);
  return indexBy(
    paths.filter((path) => path.endsWith(".md")),
    (path) => [agentName(folder, path, readFrontmatter(path).content)],
  );
});

const loadsInCli = remember((path) => {
  const [text, frontmatter] = [readText(path).content, readFrontmatter(path).content];
  if (text === undefined || !frontmatter || nameOf(path).startsWith(".")) return false;
  return whyCliRefuses({ text: withoutBom(text), frontmatter }) === undefined;
});

/** The file that the CLI runs in place of this one. */
export function findWinner({ path, folder, frontmatter }: Definition): string | undefined {
  const twinOf = (other: string): string | undefined => {
    const twin = `${stemOf(other)}.agent.md`;
    return twin !== other && exists(twin) && loadsInCli(twin) ? twin : undefined;
  };
  const namesakes = agentsByName(folder).get(agentName(folder, path, frontmatter)) ?? [];
  return twinOf(path) ?? namesakes.find((other) => other < path && loadsInCli(other) && !twinOf(other));
}

export interface FoundAgents {
  readonly byName: NameIndex;
  /** A file's name is the commonest wrong guess at its agent's. */
  readonly nameByStem: ReadonlyMap<string, string>;
}

const agentsOnTopOf = remember((folder): FoundAgents => {
  const paths = (listFolder(folder).content ?? [])
    .map(({ name }) => `${folder}/${name}`)
    .filter((path) => path.endsWith(".md") && !isReadme(path));
  const nameAt = (path: string): string => agentName(folder, path, readFrontmatter(path).content);
  return {
    byName: indexBy(paths, (path) => [nameAt(path)]),
    nameByStem: new Map(paths.map((path) => [stemOf(nameOf(path)), nameAt(path)])),
  };
});

/** The agents in each folder that VS Code searches in a file's project. */
export function vsCodeAgentsOf({ root, ownFolders }: Definition): FoundAgents[] {
  const folders = [FOLDERS["copilot.agents"], ".claude/agents", ...(ownFolders["copilot.agents"] ?? [])];
  return [...folders.map((folder) => `${root}/${folder}`), ...addedFolders(root)].map(agentsOnTopOf);
}
