import { createRule } from "../lib/create-rule.js";
import { soundEntry } from "../lib/hosts/claude-code/repair.js";
import { NO_ADDITIONAL_TOOLS, suggestMeantTool, TOOLS_SCHEMA } from "../lib/hosts/claude-code/tool-options.js";
import { isSubagentTool, resolveTools } from "../lib/hosts/claude-code/tools.js";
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
    const { range } = value;
    if (withheld.length > 0)
      context.report({ range, messageId: "withheld", data: { names: listNames(withheld.map(({ name }) => name)) } });
    else
      context.report({
        range,
        messageId: "unknown",
        suggest: listed
          .filter(({ meant }) => isSubagentTool(meant))
          .slice(0, 1)
          .flatMap(suggestMeantTool),
      });
  },
});
