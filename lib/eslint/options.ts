// What `createConfig` and `agent-config.json` take.
import { RULES } from "../../rules/index.js";
import { PRESETS, type Preset, type PresetName, type RuleSettings } from "../../rules/presets.js";
import type { HostId } from "../hosts/index.js";
import type { Folders } from "../hosts/shared/host.js";
import { readOwnFolders } from "./own-folders.js";
import { NAMESPACE } from "./settings.js";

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
  /** ESLint's global `ignores`. */
  readonly ignores?: readonly string[];
  readonly $schema?: string;
}

export interface Config {
  readonly name: PresetName;
  readonly preset: Preset;
  readonly folders: Folders;
  readonly rules: RuleSettings;
  readonly ignores: readonly string[];
}

export function withoutPrefix(ruleName: string): string {
  return ruleName.startsWith(`${NAMESPACE}/`) ? ruleName.slice(NAMESPACE.length + 1) : ruleName;
}

function readRules(rules: RuleSettings): RuleSettings {
  const settings = Object.entries(rules).map(([name, setting]) => [withoutPrefix(name), setting] as const);
  const [unknown] = settings.find(([name]) => !Object.hasOwn(RULES, name)) ?? [];
  if (unknown !== undefined) throw new TypeError(`There is no rule "${unknown}".`);
  return Object.fromEntries(settings);
}

/** Throws on a slip, which would otherwise leave something unchecked. */
export function readOptions({
  preset: name = "recommended",
  rules = {},
  ignores = [],
  ...folders
}: ConfigOptions): Config {
  const preset = PRESETS.get(name);
  if (!preset) throw new TypeError(`There is no preset "${name}". Use one of: ${[...PRESETS.keys()].join(", ")}.`);
  delete folders.$schema;
  return { name, preset, folders: readOwnFolders(folders), rules: readRules(rules), ignores };
}

/** The options that a team has given a rule. */
export function optionsOf({ rules }: Config, name: string): object | undefined {
  const setting = rules[name];
  return typeof setting === "object" ? setting[1] : undefined;
}
