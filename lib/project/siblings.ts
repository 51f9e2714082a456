import { frontmatter, type Frontmatter } from "../../parsers/frontmatter/index.js";
import { json } from "../../parsers/json/index.js";
import type { Mapping } from "../../parsers/tree.js";
import type { PlainObject } from "../document/plain-json.js";
import { isProductCommand } from "../hosts/pharn/stages.js";
import { withoutBom } from "../text.js";
import { PHARN_CONFIG_FILE } from "./classify.js";
import { createReader, unreadable, type Read } from "./disk.js";
import { nameOf, parentOf } from "./paths.js";
import type { DefinitionPlace } from "./places.js";
import { readPlainJson } from "./plugins.js";
import { listFolder } from "./walk.js";

export const readFrontmatter = createReader<Frontmatter>((text, path) => ({
  state: "read",
  content: frontmatter.read(path, withoutBom(text)),
}));

/** A harness or PHARN config, if its host can parse it. */
export const readConfig = createReader<Mapping>((text, path) => {
  if (text !== withoutBom(text)) return unreadable("it starts with a byte order mark");
  const { root, fault } = json.read(path, text);
  if (fault) return unreadable(fault.isOverLimit ? fault.reason : `it is not valid JSON (${fault.reason})`);
  return root?.type === "mapping" ? { state: "read", content: root } : unreadable("it is not a JSON object");
});

export function settingsPath(root: string): string {
  return `${root}/.claude/settings.json`;
}

/** The project's shared settings. A plugin runs under those of whoever installs it. */
export function settingsFor({ root, plugin }: Pick<DefinitionPlace, "root" | "plugin">): PlainObject {
  return (plugin ? undefined : readPlainJson(settingsPath(root)).content) ?? {};
}

export function pharnCommandsFolder(root: string): string {
  return `${root}/.claude/commands`;
}

/** The config that a command answers to, if it is one of PHARN's product commands. */
export function pharnConfigPathFor({ path, root }: DefinitionPlace): string | undefined {
  const isHeld = isProductCommand(nameOf(path)) && parentOf(path) === pharnCommandsFolder(root);
  return isHeld ? `${root}/${PHARN_CONFIG_FILE}` : undefined;
}

/** PHARN's product commands by file name. */
export function readProductCommands(root: string): Map<string, Read<Frontmatter>> {
  const folder = pharnCommandsFolder(root);
  const names = (listFolder(folder).content ?? []).map(({ name }) => name).filter(isProductCommand);
  return new Map(names.map((name) => [name, readFrontmatter(`${folder}/${name}`)]));
}
