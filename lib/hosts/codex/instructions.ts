// How Codex 0.177.4 loads `AGENTS.md`.
import type { Value } from "../../../parsers/tree.js";
import { splitWords } from "../../document/text.js";
import { itemsOf, numberOf, stringOf, stringsOf, valueAt } from "../../document/values.js";
import type { TomlFile } from "../../model/host.js";
import { choiceIn, readListed } from "../../model/instructions/loading.js";
import type { Instructions, Loader } from "../../model/instructions/nodes.js";
import { foldersDownTo, repositoryOf, rootOf } from "../../model/instructions/sites.js";
import { relativeTo } from "../../project/paths.js";
import { CONFIG, configOf } from "./files.js";

const BUDGET = "project_doc_max_bytes";
const FALLBACKS = "project_doc_fallback_filenames";
const DEFAULT_BUDGET = 32_768;
const MOVE = "Move its text to `AGENTS.md` in the project's folder.";

/** The nearest config that has the key decides. */
function settingIn(folder: string, key: string): Value | undefined {
  const folders = foldersDownTo(folder, repositoryOf(folder) ?? rootOf(folder));
  return folders.map((one) => valueAt(configOf(one), key)).findLast(Boolean);
}

function* readFallbacks({ root, toml }: TomlFile): Generator<Instructions> {
  const { chosen } = choiceIn(CODEX_LOADER, { folder: root, root });
  for (const value of itemsOf(valueAt(toml.root, FALLBACKS))) {
    const named = chosen.filter((path) => relativeTo(root, path) === stringOf(value));
    yield* readListed(CODEX_LOADER, root, named, value.range);
  }
}

export const CODEX_LOADER: Loader = {
  choices: (root) =>
    ["AGENTS.override.md", "AGENTS.md", ...stringsOf(settingIn(root, FALLBACKS))].map((name) => [name]),
  ownNames: ["AGENTS.md", "AGENTS.override.md"],
  readSettings: readFallbacks,
  budget: {
    bytesIn: (folder) => numberOf(settingIn(folder, BUDGET)) ?? DEFAULT_BUDGET,
    setting: `\`${BUDGET}\` in \`${CONFIG}\``,
  },
  strays: Object.fromEntries(
    splitWords(`.codex/AGENTS.md .codex/instructions.md .codex/rules/*.md .github/AGENTS.md .agents/AGENTS.md
      .agents/rules/*.md AGENT.md CODEX.md AGENTS.local.md`).map((path) => [path, MOVE]),
  ),
};
