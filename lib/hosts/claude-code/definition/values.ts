// An agent's values that have the right shape, and that Claude Code still passes over.
import { stringOf } from "../../../document/values.js";
import { defineOddity } from "../../../model/visitor.js";
import type { DefinitionFile } from "../files.js";
import { subagentModeOf } from "./overrides.js";
import { preloadsOf } from "./preloads.js";

const MESSAGES = {
  inert: {
    tooManySkills:
      "Claude Code preloads only the first {{limit}} skills, so it ignores the list from `{{name}}` on. Shorten the list.",
    bypassInSubagent:
      "`bypassPermissions` grants a subagent nothing, so it needs approval whenever its caller does. Use `acceptEdits`, or allow its commands in the settings.",
  },
};

const MAX_PRELOADED_SKILLS = 32;

export const claudeValues = defineOddity(["claude-code/agent"], MESSAGES, function* (agent: DefinitionFile) {
  const names = new Set<string>();
  const excess = preloadsOf(agent).find(({ text }) => names.add(text).size > MAX_PRELOADED_SKILLS);
  if (excess) {
    yield { id: "tooManySkills", range: excess.range, data: { limit: MAX_PRELOADED_SKILLS, name: excess.text } };
  }

  const mode = subagentModeOf(agent);
  if (mode && stringOf(mode.value) === "bypassPermissions") {
    yield { id: "bypassInSubagent", range: mode.value.range, lost: mode.range };
  }
});
