import { claudeForks, claudePermissions, claudeTools } from "../lib/hosts/claude-code/index.js";
import { codexSwitches } from "../lib/hosts/codex/index.js";
import { copilotDelegation, copilotTools } from "../lib/hosts/copilot/index.js";
import { opencodePermissions } from "../lib/hosts/opencode/index.js";
import { keys } from "./keys/stray-keys.js";
import { values } from "./keys/values.js";
import { duplicateKeys } from "./no-duplicate-keys.js";
import { deadRules } from "./no-ineffective-tools.js";
import { ADDITIONAL_TOOLS, defineRule, select } from "./rule.js";
import { serverTools } from "./servers/tool-filters.js";

export default defineRule({
  description: "Disallow a limit on tools that limits nothing",
  severity: "error",
  fixable: "code",
  options: { additionalTools: ADDITIONAL_TOOLS },
  hasSuggestions: true,
  reports: [
    codexSwitches,
    claudeForks,
    ...select({ effect: "limitLost", topic: ["frontmatter", "settings"] }, values),
    ...select(
      { effect: "limitLost" },
      keys,
      duplicateKeys,
      deadRules,
      serverTools,
      claudeTools,
      claudePermissions,
      copilotTools,
      copilotDelegation,
      opencodePermissions,
    ),
  ],
});
