import type { Frontmatter } from "../../../parsers/frontmatter/index.js";
import { jsonFormat } from "../../../parsers/json/index.js";
import type { Read } from "../../project/disk.js";
import { createJsonReader } from "../../project/documents.js";
import { nameOf, parentOf } from "../../project/paths.js";
import { listFolder } from "../../project/walk.js";
import { readFrontmatter } from "../claude-code/files.js";
import type { JsonSource, Place } from "../shared/host.js";
import { isProductCommand } from "./stages.js";

export const CONFIG_NAME = "pharn.config.json";
/** The kind of file that has to agree with it. */
export const COMMANDS = "claude-code/command";
export const CONFIG_FILE = jsonFormat();
export const readConfig = createJsonReader(CONFIG_FILE);

export type PharnFile = Place & JsonSource;

export function commandsFolder(root: string): string {
  return `${root}/.claude/commands`;
}

/** The config that a command answers to, if it is one of PHARN's product commands. */
export function configPathFor({ path, root }: Place): string | undefined {
  const isHeld = isProductCommand(nameOf(path)) && parentOf(path) === commandsFolder(root);
  return isHeld ? `${root}/${CONFIG_NAME}` : undefined;
}

/** PHARN's product commands by file name. */
export function readProductCommands(root: string): Map<string, Read<Frontmatter>> {
  const folder = commandsFolder(root);
  const names = (listFolder(folder).content ?? []).map(({ name }) => name).filter(isProductCommand);
  return new Map(names.map((name) => [name, readFrontmatter(`${folder}/${name}`)]));
}
