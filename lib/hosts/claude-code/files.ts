import { jsonFormat } from "../../../parsers/json/index.js";
import type { FrontmatterFile } from "../../model/host.js";
import type { Place } from "../../model/place.js";
import { createDocumentReader, createJsonReader } from "../../project/documents.js";
import type { Plugin } from "./discovery/manifests.js";
import { FRONTMATTER } from "./frontmatter/format.js";

export const FOLDERS = { agents: ".claude/agents", commands: ".claude/commands", skills: ".claude/skills" };
export type Subfolder = keyof typeof FOLDERS;

/** Folders that people take for those, each with the one that is meant. */
export const MISNAMED_FOLDERS: Readonly<Record<string, Subfolder>> = {
  ".claude/agent": "agents",
  ".claude/subagents": "agents",
  ".claude/command": "commands",
  ".claude/skill": "skills",
};

export const INSTRUCTION_FOLDERS = { rule: ".claude/rules", outputStyle: ".claude/output-styles" };

export type DefinitionKind = "agent" | "command" | "skill";

/** In a plugin, `root` is the plugin's folder. */
export interface DefinitionPlace extends Place {
  readonly kind: DefinitionKind;
  readonly plugin?: Plugin;
}

export type Mistake =
  | "extension"
  | "commandExtension"
  | "folderName"
  | "looseSkill"
  | "skillCase"
  | "nestedSkill"
  | "reservedName"
  | "besideManifest"
  | "instructionExtension"
  | "pluginRule"
  | "ignoreFile";

export interface MistakenPlace extends Omit<DefinitionPlace, "kind"> {
  readonly kind: "misplaced";
  readonly mistake: Mistake;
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

/** A JSON file that Claude Code does not read, or for a plugin's settings reads only in part. */
export interface UnreadJsonPlace extends Omit<DefinitionPlace, "kind"> {
  readonly kind: "unreadJson";
  readonly holds: "servers" | "hooks" | "settings" | "pluginSettings";
  /** Where that is read, from `root`. */
  readonly home: string;
}

/** Settings, manifests and MCP servers. */
export const JSON_FILE = jsonFormat({ allowsBom: true, allowsEmpty: true });
/** Unlike those, it may not have a byte order mark. */
export const HOOKS_FILE = jsonFormat();

export const readFrontmatter = createDocumentReader(FRONTMATTER);
export const readJson = createJsonReader(JSON_FILE);

/** The kinds of file that are definitions, as a visitor names them. */
export const DEFINITIONS = ["claude-code/agent", "claude-code/skill", "claude-code/command"];
