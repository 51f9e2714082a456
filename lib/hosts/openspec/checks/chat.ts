// Stages that are handed to the editor's chat.
import { removeMembers } from "../../../document/json-edits.js";
import { stringOf, valueAt } from "../../../document/values.js";
import { defineCheck, defineRefusal } from "../../shared/check.js";
import { suggestRemoving } from "../../shared/suggestions.js";
import { CHAT } from "../agents.js";
import { isChatStage, parametersOf, stageAgent, stageEntries } from "../entries.js";
import { harnessOf, type HarnessFile } from "../files.js";
import { isRaisedAutonomy, resolveStages, settingAt } from "../merge.js";

export const checkChat = defineRefusal(["parameterUnderChat", "needsAssisted"], function* ({ json }: HarnessFile) {
  const level = stringOf(valueAt(json.root, "autonomyLevel"));
  for (const stage of stageEntries(json.root).filter(isChatStage)) {
    for (const { key, keyRange } of parametersOf(stage)) {
      const suggest = suggestRemoving(key, removeMembers(json, stage.value, [key]));
      yield { type: "parameterUnderChat", range: keyRange, data: { stage: stage.key, key }, suggest };
    }
    if (isRaisedAutonomy(level)) {
      yield {
        type: "needsAssisted",
        range: stageAgent(stage)?.range ?? stage.keyRange,
        data: { level, stage: stage.key },
      };
    }
  }
});

/** The loader refuses chat beside a raised level only within one file. */
export const checkMergedChat = defineCheck(["inheritedLevel", "inheritedChat"], function* (file: HarnessFile) {
  const harness = harnessOf(file, file.json.root);
  const autonomy = harness && settingAt(harness, "autonomyLevel");
  const level = stringOf(autonomy?.value);
  if (!harness || !autonomy || !isRaisedAutonomy(level)) return;
  for (const { name, entry, agent, isSkipped } of resolveStages(harness)) {
    if (!entry || agent !== CHAT || isSkipped || entry.source === autonomy.source) continue;
    yield entry.source === "change"
      ? { type: "inheritedLevel", range: stageAgent(entry)?.range ?? entry.keyRange, data: { level } }
      : { type: "inheritedChat", range: autonomy.value.range, data: { level, stage: name } };
  }
});
