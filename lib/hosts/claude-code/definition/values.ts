// An agent's values that have the right shape, and that Claude Code still passes over.
import { stringOf } from "../../../document/values.js";
import { wordsOf } from "../../../document/words.js";
import { defineOddity } from "../../../model/visitor.js";
import type { DefinitionFile } from "../files.js";
import { soundEntry } from "../frontmatter/corruption.js";
import { subagentModeOf } from "./overrides.js";

const MESSAGES = {
  inert: {
    tooManySkills: "Claude Code preloads only the first {{limit}} skills, so it ignores the list from `{{name}}` on.",
    bypassInSubagent:
      "`bypassPermissions` grants a subagent nothing, so it needs approval whenever its caller does. Use `acceptEdits`, or allow its commands in the settings.",
  },
};

const MAX_PRELOADED_SKILLS = 32;

export const claudeValues = defineOddity(["claude-code/agent"], MESSAGES, function* (agent: DefinitionFile) {
  const names = new Set<string>();
  const preloads = wordsOf(agent.text, soundEntry(agent, "skills")?.value);
  const excess = preloads.find(({ text }) => names.add(text).size > MAX_PRELOADED_SKILLS);
  if (excess) {
    yield { id: "tooManySkills", range: excess.range, data: { limit: MAX_PRELOADED_SKILLS, name: excess.text } };
  }

  const mode = subagentModeOf(agent);
  if (mode && stringOf(mode.value) === "bypassPermissions") {
    yield { id: "bypassInSubagent", range: mode.value.range, lost: mode.range };
  }
});
