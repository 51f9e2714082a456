import type { Entry, Mapping } from "../../../../parsers/tree.js";
import { replaceWord, type Edit } from "../../../document/edits.js";
import { removeMembers } from "../../../document/json-edits.js";
import { listNames } from "../../../document/text.js";
import { entriesOf, mappingOf, stringOf, valueAt } from "../../../document/values.js";
import { defineCheck } from "../../shared/check.js";
import { suggestRemoving } from "../../shared/suggestions.js";
import { CHAT } from "../agents.js";
import { legacyDispatch, parametersOf } from "../entries.js";
import type { HarnessFile } from "../files.js";
import { RETIRED_STAGES } from "../schema.js";

/** Turns `dispatch` into `agent`, and drops the given keys. */
function handToChat(
  { text, json }: HarnessFile,
  entry: Mapping,
  dispatch: Entry,
  dropped: readonly string[],
): Edit[] | undefined {
  const agent = valueAt(entry, "agent");
  const isRepeated = entry.repeatedKeys?.has(dispatch.key);
  if (!agent && isRepeated) return undefined;
  const removal = removeMembers(json, entry, agent ? [dispatch.key, ...dropped] : dropped);
  return (
    removal && [
      ...removal,
      agent ? { range: agent.range, text: JSON.stringify(CHAT) } : replaceWord(text, dispatch.keyRange, "agent"),
    ]
  );
}

export const checkDispatch = defineCheck(["legacyCli", "legacyChat", "legacyConflict"], function* (file: HarnessFile) {
  for (const stage of entriesOf(valueAt(file.json.root, "stepAgents"))) {
    const dispatch = legacyDispatch(stage);
    const entry = stage.value;
    if (!dispatch || entry.type !== "mapping") continue;
    const range = dispatch.keyRange;
    const withoutDispatch = removeMembers(file.json, entry, [dispatch.key]);
    const parameters = parametersOf(stage).map(({ key }) => key);
    if (stringOf(dispatch.value) !== CHAT) yield { type: "legacyCli", range, fix: withoutDispatch };
    else if (parameters.length === 0) yield { type: "legacyChat", range, fix: handToChat(file, entry, dispatch, []) };
    else {
      const data = { keys: listNames(parameters, "and") };
      const hasAgent = (stringOf(valueAt(entry, "agent")) ?? CHAT) !== CHAT;
      const suggest = [
        { type: "useChat", data, fix: handToChat(file, entry, dispatch, parameters) },
        { type: "keepAgent", fix: hasAgent ? withoutDispatch : undefined },
      ];
      yield { type: "legacyConflict", range, data, suggest };
    }
  }
});

export const checkRetiredStages = defineCheck(["retiredStage"], function* ({ json }: HarnessFile) {
  const stages = mappingOf(valueAt(json.root, "stepAgents"));
  if (!stages) return;
  for (const { key, keyRange } of RETIRED_STAGES.flatMap((stage) => stages.entries.get(stage) ?? [])) {
    const suggest = suggestRemoving(key, removeMembers(json, stages, [key]));
    yield { type: "retiredStage", range: keyRange, data: { stage: key }, suggest };
  }
});
