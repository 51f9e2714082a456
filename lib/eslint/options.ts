// What `createConfig` and `agent-config.json` take.
import type { ConfigOptions, PresetName, RuleSettings, RulesOverride } from "../../rules/config-options.js";
import { RULES } from "../../rules/index.js";
import { PRESETS, type Preset } from "../../rules/presets.js";
import type { Folders } from "../model/place.js";
import { readOwnFolders } from "./own-folders.js";
import { NAMESPACE } from "./settings.js";

export interface Config {
  readonly name: PresetName;
  readonly preset: Preset;
  readonly folders: Folders;
  readonly rules: RuleSettings;
  readonly overrides: readonly RulesOverride[];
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

/** In ESLint's `files`, a folder's name with a slash matches nothing. */
export function isFilePattern(pattern: unknown): boolean {
  return typeof pattern === "string" && pattern !== "" && !pattern.endsWith("/");
}

function readOverride({ files, rules, ...others }: Partial<RulesOverride>): RulesOverride {
  if (!Array.isArray(files) || !files.every(isFilePattern) || !rules || Object.keys(others).length > 0) {
    throw new TypeError('An override takes "files", a list of patterns such as "vendor/**", and "rules".');
  }
  return { files, rules: readRules(rules) };
}

/** Throws on a slip, which would otherwise leave something unchecked. */
export function readOptions({
  preset: name = "recommended",
  rules = {},
  overrides = [],
  ignores = [],
  ...folders
}: ConfigOptions): Config {
  const preset = PRESETS.get(name);
  if (!preset) throw new TypeError(`There is no preset "${name}". Use one of: ${[...PRESETS.keys()].join(", ")}.`);
  delete folders.$schema;
  return {
    name,
    preset,
    folders: readOwnFolders(folders),
    rules: readRules(rules),
    overrides: overrides.map(readOverride),
    ignores,
  };
}

/** The options that a team has given a rule. */
export function optionsOf({ rules }: Config, name: string): object | undefined {
  const setting = rules[name];
  return typeof setting === "object" ? setting[1] : undefined;
}
