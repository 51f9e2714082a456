// The published types of `createConfig`.
import type { HostId } from "../lib/run/ids.js";

export type PresetName = "essential" | "recommended" | "strict" | HostId;

export type Severity = "off" | "warn" | "error" | 0 | 1 | 2;
export type RuleSetting = Severity | readonly [Severity, object?];
/** By a rule's name without our prefix. */
export type RuleSettings = Readonly<Record<string, RuleSetting>>;

export interface RulesOverride {
  /** Patterns, as in ESLint's `files`. They add no file to those that are checked. */
  readonly files: readonly string[];
  readonly rules: RuleSettings;
}

/** Folders of your own, relative to the ESLint config. */
interface DefinitionFolders {
  readonly agents?: readonly string[];
  readonly commands?: readonly string[];
  readonly skills?: readonly string[];
}

/** By the kinds of folder that the host has, such as `agents`. */
type HostFolders = Readonly<Record<string, readonly string[]>>;

/** At the top level, the folders are read like those in `.claude`. Under a host's name, they are read like its own. */
export interface ConfigOptions
  extends
    DefinitionFolders,
    Partial<Record<Exclude<HostId, "claude-code" | "skills" | "openspec" | "pharn">, HostFolders>> {
  /** Defaults to `recommended`. */
  readonly preset?: PresetName;
  /** Folders read like `openspec`: each holds `agent-harness.json` and `changes/`. */
  readonly openspec?: readonly string[];
  /** Severities and options, by a rule's name with or without `agent-config/`. */
  readonly rules?: RuleSettings;
  /** Other severities and options for some files. A later one wins. */
  readonly overrides?: readonly RulesOverride[];
  /** ESLint's global `ignores`. */
  readonly ignores?: readonly string[];
  readonly $schema?: string;
}
