import { defineRule, EXPLAINED, names, REMOVE, REPLACE } from "./rule.js";

export default defineRule({
  description: "Require `tools` with which an agent loads and starts",
  severity: "error",
  fixable: "code",
  options: { additionalTools: names("Tools that a newer host has.") },
  faults: {
    noKnownTool:
      "Claude Code has none of these tools, so this agent refuses to start. Use its own names, such as `Read` and `Bash`, or remove `tools` to grant all.",
    onlyWithheldTools:
      "No subagent gets {{names}}, and no other tool resolves, so this agent refuses to start. Add a tool such as `Read`.",
    onlyForegroundTools:
      "With `background: true` an agent does not get {{names}}, and no other tool resolves, so this one refuses to start. Add a tool such as `Read`.",
    refusedTool: EXPLAINED,
  },
  suggestions: { remove: REMOVE, replace: REPLACE },
});
