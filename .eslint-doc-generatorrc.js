import { basename } from "node:path";
import { format, resolveConfig } from "prettier";
import plugin from "./dist/plugin.js";

/** A rule goes under the first subject whose pattern its name matches. */
const SUBJECTS = [
  ["The run itself", /empty-scan|hidden-files|unreadable-input/u],
  ["PHARN", /pharn|models-block|stage-frontmatter/u],
  ["The OpenSpec harness", /harness|ceiling|chat|stage|dispatch|change-only/u],
  ["Instructions and prompts", /instructions|import|reference|lost-text|scope|prompt|placeholder|injection/u],
  ["Settings, servers and plugins", /setting|mcp|plugin/u],
  ["Hooks", /hooks|guards/u],
  ["Tools and permissions", /tools|restriction/u],
  ["Models and effort", /model|inherit|effort/u],
  ["Names and places", /agent|misplaced|preload/u],
  ["Syntax, keys and values", /./u],
];
const subjectOf = (name) => SUBJECTS.find(([, pattern]) => pattern.test(name))[0];

function severityIn(preset, name) {
  const settings = plugin.configs[preset].flatMap(({ rules }) => rules?.[`agent-config/${name}`] ?? []);
  return settings[0] ?? "off";
}

/** The generator says these things in emoji, with one for each preset. */
function factsOf(name) {
  return [severityIn("essential", name), severityIn("recommended", name), plugin.rules[name].meta.fixable ? "yes" : ""];
}

function addColumns(page) {
  return page
    .replace(/^\| Name\s.*\n.*/gmu, "| Rule | Description | `essential` | `recommended` | `--fix` |\n|-|-|-|-|-|")
    .replace(/^\| \[([\w-]+)\].*/gmu, (row, name) => `${row} ${factsOf(name).join(" | ")} |`);
}

function addSeverity(page, name) {
  const [essential, recommended, isFixable] = factsOf(name);
  const severity = { error: "An error", warn: "A warning", off: "Off" }[recommended];
  const exception = essential === recommended ? "" : `, and ${essential} in \`essential\``;
  return page.replace(/^📝 (.*)/mu, `$1 ${severity} in \`recommended\`${exception}.${isFixable ? " Has fixes." : ""}`);
}

export default {
  ignoreConfig: Object.keys(plugin.configs),
  pathRuleList: "docs/all-rules.md",
  ruleDocTitleFormat: "name",
  ruleDocNotices: ["description"],
  ruleListColumns: ["name", "description"],
  ruleListSplit: (rules) =>
    [...SUBJECTS.slice(3), ...SUBJECTS.slice(0, 3).reverse()].map(([title]) => ({
      title,
      rules: rules.filter(([name]) => subjectOf(name) === title),
    })),
  async postprocess(content, path) {
    const name = basename(path, ".md");
    const page = name in plugin.rules ? addSeverity(content, name) : addColumns(content);
    return format(page, { ...(await resolveConfig(path)), parser: "markdown" });
  },
};
