import { format, resolveConfig } from "prettier";

/** A rule goes under the first subject whose pattern its name matches. */
const SUBJECTS = [
  ["The run itself", /empty-scan|hidden-files|unreadable-input/u],
  ["PHARN", /pharn|models-block|stage-frontmatter/u],
  ["The OpenSpec harness", /harness|ceiling|chat|stage|dispatch|change-only/u],
  ["Models and effort", /model|inherit|effort/u],
  ["Tools and permissions", /tools|restriction/u],
  ["Hooks", /hooks|guards/u],
  ["Prompts", /prompt|placeholder|injection/u],
  ["Settings, servers and plugins", /setting|mcp|plugin/u],
  ["Names and places", /agent|misplaced|preload|scope/u],
  ["Syntax, keys and values", /./u],
];
const subjectOf = (name) => SUBJECTS.find(([, pattern]) => pattern.test(name))[0];

export default {
  configEmoji: [
    ["claude-code", "🤖"],
    ["gemini", "♊"],
    ["opencode", "🔓"],
    ["copilot", "✈️"],
    ["codex", "📜"],
    ["skills", "🧰"],
    ["openspec", "📋"],
    ["pharn", "🧭"],
  ],
  // The page of rules says how these two differ from `recommended`.
  ignoreConfig: ["essential", "strict"],
  pathRuleList: "docs/all-rules.md",
  ruleDocTitleFormat: "name",
  ruleListSplit: (rules) =>
    [...SUBJECTS.slice(3), ...SUBJECTS.slice(0, 3).reverse()].map(([title]) => ({
      title,
      rules: rules.filter(([name]) => subjectOf(name) === title),
    })),
  postprocess: async (content, path) => format(content, { ...(await resolveConfig(path)), parser: "markdown" }),
};
