import type { Linter, Rule } from "eslint";
import { name, version } from "../package.json" with { type: "json" };
import { frontmatter } from "../parsers/frontmatter/index.js";
import { json } from "../parsers/json/index.js";
import { RULES } from "../rules/index.js";
import { buildPreset, type ConfigOptions, type PresetName } from "./eslint/presets.js";
import { NAMESPACE } from "./settings.js";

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
  parsers: Record<"frontmatter" | "json", Linter.Parser>;
  /** A preset that also covers folders of your own. */
  createConfig: (options?: ConfigOptions) => PresetEntry[];
}

/** The pages ship with the package, so an editor's link opens the one for the installed version. */
function withPage([ruleName, rule]: [string, (typeof RULES)[string]]): [string, PluginRule] {
  const url = new URL(`../docs/rules/${ruleName}.md`, import.meta.url).href;
  const docs = { ...rule.meta.docs, recommended: rule.meta.docs.severity !== "off", url };
  return [ruleName, { meta: { ...rule.meta, docs }, create: rule.create } as unknown as PluginRule];
}

const plugin: AgentConfigPlugin = {
  meta: { name, version, namespace: NAMESPACE },
  rules: Object.fromEntries(Object.entries(RULES).map(withPage)),
  configs: { recommended: [], strict: [], "claude-code": [], openspec: [], pharn: [] },
  parsers: { frontmatter: frontmatter.parser, json: json.parser },
  createConfig: (options = {}) => buildPreset(plugin, options),
};

for (const preset of Object.keys(plugin.configs) as PresetName[]) {
  plugin.configs[preset] = plugin.createConfig({ preset });
}

export const { meta, rules, configs, parsers, createConfig } = plugin;

// The second name is what `require` returns to a CommonJS config.
export { plugin as default, plugin as "module.exports" };
