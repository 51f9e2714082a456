import { jsonFormat } from "../../../parsers/json/index.js";
import type { FrontmatterFile } from "../../model/host.js";
import type { MisplacedPlace } from "../../model/misplaced.js";
import type { Place } from "../../model/place.js";
import { createDocumentReader, createJsonReader } from "../../project/documents.js";
import type { Plugin } from "./discovery/plugins.js";
import { FRONTMATTER } from "./frontmatter/format.js";

export const FOLDERS = { agents: ".claude/agents", commands: ".claude/commands", skills: ".claude/skills" };
export type Subfolder = keyof typeof FOLDERS;

export const INSTRUCTION_FOLDERS = { rule: ".claude/rules", outputStyle: ".claude/output-styles" };

export type DefinitionKind = "agent" | "command" | "skill";

/** In a plugin, `root` is the plugin's folder. */
export interface DefinitionPlace extends Place {
  readonly kind: DefinitionKind;
  readonly plugin?: Plugin;
}

export interface MistakenPlace extends MisplacedPlace {
  /** Whether it is meant to load, where neither its name nor its keys tell. */
  readonly isMeant?: (file: FrontmatterFile) => boolean;
  /** A rule in a plugin has a finding of its own. */
  readonly mistake?: "pluginRule";
}

export type MistakenFile = MistakenPlace & FrontmatterFile;

export type DefinitionFile = DefinitionPlace & FrontmatterFile;

/** A rule or an output style. */
export interface InstructionPlace extends Omit<DefinitionPlace, "kind"> {
  readonly kind: keyof typeof INSTRUCTION_FOLDERS;
}

export type InstructionFile = InstructionPlace & FrontmatterFile;

export interface ServersPlace extends Omit<DefinitionPlace, "kind"> {
  readonly kind: "mcp";
}

/** Settings, manifests and MCP servers. */
export const JSON_FILE = jsonFormat({ allowsBom: true, allowsEmpty: true });
/** Unlike those, it may not have a byte order mark. */
export const HOOKS_FILE = jsonFormat();

export const readFrontmatter = createDocumentReader(FRONTMATTER);
export const readJson = createJsonReader(JSON_FILE);

/** Kinds of file, as a visitor names them. */
export const INVOKED = ["claude-code/skill", "claude-code/command"];
export const DEFINITIONS = ["claude-code/agent", ...INVOKED];
