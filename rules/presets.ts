// Which rules each preset turns on, and on which files.
import type { Host } from "../lib/model/host.js";
import { FILE_TYPES, type OwnedType } from "../lib/run/classify.js";
import { HOSTS } from "../lib/run/hosts.js";
import { visits } from "../lib/run/judge.js";
import type { PresetName, RuleSettings } from "./config-options.js";
import { RULES } from "./index.js";
import { visitorsOf, type Rule } from "./rule.js";

export interface Preset {
  readonly types: readonly OwnedType[];
  readonly host?: Host;
  /** What `no-empty-scan` asks for. Without it, any one file will do. */
  readonly required?: readonly string[];
  /** Where it departs from the rules' own severities. */
  readonly rules?: RuleSettings;
}

/** Any file may have to carry these. */
export const ABOUT_THE_RUN = ["no-empty-scan", "no-hidden-files"];

function presetOf(host: Host): Preset {
  return { types: FILE_TYPES.filter((type) => type.host === host), host, required: [`${host.id}/${host.mainKind}`] };
}

const WITHOUT_MODEL_POLICY: RuleSettings = {
  "agent-model-declared": ["error", { allowUnpinned: true }],
  "no-silent-inherit": "off",
};

export const PRESETS = new Map<PresetName, Preset>([
  ["essential", { types: FILE_TYPES, rules: WITHOUT_MODEL_POLICY }],
  ["recommended", { types: FILE_TYPES }],
  ["strict", { types: FILE_TYPES, rules: Object.fromEntries(Object.keys(RULES).map((name) => [name, "error"])) }],
  ...HOSTS.map((host) => [host.id, presetOf(host)] as const),
]);

/** The rules that a preset turns on, less those that are only for other kinds of file than `types`. */
export function rulesOf(preset: Preset, types = preset.types): RuleSettings {
  const settings = Object.entries(RULES).flatMap(([name, rule]) => {
    const setting = preset.rules?.[name] ?? rule.severity;
    // A message that belongs to no visitor may be about any file.
    const isNeeded =
      rule.messages !== undefined || visitorsOf(rule).some((visitor) => types.some((type) => visits(visitor, type)));
    return setting !== "off" && isNeeded ? [[name, setting] as const] : [];
  });
  return Object.fromEntries(settings);
}

/** Those of some rules that speak of a run as a whole. */
export function thoseOnRun(rules: RuleSettings): RuleSettings {
  const visitsRun = (rule?: Rule): boolean => rule !== undefined && visitorsOf(rule).some(({ visit }) => visit.Run);
  return Object.fromEntries(Object.entries(rules).filter(([name]) => visitsRun(RULES[name])));
}
