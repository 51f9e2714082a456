import type { ESLint, Linter } from "eslint";
import { filesOf } from "./files.js";
import { asGlobs } from "./internals.js";
import type { Config } from "./options.js";
import { buildPreset, withPrefix } from "./presets.js";
import { NAMESPACE } from "./settings.js";

/** `basePath` leads from the ESLint config to the folder that the patterns start at. */
export function buildOverrides({ name, preset, folders, overrides }: Config, basePath = ""): Linter.Config[] {
  const syntaxes = new Set(preset.types.map(({ format }) => format.name));
  const ours = overrides.length > 0 ? [...syntaxes].flatMap((one) => filesOf(one, preset.types, folders) ?? []) : [];
  const entries = overrides.map(({ files, rules }) => ({
    name: `${NAMESPACE}/${name}/your-override`,
    ...(basePath && { basePath }),
    // By itself, `**/*.md` would make ESLint lint a README, which has no parser.
    files: asGlobs(files.flatMap((pattern) => ours.map((matcher) => [pattern, matcher].flat()))),
    rules: withPrefix(rules),
  }));
  return entries.filter(({ files }) => files.length > 0);
}

export function buildConfig(plugin: ESLint.Plugin, config: Config, basePath?: string): Linter.Config[] {
  return [...buildPreset(plugin, config), ...buildOverrides(config, basePath)];
}
