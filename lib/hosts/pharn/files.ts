import { jsonFormat } from "../../../parsers/json/index.js";
import { isFrontmatterFile, type File, type FrontmatterFile, type Reading } from "../../model/host.js";
import type { Place } from "../../model/place.js";
import { derive } from "../../project/cache.js";
import { readText, unreadable, type Read } from "../../project/disk.js";
import { createJsonReader } from "../../project/documents.js";
import { nameOf, parentOf } from "../../project/paths.js";
import { listFolder } from "../../project/walk.js";
import { isProductCommand } from "./stages.js";

export const CONFIG_NAME = "pharn.config.json";
export const CONFIG_FILE = jsonFormat();
export const readConfig = createJsonReader(CONFIG_FILE);

const COMMANDS = "/.claude/commands";

export function locate(path: string): Place | undefined {
  const [folder, name] = [parentOf(path), nameOf(path)];
  if (name === CONFIG_NAME) return { kind: "pharn", path, folder, root: folder };
  const isHeld = isProductCommand(name) && folder.endsWith(COMMANDS);
  return isHeld ? { kind: "command", path, folder, root: folder.slice(0, -COMMANDS.length) } : undefined;
}

/** One of PHARN's commands, as Claude Code reads it. */
export interface ProductCommand extends Reading {
  readonly file: FrontmatterFile;
}

/** By file name. */
export type ProductCommands = ReadonlyMap<string, Read<ProductCommand>>;

function openCommand(config: File, path: string): Read<ProductCommand> {
  const { file, nodes = [] } = config.open(path) ?? {};
  if (file && isFrontmatterFile(file)) return { state: "read", content: { file, nodes } };
  const failure = readText(path);
  return failure.state === "read" ? unreadable("Claude Code does not take it for a command") : failure;
}

/** The commands that a config holds to its models. */
export const productCommandsOf = derive((config: File): ProductCommands => {
  const folder = config.root + COMMANDS;
  const names = (listFolder(folder).content ?? []).map(({ name }) => name).filter(isProductCommand);
  return new Map(names.map((name) => [name, openCommand(config, `${folder}/${name}`)]));
});
