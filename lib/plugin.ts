import type { ESLint, Linter, Rule } from "eslint";
import { name, version } from "../package.json" with { type: "json" };
import { frontmatter } from "../parsers/frontmatter/index.js";
import { json } from "../parsers/json/index.js";
import { RULES } from "../rules/index.js";
import { buildPreset, type ConfigOptions, type PresetName } from "./presets.js";
import { NAMESPACE } from "./settings.js";

export type { ConfigOptions, PresetName };

export interface AgentConfigPlugin extends ESLint.Plugin {
  meta: { name: string; version: string; namespace: string };
  rules: Record<string, Rule.RuleModule>;
  configs: Record<PresetName, Linter.Config[]>;
  parsers: Record<"frontmatter" | "json", Linter.Parser>;
  /** A preset that also covers folders of your own. */
  createConfig: (options?: ConfigOptions) => Linter.Config[];
}

/** The pages ship with the package, so an editor's link opens the one for the installed version. */
function withPage([ruleName, rule]: [string, (typeof RULES)[string]]): [string, Rule.RuleModule] {
  const url = new URL(`../docs/rules/${ruleName}.md`, import.meta.url).href;
  const docs = { ...rule.meta.docs, recommended: rule.meta.docs.severity !== "off", url };
  return [ruleName, { meta: { ...rule.meta, docs }, create: rule.create } as unknown as Rule.RuleModule];
}

const plugin: AgentConfigPlugin = {
  meta: { name, version, namespace: NAMESPACE },
  rules: Object.fromEntries(Object.entries(RULES).map(withPage)),
  configs: { recommended: [], strict: [], "claude-code": [], openspec: [], pharn: [] },
  parsers: { frontmatter: frontmatter.parser, json: json.parser },
  createConfig: (options = {}) => buildPreset(plugin, options),
};

for (const preset of Object.keys(plugin.configs) as PresetName[])
  plugin.configs[preset] = plugin.createConfig({ preset });

export const { meta, rules, configs, parsers, createConfig } = plugin;

// The second name is what `require` returns to a CommonJS config.
export { plugin as default, plugin as "module.exports" };
