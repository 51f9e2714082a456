// Reads a Markdown file, or `opencode.json`.
import { DOES_NOT_START, type Loss } from "../../../model/fault.js";
import type { FrontmatterFile, JsonFile } from "../../../model/host.js";
import type { Node } from "../../../model/nodes.js";
import { choice, eachItem, readSettings } from "../../../model/settings.js";
import { agentsIn } from "../agents.js";
import { readConfigKeys } from "../config-keys.js";
import { isSurelyConfig } from "../config-signs.js";
import type { OpenCodeFile } from "../files.js";
import { isNeverClosed, isScript, tryRepair, VALUE_WITH_COLON } from "../frontmatter.js";
import { isCommand, layersIn } from "../layers.js";
import { mergeRules, toPermissionRule } from "../permissions.js";
import { configPathsOf, readConfig } from "../project.js";
import { readServers } from "../servers.js";
import { readAgent } from "./agent.js";
import { readCommand } from "./command.js";
import { sessionModelsIn } from "./models.js";
import { oldModesIn } from "./old-names.js";

const SETTINGS = { model: choice, plugin: eachItem(1) };

/** Text that was meant as a map does not become one by being quoted. */
const MAP_KEYS = ["permission", "tools", "options"];

/** OpenCode loads a file whose frontmatter it cannot read, with no keys and the whole file as its prompt. */
function lossOfBlock(file: FrontmatterFile): Loss {
  if (file.frontmatter.status === "valid") return { effect: "tolerated", does: "finds no prompt" };
  const repair = tryRepair(file);
  if (repair === "skipped") return { effect: "notLoaded", does: "skips this file" };
  const does =
    file.kind === "command"
      ? "takes this command's settings for part of its prompt"
      : "loads this agent without its model and its limits";
  return { effect: "limitLost", does: repair === "rescued" ? `${does} at its next reload` : does };
}

function* readLayers(file: OpenCodeFile): Generator<Node> {
  for (const agent of agentsIn(file)) yield* readAgent(agent);
  for (const layer of layersIn(file).filter(isCommand)) yield* readCommand(file, layer);
  yield* oldModesIn(file);
}

export function* readMarkdown(file: FrontmatterFile): Generator<Node> {
  yield {
    type: "Syntax",
    loss: lossOfBlock(file),
    isExplained: isScript(file.text),
    isUnclosed: isNeverClosed(file),
    takesLiterally: (key, value) =>
      tryRepair(file) === "rescued" && !MAP_KEYS.includes(key) && `${key}: ${value}`.search(VALUE_WITH_COLON) === 0,
  };
  yield* readLayers(file);
  const path = configPathsOf(file.root).find((config) => readConfig(config).state === "unreadable");
  if (path !== undefined && file.kind !== "command") yield { type: "Sibling", path, read: readConfig(path) };
}

export function* readConfigFile(file: JsonFile): Generator<Node> {
  const { root } = file.json;
  yield { type: "Syntax", loss: DOES_NOT_START };
  if (!root) return;
  yield* readLayers(file);
  yield* sessionModelsIn(file);
  yield* mergeRules([root]).map((rule) => toPermissionRule(rule));
  yield* readServers(file);
  yield* readSettings(root, SETTINGS);
  if (isSurelyConfig(file)) yield* readConfigKeys(file, root);
}
