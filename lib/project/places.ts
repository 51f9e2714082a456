import type { Plugin } from "../hosts/claude-code/plugins.js";
import { parentOf } from "./paths.js";

/** Folders of a team's own, relative to its ESLint config. */
export interface Folders {
  /** Read like `.claude/agents`. */
  readonly agents?: readonly string[];
  /** Read like `.claude/commands`. */
  readonly commands?: readonly string[];
  /** Read like `.claude/skills`. */
  readonly skills?: readonly string[];
  /** Read like `openspec`: each holds `agent-harness.json` and `changes/`. */
  readonly openspec?: readonly string[];
}

interface InClaudeCode {
  readonly path: string;
  /** The agents, commands or skills folder that holds the file. */
  readonly folder: string;
  /** The project's folder, or the plugin's. */
  readonly root: string;
  readonly plugin?: Plugin;
}

export type DefinitionKind = "agent" | "command" | "skill";

export interface DefinitionPlace extends InClaudeCode {
  readonly kind: DefinitionKind;
}

/** A would-be definition that Claude Code never opens. */
export interface MisplacedPlace extends InClaudeCode {
  readonly kind: "misplaced";
  readonly mistake: "extension" | "looseSkill" | "skillCase" | "nestedSkill" | "reservedName" | "besideManifest";
}

export interface HarnessPlace {
  readonly kind: "harness";
  readonly path: string;
  /** The `openspec` folder. */
  readonly folder: string;
  /** The change's name; absent for the global file. */
  readonly change?: string;
}

export interface PharnPlace {
  readonly kind: "pharn";
  readonly path: string;
  readonly root: string;
}

export interface ManifestPlace {
  readonly kind: "manifest";
  readonly path: string;
}

/** What a path is to the program that reads it. */
export type Place = DefinitionPlace | MisplacedPlace | HarnessPlace | PharnPlace | ManifestPlace;

/** The kinds of file that count as something to check. */
export const SCANNED_KINDS = ["agent", "command", "skill", "harness", "pharn"] as const;
export type ScannedKind = (typeof SCANNED_KINDS)[number];

/** The folder that holds a host's files. */
export function projectOf(place: Place): string {
  if (place.kind === "harness") return parentOf(place.folder);
  return place.kind === "manifest" ? parentOf(parentOf(place.path)) : place.root;
}
