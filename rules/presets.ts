// Which rules each preset turns on, and on which files.
import { FILE_TYPES, type OwnedType } from "../lib/hosts/classify.js";
import { HOSTS } from "../lib/hosts/index.js";
import type { Check } from "../lib/hosts/shared/check.js";
import type { Host } from "../lib/hosts/shared/host.js";
import type { PresetName, RuleSettings } from "./config-options.js";
import { RULES } from "./index.js";
import { checksFor } from "./rule.js";

export interface Preset {
  readonly types: readonly OwnedType[];
  /** Its rules are those that select from these. */
  readonly checks: readonly Check<never>[];
  /** What `no-empty-scan` asks for. Without it, any one file will do. */
  readonly required?: readonly string[];
  /** Where it departs from the rules' own severities. */
  readonly rules?: RuleSettings;
}

function checksOf({ files, visits }: Host): Check<never>[] {
  return [...Object.values(files).map(({ checks }) => checks), ...(visits?.values() ?? [])].flat();
}

function presetOf(host: Host): Preset {
  const shared = FILE_TYPES.filter(({ alsoReadBy }) => alsoReadBy?.includes(host.id));
  const checks = [...checksOf(host), ...shared.flatMap((type) => type.checks)];
  const types = FILE_TYPES.filter(
    (type) => type.host === host || type.visitors.includes(host) || shared.includes(type),
  );
  return { types, checks, required: [`${host.id}/${host.mainKind}`] };
}

const EVERYTHING: Preset = { types: FILE_TYPES, checks: HOSTS.flatMap(checksOf) };

const WITHOUT_MODEL_POLICY: RuleSettings = {
  "agent-model-declared": ["error", { allowUnpinned: true }],
  "no-silent-inherit": "off",
};

export const PRESETS = new Map<PresetName, Preset>([
  ["essential", { ...EVERYTHING, rules: WITHOUT_MODEL_POLICY }],
  ["recommended", EVERYTHING],
  ["strict", { ...EVERYTHING, rules: Object.fromEntries(Object.keys(RULES).map((name) => [name, "error"])) }],
  ...HOSTS.map((host) => [host.id, presetOf(host)] as const),
]);

/** The rules that a preset turns on: all, or those that select from some checks. */
export function rulesOf(preset: Preset, checks?: Preset["checks"]): RuleSettings {
  const settings = Object.entries(RULES).flatMap(([name, rule]) => {
    const selectsFrom = (some: Preset["checks"]): boolean => checksFor(rule)(some).length > 0;
    const setting = preset.rules?.[name] ?? rule.severity;
    // A rule that no host has is about the run itself, and so is in every preset.
    const isOn =
      setting !== "off" &&
      (!checks || selectsFrom(checks)) &&
      (selectsFrom(preset.checks) || !selectsFrom(EVERYTHING.checks));
    return isOn ? [[name, setting] as const] : [];
  });
  return Object.fromEntries(settings);
}
