import { jsonFormat } from "../../../parsers/json/index.js";
import { createDocumentReader, createJsonReader } from "../../project/documents.js";
import type { FrontmatterSource, JsonSource, Place } from "../shared/host.js";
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

export const MISTAKEN_PLACES = [
  "extension",
  "commandExtension",
  "folderName",
  "looseSkill",
  "skillCase",
  "nestedSkill",
  "reservedName",
  "besideManifest",
  "instructionExtension",
  "pluginRule",
  "ignoreFile",
] as const;

export interface MisplacedPlace extends Omit<DefinitionPlace, "kind"> {
  readonly kind: "misplaced";
  readonly mistake: (typeof MISTAKEN_PLACES)[number];
}

export type Definition = DefinitionPlace & FrontmatterSource;

/** A rule or an output style. */
export interface InstructionPlace extends Omit<DefinitionPlace, "kind"> {
  readonly kind: keyof typeof INSTRUCTION_FOLDERS;
}

export type Instruction = InstructionPlace & FrontmatterSource;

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

export type Manifest = Place & JsonSource;

/** Settings, manifests and MCP servers. */
export const JSON_FILE = jsonFormat({ allowsBom: true, allowsEmpty: true });
/** Unlike those, it may not have a byte order mark. */
export const HOOKS_FILE = jsonFormat();

export const readFrontmatter = createDocumentReader(FRONTMATTER);
export const readJson = createJsonReader(JSON_FILE);
