// Which rules each preset turns on, and on which files.
import type { Behaviours } from "../lib/hosts/behaviours.js";
import { FILE_TYPES, type OwnedType } from "../lib/hosts/classify.js";
import { HOSTS } from "../lib/hosts/index.js";
import type { Check } from "../lib/hosts/shared/check.js";
import type { Host } from "../lib/hosts/shared/host.js";
import type { PresetName, RuleSettings } from "./config-options.js";
import { RULES } from "./index.js";
import { checksFor } from "./rule.js";

export interface Preset {
  readonly types: readonly OwnedType[];
  /** A host's preset has only the rules that the host needs. */
  readonly host?: Host;
  /** What `no-empty-scan` asks for. Without it, any one file will do. */
  readonly required?: readonly string[];
  /** Where it departs from the rules' own severities. */
  readonly rules?: RuleSettings;
}

/** No host needs these, and every preset has them. */
export const ABOUT_THE_RUN = ["no-empty-scan", "no-hidden-files"];

function presetOf(host: Host): Preset {
  const types = FILE_TYPES.filter(
    (type) => type.host === host || type.visitors.includes(host) || type.alsoReadBy?.includes(host.id),
  );
  return { types, host, required: [`${host.id}/${host.mainKind}`] };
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

function selectsFrom(name: string, checks: readonly Check<never>[]): boolean {
  const rule = RULES[name];
  return rule !== undefined && checksFor(rule)(checks).length > 0;
}

/** The rules that a preset turns on. Only a host's preset asks for `behaviours`, and only for those of its `types`. */
export function rulesOf({ host, types, rules }: Preset, behaviours: Behaviours): RuleSettings {
  const shared = types.filter(({ alsoReadBy }) => host && alsoReadBy?.includes(host.id));
  const checks = host && [...behaviours.checksOf(host), ...shared.flatMap((type) => behaviours.ofType(type).checks)];
  const settings = Object.entries(RULES).flatMap(([name, { severity }]) => {
    const setting = rules?.[name] ?? severity;
    const isNeeded = !checks || ABOUT_THE_RUN.includes(name) || selectsFrom(name, checks);
    return setting !== "off" && isNeeded ? [[name, setting] as const] : [];
  });
  return Object.fromEntries(settings);
}

/** Those of some rules that can find anything in a file with these checks. */
export function thoseSelectingFrom(checks: readonly Check<never>[], rules: RuleSettings): RuleSettings {
  return Object.fromEntries(Object.entries(rules).filter(([name]) => selectsFrom(name, checks)));
}
