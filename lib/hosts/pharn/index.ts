import { frontmatterFormat } from "../../../parsers/frontmatter/index.js";
import { parseYaml } from "../../../parsers/frontmatter/yaml.js";
import { contains } from "../../document/positions.js";
import { entriesOf, mappingOf, valueAt } from "../../document/values.js";
import { locateBetweenFenceLines } from "../../model/frontmatter/fence-lines.js";
import { defineHost, type File, type JsonFile } from "../../model/host.js";
import type { Node } from "../../model/nodes.js";
import { stageModels } from "../../model/pipeline.js";
import { nameOf } from "../../project/paths.js";
import { readValidBlock, resolveStage, skillsVersionOf } from "./block.js";
import { CONFIG_FILE, CONFIG_NAME, locate, readConfig } from "./files.js";
import { pharnPipeline } from "./pipeline.js";
import { stageOfCommand } from "./stages.js";

export { asBlockValue, findDisagreements, findMisread, type Disagreement } from "./agreement.js";
export { isSwitchedOff, resolveStage, validateBlock, type ModelsBlock, type Resolved } from "./block.js";
export { productCommandsOf, type ProductCommands } from "./files.js";
export { aliasOfOldId, convertedEntries, isOldFormat, isOldId, movableDefault } from "./legacy.js";
export type { PharnConfig } from "./nodes.js";
export {
  DEFAULT_STAGE,
  ENTRY,
  FIELDS,
  SHIPPED_DEFAULT,
  stageKeysOf,
  stageOfCommand,
  stagesOf,
  type Field,
} from "./stages.js";

function* readConfigFile(file: JsonFile): Generator<Node> {
  const { root, fault } = file.json;
  const block = fault || file.hasBom ? undefined : readValidBlock(root);
  const models = mappingOf(root)?.written.filter(({ key }) => key === "models") ?? [];
  yield {
    type: "Syntax",
    loss: { effect: "notLoaded", does: "refuses this file" },
    isOwn: (entry) => models.some(({ range }) => contains(range, entry.range)),
  };
  yield pharnPipeline(file, block);
  if (root) yield { type: "PharnConfig", root, skillsVersion: skillsVersionOf(root), block };
  yield* entriesOf(valueAt(root, "models", "stages")).flatMap(stageModels);
}

function* readCommand({ root, path }: File): Generator<Node> {
  const configPath = `${root}/${CONFIG_NAME}`;
  const config = readConfig(configPath);
  yield { type: "Sibling", path: configPath, read: config };
  const block = readValidBlock(config.content);
  if (!block) return;
  const stage = stageOfCommand(nameOf(path), block.skillsVersion);
  yield { type: "PharnCommand", resolved: stage && resolveStage(block, stage) };
}

export const pharn = defineHost({
  id: "pharn",
  name: "PHARN",
  files: {
    pharn: { format: CONFIG_FILE, counts: { noun: "PHARN config", example: CONFIG_NAME }, read: readConfigFile },
    command: {
      format: frontmatterFormat({ locateBlock: locateBetweenFenceLines, parseYaml }),
      usesOwnersFormat: true,
      read: readCommand,
    },
  },
  mainKind: "pharn",
  signs: [CONFIG_NAME],
  extensions: ["json", "md"],
  locate,
  probes: [],
});
