import { removeKeys, renameKey, replaceValue } from "../lib/document/editor.js";
import { listNames } from "../lib/document/text.js";
import { entriesOf, stringOf, valueAt } from "../lib/document/values.js";
import { CHAT, legacyDispatch, parametersOf } from "../lib/hosts/openspec/index.js";
import type { File } from "../lib/model/host.js";
import type { Edits, Suggestion } from "../lib/model/suggestions.js";
import { defineVisitor } from "../lib/model/visitor.js";
import type { Entry, Mapping } from "../parsers/tree.js";
import { defineRule } from "./rule.js";

/** Turns `dispatch` into `agent`, and drops the given keys. */
function handToChat(file: File, entry: Mapping, dispatch: Entry, dropped: readonly string[]): Edits {
  const agent = entry.entries.get("agent");
  const change = agent ? replaceValue(file, agent, CHAT) : renameKey(file, entry, dispatch, "agent");
  const removals = removeKeys(file, entry, agent ? [dispatch.key, ...dropped] : dropped);
  return change && removals && [...removals, change];
}

const legacyDispatches = defineVisitor({
  only: ["openspec"],
  messages: {
    inert: { legacyCli: "`dispatch` is an old key, and with this value it does nothing. Remove it." },
    tolerated: {
      legacyChat:
        '`dispatch` is an old key that sends this stage to the editor\'s chat, whatever `agent` says. Write `"agent": "vscode-chat"` instead.',
      legacyConflict:
        '`dispatch` is an old key that sends this stage to the editor\'s chat, where {{keys}} cannot be set. Remove `dispatch` to keep the agent, or write just `"agent": "vscode-chat"`.',
    },
  },
  visit: {
    *HarnessConfig({ root }, file) {
      // The loader migrates every entry, before it looks at the stage's name.
      for (const stage of entriesOf(valueAt(root, "stepAgents"))) {
        const dispatch = legacyDispatch(stage);
        const entry = stage.value;
        if (!dispatch || entry.type !== "mapping") continue;
        const range = dispatch.keyRange;
        const withoutDispatch = removeKeys(file, entry, [dispatch.key]);
        const parameters = parametersOf(stage).map(({ key }) => key);
        if (stringOf(dispatch.value) !== CHAT) yield { id: "legacyCli", range, fix: withoutDispatch };
        else if (parameters.length === 0) yield { id: "legacyChat", range, fix: handToChat(file, entry, dispatch, []) };
        else {
          const data = { keys: listNames(parameters, "and") };
          const hasAgent = (stringOf(valueAt(entry, "agent")) ?? CHAT) !== CHAT;
          const suggest: Suggestion[] = [
            { id: "useChat", data, fix: handToChat(file, entry, dispatch, parameters) },
            { id: "keepAgent", fix: hasAgent ? withoutDispatch : undefined },
          ];
          yield { id: "legacyConflict", range, data, suggest };
        }
      }
    },
  },
});

export default defineRule({
  description: "Disallow the legacy `dispatch` key in a harness entry",
  severity: "warn",
  type: "suggestion",
  fixable: "code",
  hasSuggestions: true,
  reports: [legacyDispatches],
});
