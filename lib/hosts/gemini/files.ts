// Where Gemini CLI 0.72.0 looks, and how it reads what it finds.
import { frontmatterFormat, type Dialect } from "../../../parsers/frontmatter/index.js";
import { parseAsJsYaml } from "../../../parsers/frontmatter/js-yaml.js";
import type { YamlResult } from "../../../parsers/frontmatter/yaml.js";
import { jsonFormat } from "../../../parsers/json/index.js";
import { createMapping, type Mapping } from "../../../parsers/tree.js";
import { findFolder } from "../../model/folders.js";
import { locateBetweenFenceLines } from "../../model/frontmatter/fence-lines.js";
import { adviseMove, misplaced, unreadLocator } from "../../model/misplaced.js";
import type { Folders, Location, Place } from "../../model/place.js";
import { remember } from "../../project/cache.js";
import { exists, locationOf, readText, realPathOf } from "../../project/disk.js";
import { createDocumentReader, createJsonReader } from "../../project/documents.js";
import { nameOf, parentOf, relativeTo } from "../../project/paths.js";
import { walkPaths } from "../../project/walk.js";

export const FOLDERS = { "gemini.agents": ".gemini/agents" };
export const COMMANDS = ".gemini/commands";
const SEARCHED = { ...FOLDERS, singular: ".gemini/agent", commands: COMMANDS };
export const SETTINGS = ".gemini/settings.json";

const HOOKS = {
  advice: `Put the hooks under \`hooks\` in \`${SETTINGS}\`.`,
  holds: /"command"/u,
  // An extension has its hooks there.
  unless: ({ root }: Location) => exists(`${root}/.gemini/gemini-extension.json`),
};

const locateUnread = unreadLocator([
  { at: ".gemini/setting.json", home: SETTINGS, holds: /:/u },
  { at: ".gemini/settings.local.json", home: SETTINGS, holds: /:/u },
  {
    at: ".gemini/mcp.json",
    advice: `Put the servers under \`mcpServers\` in \`${SETTINGS}\`.`,
    holds: /"mcpServers"/u,
  },
  { at: ".gemini/hooks.json", ...HOOKS },
  { at: ".gemini/hooks/hooks.json", ...HOOKS },
]);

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
const readSettingsFile = createJsonReader(SETTINGS_FILE);

/** The names of the Markdown files that the commands in a folder mention, as `@{…}` does. */
const includedIn = remember((folder) => {
  const commands = walkPaths(folder).filter((path) => path.endsWith(".toml"));
  return new Set(commands.flatMap((path) => readText(path).content?.match(/(?<![\w.-])[\w.-]+\.md/gu) ?? []));
});

function inAgents(location: Location): Place | undefined {
  const { path, folder, root } = location;
  // A leading `_` is Gemini CLI's own way to set a file aside.
  if (relativeTo(folder, path).startsWith("_") || path.endsWith(".json")) return undefined;
  if (parentOf(path) !== folder) {
    const advice = adviseMove(path, root, `${relativeTo(root, folder)}/${nameOf(path)}`, "Move it up.");
    return misplaced(location, "looks in no subfolder for agents", advice);
  }
  if (!path.endsWith(".md")) {
    const isCertain = path.endsWith(".toml");
    return misplaced(location, "reads only agents that end in a lowercase `.md`", "Save it as one.", isCertain);
  }
  if (!exists(path) || realPathOf(path) === locationOf(path)) return { kind: "agent", ...location };
  return misplaced(location, "follows no link to an agent", "Put a copy here.");
}

function inCommands(location: Location): Place | undefined {
  const { path } = location;
  if (path.endsWith(".toml")) return { kind: "command", ...location };
  if (!path.endsWith(".md") || /^(?:readme|gemini|agents|claude)\.md$/iu.test(nameOf(path))) return undefined;
  // Beside a command of the same name, it is that one's source.
  if (exists(path.replace(/md$/u, "toml")) || includedIn(location.folder).has(nameOf(path))) return undefined;
  const advice = "Write it as TOML, with the text in `prompt`.";
  return misplaced(location, "reads only commands that end in `.toml`", advice, true);
}

export function settingsOf({ root }: Pick<Place, "root">): Mapping | undefined {
  return readSettingsFile(`${root}/${SETTINGS}`).content;
}

export function locate(path: string, ownFolders: Folders): Place | undefined {
  const found = findFolder(path, SEARCHED, ownFolders);
  if (!found) return locateUnread(path);
  const { option, ...folders } = found;
  const location = { path, ...folders };
  if (option !== "singular") return option === "commands" ? inCommands(location) : inAgents(location);
  const advice = adviseMove(location.folder, location.root, FOLDERS["gemini.agents"], "Rename the folder.");
  return misplaced(location, "reads `.gemini/agents`, with an `s`", advice);
}
