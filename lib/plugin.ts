import type { Linter, Rule } from "eslint";
import type { ConfigOptions, PresetName } from "../rules/config-options.js";
import { RULES } from "../rules/index.js";
import { PRESETS } from "../rules/presets.js";
import { buildFromFiles } from "./eslint/config-file/entries.js";
import { createRule } from "./eslint/create-rule.js";
import { readOptions } from "./eslint/options.js";
import { buildConfig } from "./eslint/overrides.js";
import { createParser } from "./eslint/parser.js";
import { NAMESPACE } from "./eslint/settings.js";
import { derive } from "./project/cache.js";
import { FILE_TYPES } from "./run/classify.js";
import { name, version } from "../package.json" with { type: "json" };

export type { ConfigOptions, PresetName };

// In ESLint 9.38, `defineConfig` refuses ESLint's own `Linter.Config` and `Rule.RuleModule`, which are typed by another
// version of `@eslint/core` than it is. These two types are the part on which the versions agree.
export type PresetEntry = Pick<Linter.Config, "name" | "files" | "rules" | "settings">;

export interface PluginRule {
  meta: Rule.RuleMetaData;
  create: (context: unknown) => Record<string, never>;
}

export interface AgentConfigPlugin {
  meta: { name: string; version: string; namespace: string };
  rules: Record<string, PluginRule>;
  configs: Record<PresetName, PresetEntry[]>;
  parsers: Record<"frontmatter" | "json" | "markdown" | "starlark" | "toml", Linter.Parser>;
  /** A preset that also covers folders of your own. */
  createConfig: (options?: ConfigOptions) => PresetEntry[];
  /** What the command goes by: each `agent-config.json`, or `recommended` without one. `folder` is the ESLint config's. */
  readConfig: (folder: string) => PresetEntry[];
}

/** The pages ship with the package, so an editor's link opens the one for the installed version. */
function pageOf(ruleName: string): string {
  return new URL(`../docs/rules/${ruleName}.md`, import.meta.url).href;
}

const plugin: AgentConfigPlugin = {
  meta: { name, version, namespace: NAMESPACE },
  rules: Object.fromEntries(
    Object.entries(RULES).map(([id, rule]) => [id, createRule(id, rule, pageOf(id)) as unknown as PluginRule]),
  ),
  configs: {},
  // Of the formats with one name, that of the first host. Any of them serves: a rule reads a file as its own host does.
  parsers: Object.fromEntries(
    FILE_TYPES.toReversed().map(({ format }) => [format.name, createParser(format.name, () => format)]),
  ),
  createConfig: (options = {}): PresetEntry[] => buildConfig(plugin, readOptions(options)),
  readConfig: (folder): PresetEntry[] => buildFromFiles(plugin, folder),
} as AgentConfigPlugin;

// A config uses one or two of the presets, so each is built when it is first asked for.
const presetNamed = derive((options: ConfigOptions) => plugin.createConfig(options));
for (const preset of PRESETS.keys()) {
  const options = { preset };
  Object.defineProperty(plugin.configs, preset, { enumerable: true, get: () => presetNamed(options) });
}

export const { meta, rules, configs, parsers, createConfig, readConfig } = plugin;

// The second name is what `require` returns to a CommonJS config.
export { plugin as default, plugin as "module.exports" };
