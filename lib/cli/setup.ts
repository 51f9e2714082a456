// What a config means for the checks, worked out as ESLint would.
import type { RuleSetting, Severity } from "../../rules/config-options.js";
import { rulesOf } from "../../rules/presets.js";
import type { Config } from "../eslint/options.js";
import { teamOf } from "../model/team.js";
import { derive } from "../project/cache.js";
import { isCoveredBy, placesAt, type Located, type OwnedType } from "../run/classify.js";
import { identify } from "../run/links.js";
import { openFile, type Opened } from "../run/open.js";

const SEVERITIES = { off: 0, warn: 1, error: 2, 0: 0, 1: 1, 2: 2 } as const;

export interface Setup {
  readonly config: Config;
  readonly cwd: string;
}

interface ActiveRule {
  readonly severity: 1 | 2;
  readonly options?: object;
}

function partsOf(setting: RuleSetting | undefined): readonly [Severity?, object?] {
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

/** Whether a config's preset checks a file. */
export function isCoveredUnder({ preset, folders }: Config, { path, type }: Located): boolean {
  const covers = (one: OwnedType): boolean => preset.types.includes(one);
  return covers(type) || isCoveredBy(covers, placesAt(path, folders));
}

/** Opens a file as each of its readers has it. */
export function openUnder({ config, cwd }: Setup, place: Located, rawText: string): Opened {
  const { preset, folders: ownFolders } = config;
  return openFile(identify(place.path, ownFolders), rawText, {
    cwd,
    ownFolders,
    team: teamUnder(config),
    presetHosts: preset.host ? [preset.host.id] : [],
    covers: (type) => preset.types.includes(type),
  });
}
