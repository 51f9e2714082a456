// Where Gemini CLI 0.72.0 looks, and how it reads what it finds.
import { frontmatterFormat, type Dialect } from "../../../parsers/frontmatter/index.js";
import { parseAsJsYaml } from "../../../parsers/frontmatter/js-yaml.js";
import type { YamlResult } from "../../../parsers/frontmatter/yaml.js";
import { jsonFormat } from "../../../parsers/json/index.js";
import { createMapping, type Mapping } from "../../../parsers/tree.js";
import { findFolder } from "../../model/folders.js";
import { locateBetweenFenceLines } from "../../model/frontmatter/fence-lines.js";
import { misplaced } from "../../model/misplaced.js";
import type { Folders, Location, Place } from "../../model/place.js";
import { exists, locationOf, realPathOf } from "../../project/disk.js";
import { createDocumentReader, createJsonReader } from "../../project/documents.js";
import { parentOf, relativeTo } from "../../project/paths.js";

export const FOLDERS = { "gemini.agents": ".gemini/agents" };
const SEARCHED = { ...FOLDERS, singular: ".gemini/agent" };
export const SETTINGS = ".gemini/settings.json";

/** Stands for the block, where that is a list of remote agents. */
export const LIST_KEY = "(list)";

function parseYaml(source: string): YamlResult {
  const result = parseAsJsYaml(source);
  const { value } = result;
  if (value?.type !== "list" || value.items.length === 0) return result;
  const { range } = value;
  return { ...result, value: createMapping([{ key: LIST_KEY, keyRange: range, value, range }], range) } as YamlResult;
}

/** The line right below the opening one cannot close the block. There, YAML takes `---` for the start of its text. */
const locateBlock: Dialect["locateBlock"] = (text) => {
  const block = locateBetweenFenceLines(text);
  if (typeof block === "string" || block[0] < block[1]) return block;
  const below = locateBetweenFenceLines(text.slice(block[0]));
  return typeof below === "string" ? block : [block[0] + below[0], block[0] + below[1]];
};

export const FRONTMATTER = frontmatterFormat({ locateBlock, parseYaml });
export const SETTINGS_FILE = jsonFormat({ allowsComments: true });
export const readFrontmatter = createDocumentReader(FRONTMATTER);
export const readSettingsFile = createJsonReader(SETTINGS_FILE);

function inAgents(location: Location): Place | undefined {
  const { path, folder } = location;
  // A leading `_` is Gemini CLI's own way to set a file aside.
  if (relativeTo(folder, path).startsWith("_") || path.endsWith(".json")) return undefined;
  if (parentOf(path) !== folder) return misplaced(location, "looks in no subfolder for agents", "Move it up.");
  if (!path.endsWith(".md")) {
    return misplaced(
      location,
      "reads only agents that end in a lowercase `.md`",
      "Save it as one.",
      path.endsWith(".toml"),
    );
  }
  const isLink = exists(path) && realPathOf(path) !== locationOf(path);
  return isLink
    ? misplaced(location, "follows no link to an agent", "Put a copy here.")
    : { kind: "agent", ...location };
}

export function settingsOf({ root }: Pick<Place, "root">): Mapping | undefined {
  return readSettingsFile(`${root}/${SETTINGS}`).content;
}

export function locate(path: string, ownFolders: Folders): Place | undefined {
  if (path.endsWith(`/${SETTINGS}`)) {
    return { kind: "settings", path, folder: parentOf(path), root: parentOf(parentOf(path)) };
  }
  const found = findFolder(path, SEARCHED, ownFolders);
  if (!found) return undefined;
  const { option, ...folders } = found;
  const location = { path, ...folders };
  if (option === "singular") return misplaced(location, "reads `.gemini/agents`, with an `s`", "Rename the folder.");
  return inAgents(location);
}
