import { format, resolveConfig } from "prettier";

export default {
  configEmoji: [
    ["claude-code", "🤖"],
    ["gemini", "♊"],
    ["openspec", "📋"],
    ["pharn", "🧭"],
  ],
  // It has every rule, as an error.
  ignoreConfig: ["strict"],
  ruleDocTitleFormat: "name",
  postprocess: async (content, path) => format(content, { ...(await resolveConfig(path)), parser: "markdown" }),
};
