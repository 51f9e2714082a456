import type { Entry, Mapping } from "../parsers/tree.js";
import { createRule } from "../lib/create-rule.js";
import { replaceWord, type Edit } from "../lib/document/edits.js";
import { removeMembers } from "../lib/document/json-edits.js";
import { entriesOf, stringOf, valueAt } from "../lib/document/values.js";
import { CHAT } from "../lib/hosts/openspec/agents.js";
import { legacyDispatch, parametersOf } from "../lib/hosts/openspec/entries.js";
import { listNames } from "../lib/text.js";

/** Turns `dispatch` into `agent`, and drops the given keys. */
function handToChat(text: string, entry: Mapping, dispatch: Entry, dropped: readonly string[]): Edit[] | undefined {
  const agent = valueAt(entry, "agent");
  const isRepeated = entry.repeatedKeys?.has(dispatch.key);
  if (!agent && isRepeated) return undefined;
  const removal = removeMembers(text, entry, agent ? [dispatch.key, ...dropped] : dropped);
  return (
    removal && [
      ...removal,
      agent ? { range: agent.range, text: JSON.stringify(CHAT) } : replaceWord(text, dispatch.keyRange, "agent"),
    ]
  );
}

export default createRule({
  meta: {
    type: "suggestion",
    docs: {
      description: "Disallow the legacy `dispatch` key in a harness entry",
      severity: "warn",
      hosts: ["openspec"],
      files: ["harness"],
    },
    fixable: "code",
    hasSuggestions: true,
    schema: [],
    messages: {
      cli: "`dispatch` is a legacy key, which the harness drops as it loads. Remove it.",
      chat: '`dispatch` is a legacy key, which overrides `agent` as the harness loads. Write `"agent": "vscode-chat"` instead.',
      conflict:
        "`dispatch` is a legacy key that hands this stage to chat, which cannot take {{keys}}. Choose between chat and the agent.",
      useChat: "Hand the stage to chat, and drop {{keys}}.",
      keepAgent: "Keep the agent, and drop `dispatch`.",
    },
  },
  create(context, { text, json }) {
    for (const stage of entriesOf(valueAt(json.root, "stepAgents"))) {
      const dispatch = legacyDispatch(stage);
      const entry = stage.value;
      if (!dispatch || entry.type !== "mapping") continue;
      const range = dispatch.keyRange;
      const withoutDispatch = removeMembers(text, entry, [dispatch.key]);
      const parameters = parametersOf(stage).map(({ key }) => key);
      if (stringOf(dispatch.value) !== CHAT) {
        context.report({ range, messageId: "cli", fix: withoutDispatch });
      } else if (parameters.length === 0) {
        context.report({ range, messageId: "chat", fix: handToChat(text, entry, dispatch, []) });
      } else {
        const data = { keys: listNames(parameters, "and") };
        const hasAgent = (stringOf(valueAt(entry, "agent")) ?? CHAT) !== CHAT;
        const suggest = [
          { messageId: "useChat", data, fix: handToChat(text, entry, dispatch, parameters) },
          { messageId: "keepAgent", fix: hasAgent ? withoutDispatch : undefined },
        ] as const;
        context.report({ range, messageId: "conflict", data, suggest });
      }
    }
  },
});
