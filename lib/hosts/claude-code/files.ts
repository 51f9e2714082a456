import { jsonFormat } from "../../../parsers/json/index.js";
import { createDocumentReader, createJsonReader } from "../../project/documents.js";
import type { FrontmatterSource, Place } from "../shared/host.js";
import type { Plugin } from "./discovery/manifests.js";
import { FRONTMATTER } from "./frontmatter/format.js";

export const FOLDERS = { agents: ".claude/agents", commands: ".claude/commands", skills: ".claude/skills" };
export type Subfolder = keyof typeof FOLDERS;

export type DefinitionKind = "agent" | "command" | "skill";

/** In a plugin, `root` is the plugin's folder. */
export interface DefinitionPlace extends Place {
  readonly kind: DefinitionKind;
  readonly plugin?: Plugin;
}

export const MISTAKEN_PLACES = [
  "extension",
  "looseSkill",
  "skillCase",
  "nestedSkill",
  "reservedName",
  "besideManifest",
] as const;

export interface MisplacedPlace extends Omit<DefinitionPlace, "kind"> {
  readonly kind: "misplaced";
  readonly mistake: (typeof MISTAKEN_PLACES)[number];
}

export type Definition = DefinitionPlace & FrontmatterSource;

/** Settings and manifests. */
export const JSON_FILE = jsonFormat({ allowsBom: true, allowsEmpty: true });

export const readFrontmatter = createDocumentReader(FRONTMATTER);
export const readJson = createJsonReader(JSON_FILE);
