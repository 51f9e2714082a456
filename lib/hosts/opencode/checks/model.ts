// Whether an agent ends up on a model that somebody chose, and that can exist.
import { FENCE } from "../../../../parsers/frontmatter/block.js";
import type { Entry } from "../../../../parsers/tree.js";
import { replaceWord } from "../../../document/edits.js";
import { describe, stringOf, valueRange } from "../../../document/values.js";
import { defineCheck, type Check, type Fault, type Faults, type Suggestion } from "../../shared/check.js";
import { inheritanceCheck } from "../../shared/inheritance.js";
import { explainNoModel, NO_MODEL, suggestPins } from "../../shared/models.js";
import { definitionsIn, type Definition } from "../definitions.js";
import type { File, MarkdownFile } from "../files.js";
import { isNeverClosed, isScript } from "../frontmatter.js";
import { alternativesTo, EXAMPLES, retirementOf, splitModel } from "../models.js";
import {
  inheritReasonOf,
  isCustomModel,
  isMain,
  missingRange,
  resolve,
  settingOf,
  whyNoSuchModel,
  type Resolved,
} from "../resolve.js";
import { defineAgentCheck, explain } from "./define.js";

const TYPES = [...NO_MODEL, "unusableModel", "retiredModel"] as const;

function suggestModels(file: File, { value }: Entry, models: readonly string[]): Suggestion[] {
  if (!("json" in file)) return suggestPins(file, models);
  if (stringOf(value) === undefined) return [];
  return models.map((model) => ({ type: "pin", data: { model }, fix: replaceWord(file.text, value.range, model) }));
}

/** The faults of the name that a definition gives. `type` is the one for a model that cannot exist. */
export function* checkName<Type extends string>(
  type: Type,
  file: File,
  from: Definition,
  entry: Entry,
): Generator<Fault<Type | "retiredModel">> {
  const model = stringOf(entry.value) ?? "";
  const kind = from.section === "command" ? "command" : "agent";
  const why = whyNoSuchModel(file, { entry, from });
  const date = isCustomModel(file, model) ? undefined : retirementOf(model);
  if (!why && date === undefined) return;
  const base = { range: entry.value.range, suggest: suggestModels(file, entry, alternativesTo(model)) };
  if (why) yield { type, ...base, data: { ...why, outcome: `every call to this ${kind} fails` }, subject: model };
  else yield { type: "retiredModel", ...base, data: { model, date, kind } };
}

function explainAbsence({ file, own }: Resolved): Fault<(typeof TYPES)[number]> {
  const range = missingRange(file, own);
  if ("json" in file) return { type: "missingModel", range, data: { example: `"model": "${EXAMPLES[0]}"` } };
  if (isScript(file.text)) {
    return {
      type: "unusableModel",
      range,
      data: explain("This block is JavaScript", "its model is unknown", "Write it as YAML."),
    };
  }
  const { status } = file.frontmatter;
  const isUnclosed = status === "unreadable" && isNeverClosed(file);
  return isUnclosed ? { type: "modelNotClosed", range: [0, FENCE.length] } : explainNoModel(file, EXAMPLES);
}

export const checkModel = defineAgentCheck(TYPES, function* (agent): Faults<typeof TYPES> {
  const { file, own, mode, model } = agent;
  const setting = settingOf(agent, "model");
  const isOpen = mode !== "primary" && inheritReasonOf(agent) === undefined;
  if (!setting && isOpen && isMain(agent)) yield explainAbsence(agent);
  if (setting?.from !== own) return;
  const { entry } = setting;
  if (model !== undefined) yield* checkName("unusableModel", file, own, entry);
  else if (isOpen) {
    const data = explain(
      `\`model\` is ${describe(entry.value)}`,
      "no model is chosen",
      `Name one, such as \`${EXAMPLES[0]}\`.`,
    );
    yield { type: "unusableModel", range: valueRange(entry), data, suggest: suggestModels(file, entry, EXAMPLES) };
  }
});

/** OpenCode has no word for it, so a reason with no `model` is the choice to inherit. */
export const checkInheritance = inheritanceCheck((file: MarkdownFile) => {
  const [agent] = resolve(file);
  if (!agent) return undefined;
  const setting = settingOf(agent, "model");
  const range = setting?.from === agent.own ? valueRange(setting.entry) : missingRange(file, agent.own);
  if (setting && agent.model !== undefined) {
    return whyNoSuchModel(file, setting) ? undefined : { range, pinned: agent.model };
  }
  if (agent.mode === "primary" || inheritReasonOf(agent) === undefined) return undefined;
  return { range, word: "inherit", suggestPins: () => suggestPins(file, EXAMPLES) };
});

/** The models that a team lists in the options of the rules on retired and deprecated ones, with or without a provider. */
export const checkListedModels: Check<File>[] = (["listedAsRetired", "deprecatedModel"] as const).map((type) =>
  defineCheck([type], function* (file: File, { additionalModels }: { additionalModels?: readonly string[] }) {
    for (const { keys, section } of additionalModels ? definitionsIn(file) : []) {
      const value = keys.entries.get("model")?.value;
      const model = stringOf(value) ?? "";
      if (!value || ![model, splitModel(model)[1]].some((name) => additionalModels?.includes(name))) continue;
      yield { type, range: value.range, data: { model, kind: section === "command" ? section : "agent", when: "" } };
    }
  }),
);
