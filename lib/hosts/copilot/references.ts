// Whether the names of other agents lead anywhere. Only VS Code follows them.
import { jsonFormat } from "../../../parsers/json/index.js";
import type { Value } from "../../../parsers/tree.js";
import { nearMiss } from "../../document/near-miss.js";
import { itemsOf, stringOf, stringsOf, valueAt } from "../../document/values.js";
import type { Reference } from "../../model/nodes.js";
import { remember } from "../../project/cache.js";
import { createDocumentReader } from "../../project/documents.js";
import { findSimilarName, indexBy, type NameIndex } from "../../project/name-index.js";
import { isInside, nameOf, normalizePath } from "../../project/paths.js";
import { listFolder } from "../../project/walk.js";
import { CLAUDE_AGENTS, FOLDERS, isReadme, type CopilotFile } from "./files.js";
import { addedFolders } from "./locations.js";
import { nameInVsCode, withoutSuffix } from "./names.js";

const VSCODE_AGENTS = ["agent", "ask", "edit", "Ask", "Edit", "Plan", "Explore"];

interface FoundAgents {
  readonly byName: NameIndex;
  /** A file's name is the commonest wrong guess at its agent's. */
  readonly nameByStem: ReadonlyMap<string, string>;
}

const agentsOnTopOf = remember((folder): FoundAgents => {
  const paths = (listFolder(folder).content ?? [])
    .map(({ name }) => `${folder}/${name}`)
    .filter((path) => path.endsWith(".md") && !isReadme(path));
  return {
    byName: indexBy(paths, (path) => [nameInVsCode(folder, path)]),
    nameByStem: new Map(paths.map((path) => [withoutSuffix(nameOf(path)), nameInVsCode(folder, path)])),
  };
});

const readPluginManifest = createDocumentReader(jsonFormat({ allowsBom: true }));

/** The folders of agents that a project brings as a Copilot plugin. */
function pluginFoldersOf(root: string): string[] {
  const folders = stringsOf(valueAt(readPluginManifest(`${root}/plugin.json`).content?.root, "agents"));
  return folders.map((folder) => normalizePath(folder, root)).filter((folder) => isInside(folder, root));
}

function agentsInProjectOf({ root, ownFolders }: CopilotFile): FoundAgents[] {
  const names = [FOLDERS["copilot.agents"], CLAUDE_AGENTS, ...(ownFolders["copilot.agents"] ?? [])];
  const folders = names.map((name) => `${root}/${name}`);
  return [...folders, ...addedFolders(root, "agent"), ...pluginFoldersOf(root)].map(agentsOnTopOf);
}

function* readReference(file: CopilotFile, value: Value | undefined, does: string): Generator<Reference> {
  const name = stringOf(value);
  if (!value || !name || VSCODE_AGENTS.includes(name)) return;
  const folders = agentsInProjectOf(file);
  if (folders.some(({ byName }) => byName.has(name))) return;
  const meant =
    folders
      .map(({ byName, nameByStem }) => nameByStem.get(withoutSuffix(name)) ?? findSimilarName(name, byName, () => true))
      .find(Boolean) ?? nearMiss(name, VSCODE_AGENTS);
  yield { type: "Reference", name, range: value.range, meant, loss: { effect: "inert", does } };
}

export function* readReferences(file: CopilotFile): Generator<Reference> {
  const { root } = file.frontmatter;
  if (file.kind === "prompt") {
    yield* readReference(file, valueAt(root, "agent") ?? valueAt(root, "mode"), "does not send this prompt");
    return;
  }
  for (const handoff of itemsOf(valueAt(root, "handoffs"))) {
    yield* readReference(file, valueAt(handoff, "agent"), "cannot hand off to it");
  }
  for (const item of itemsOf(valueAt(root, "agents"))) {
    if (stringOf(item) !== "*") yield* readReference(file, item, "cannot call it");
  }
}
