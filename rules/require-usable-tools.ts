import { claudeTools } from "../lib/hosts/claude-code/index.js";
import { opencodePermissions } from "../lib/hosts/opencode/index.js";
import { FATAL } from "../lib/model/fault.js";
import { unknownTools } from "./no-ineffective-tools.js";
import { ADDITIONAL_TOOLS, defineRule, select } from "./rule.js";

export default defineRule({
  description: "Require `tools` with which an agent loads and starts",
  severity: "error",
  fixable: "code",
  options: { additionalTools: ADDITIONAL_TOOLS },
  hasSuggestions: true,
  reports: [...select({ effect: [...FATAL, "unchecked"] }, unknownTools, claudeTools, opencodePermissions)],
});
