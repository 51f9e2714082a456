// What a config means for the checks, worked out as ESLint would.
import type { RuleSetting, RulesOverride, Severity } from "../../rules/config-options.js";
import { rulesOf } from "../../rules/presets.js";
import { optionsOf, type Config } from "../eslint/options.js";
import { matcherOf } from "../eslint/patterns.js";
import { teamOf } from "../model/team.js";
import { derive } from "../project/cache.js";
import { locationUnder } from "../project/disk.js";
import { dropAsts } from "../project/documents.js";
import { isCoveredBy, placesAt, type Located, type OwnedType } from "../run/classify.js";
import { identify } from "../run/links.js";
import { openFile, type Opened } from "../run/open.js";
import type { LoadedConfig } from "./config/index.js";

const SEVERITIES = { off: 0, warn: 1, error: 2, 0: 0, 1: 1, 2: 2 } as const;

export interface Setup {
  readonly config: LoadedConfig;
  readonly cwd: string;
  /** The id of a host that the command line names. */
  readonly namedHost?: string;
}

interface ActiveRule {
  readonly severity: 1 | 2;
  readonly options?: object;
}

export function partsOf(setting: RuleSetting | undefined): readonly [Severity?, object?] {
  return typeof setting === "object" ? setting : [setting];
}

/** The rules that are on, by their names. As in ESLint, a team's severity alone keeps the preset's options. */
export const activeRules = derive(({ preset, rules }: Config): ReadonlyMap<string, ActiveRule> => {
  const inPreset = rulesOf(preset);
  const active = new Map<string, ActiveRule>();
  for (const [name, setting] of Object.entries({ ...inPreset, ...rules })) {
    const [word = "off", options = partsOf(inPreset[name])[1]] = partsOf(setting);
    const severity = SEVERITIES[word];
    if (severity !== 0) active.set(name, { severity, options });
  }
  return active;
});

/** Absent for a rule that is off. */
export function severityOf(ruleName: string, config: Config): 1 | 2 | undefined {
  return activeRules(config).get(ruleName)?.severity;
}

export const teamUnder = derive((config: Config) =>
  teamOf(Object.fromEntries(Array.from(activeRules(config), ([name, { options }]) => [name, options]))),
);

/** As in ESLint, a severity alone keeps the earlier options. */
export function withOverride(config: LoadedConfig, { rules }: RulesOverride): LoadedConfig {
  const merged = Object.entries(rules).map(([name, setting]): [string, RuleSetting] => {
    const [severity = "off", options = optionsOf(config, name)] = partsOf(setting);
    return [name, [severity, options]];
  });
  return { ...config, overrides: [], rules: { ...config.rules, ...Object.fromEntries(merged) } };
}

/** Files under the same overrides get the same object, so what is derived from it is shared. */
const overriderOf = derive((config: LoadedConfig) => {
  const tests = config.overrides.map((override) => ({ override, matches: matcherOf(config.root, override.files) }));
  const byMatches = new Map<string, LoadedConfig>();
  return (path: string): LoadedConfig => {
    const matching = tests.filter(({ matches }) => matches(locationUnder(config.root, path)));
    const key = matching.map((test) => tests.indexOf(test)).join();
    const result = byMatches.get(key) ?? matching.map(({ override }) => override).reduce(withOverride, config);
    byMatches.set(key, result);
    return result;
  };
});

/** A config with its overrides for one file applied. */
export function configFor(config: LoadedConfig, path: string): LoadedConfig {
  return overriderOf(config)(path);
}

/** Whether a config's preset checks a file. */
export function isCoveredUnder({ preset, folders }: Config, { path, type }: Located): boolean {
  const covers = (one: OwnedType): boolean => preset.types.includes(one);
  return covers(type) || isCoveredBy(covers, placesAt(path, folders));
}

/** Opens a file as each of its readers has it. */
export function openUnder({ config, cwd, namedHost }: Setup, place: Located, rawText: string): Opened {
  const { preset, folders: ownFolders } = config;
  const opened = openFile(identify(place.path, ownFolders), rawText, {
    cwd,
    ownFolders,
    team: teamUnder(configFor(config, place.path)),
    presetHosts: [preset.host?.id, namedHost].filter((id) => id !== undefined),
    covers: (type) => preset.types.includes(type),
  });
  for (const { file } of opened.readings) dropAsts(file.path);
  return opened;
}
