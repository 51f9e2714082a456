import { createRule } from "../lib/create-rule.js";
import { soundEntry } from "../lib/hosts/claude-code/repair.js";
import { NO_ADDITIONAL_TOOLS, suggestMeantTool, TOOLS_SCHEMA } from "../lib/hosts/claude-code/tool-options.js";
import { isMainSessionTool } from "../lib/hosts/claude-code/tool-names.js";
import { resolveTools } from "../lib/hosts/claude-code/tools.js";
import { settingsFor } from "../lib/project/siblings.js";
import { REPLACE_MESSAGE } from "../lib/suggestions.js";
import { listNames } from "../lib/text.js";

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Require at least one of an agent's `tools` to resolve",
      severity: "error",
      hosts: ["claude-code"],
      files: ["agent"],
    },
    hasSuggestions: true,
    schema: [TOOLS_SCHEMA],
    defaultOptions: [NO_ADDITIONAL_TOOLS],
    messages: {
      unknown:
        "Claude Code has none of these tools, so this agent refuses to start. Use its own names, such as `Read` and `Bash`, or remove `tools` to grant all.",
      withheld:
        "No subagent gets {{names}}, and no other tool resolves, so this agent refuses to start. Add a tool such as `Read`.",
      replace: REPLACE_MESSAGE,
    },
  },
  create(context, agent) {
    const [{ additionalTools }] = context.options;
    const value = soundEntry(agent, "tools")?.value;
    if (!value) return;
    const { isRefused, listed, withheld } = resolveTools(agent, settingsFor(agent), additionalTools);
    if (!isRefused) return;
    // One name put right is enough for the agent to start.
    const mendable = listed.filter(({ meant }) => meant !== undefined && !isMainSessionTool(meant));
    context.report({
      range: value.range,
      messageId: withheld.length > 0 ? "withheld" : "unknown",
      data: { names: listNames(new Set(withheld.map(({ name }) => name))) },
      suggest: mendable.flatMap((tool) => suggestMeantTool(agent, tool)).slice(0, 1),
    });
  },
});
