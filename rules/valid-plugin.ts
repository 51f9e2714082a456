import { claudePlugins } from "../lib/hosts/claude-code/index.js";
import { codexPlugins } from "../lib/hosts/codex/index.js";
import { FATAL } from "../lib/model/fault.js";
import { values } from "./keys/values.js";
import { defineRule, select } from "./rule.js";

export default defineRule({
  description: "Require a plugin or marketplace manifest that loads",
  severity: "error",
  hasSuggestions: true,
  reports: [claudePlugins, codexPlugins, ...select({ effect: FATAL, topic: "plugin" }, values)],
});
