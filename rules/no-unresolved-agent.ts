import { createRule, namesOption, NO_NAMES } from "../lib/create-rule.js";
import { stringOf, valueAt } from "../lib/document/values.js";
import { BUILT_IN_AGENTS } from "../lib/hosts/claude-code/identity.js";
import { soundEntry } from "../lib/hosts/claude-code/repair.js";
import { nearMiss } from "../lib/near-miss.js";
import { foldersVisibleFrom } from "../lib/project/names.js";
import { agentIdsOf, findSimilarAgent } from "../lib/project/references.js";
import { REPLACE_MESSAGE, suggestReplacing } from "../lib/suggestions.js";

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Disallow a fork whose `agent` resolves to nothing in the project",
      severity: "warn",
      hosts: ["claude-code"],
      files: ["command", "skill"],
    },
    hasSuggestions: true,
    schema: [namesOption("allow", "Agents that every user has from elsewhere.")],
    defaultOptions: [{ allow: NO_NAMES }],
    messages: {
      unresolved:
        "No agent named `{{name}}` loads in this {{scope}}. Unless the user has one, the fork runs a general agent with every tool.",
      needsFullId:
        "A plugin's agent does not resolve as `{{name}}`, so the fork runs a general agent with every tool. Use `{{id}}`.",
      replace: REPLACE_MESSAGE,
    },
  },
  create(context, file) {
    const [{ allow }] = context.options;
    const { plugin, text, frontmatter } = file;
    const value = soundEntry(file, "agent")?.value;
    const name = stringOf(value)?.trim();
    if (!value || !name || stringOf(valueAt(frontmatter.root, "context")) !== "fork") return;
    const isOtherPlugins = name.includes(":") && !(plugin && name.startsWith(`${plugin.name}:`));
    if (isOtherPlugins || BUILT_IN_AGENTS.includes(name) || allow.includes(name)) return;

    const folders = foldersVisibleFrom(file, "agents");
    const bareName = name.slice(name.lastIndexOf(":") + 1);
    const ids = agentIdsOf(bareName, folders, file);
    if (ids.includes(name)) return;

    const { range } = value;
    const [id] = ids;
    if (id !== undefined) {
      context.report({
        range,
        messageId: "needsFullId",
        data: { name, id },
        suggest: suggestReplacing(text, range, id),
      });
      return;
    }
    const meant = nearMiss(name, BUILT_IN_AGENTS) ?? findSimilarAgent(bareName, folders, file);
    context.report({
      range,
      messageId: "unresolved",
      data: { name, scope: plugin ? "plugin" : "project" },
      suggest: suggestReplacing(text, range, meant),
    });
  },
});
