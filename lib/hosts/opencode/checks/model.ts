// Whether an agent ends up on a model that somebody chose, and that can exist.
import { FENCE } from "../../../../parsers/frontmatter/block.js";
import type { Entry, Range } from "../../../../parsers/tree.js";
import { replaceWord } from "../../../document/edits.js";
import { describe, stringOf, valueRange } from "../../../document/values.js";
import { successorOf } from "../../claude-code/models.js";
import { defineCheck, type Check, type Fault, type Faults, type Suggestion } from "../../shared/check.js";
import { inheritanceCheck, type Choice } from "../../shared/inheritance.js";
import {
  explainNoModel,
  listedModelChecks,
  NO_MODEL,
  replaceModel,
  suggestPins,
  type ReplaceOption,
} from "../../shared/models.js";
import type { Definition } from "../definitions.js";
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
import { pinsOf, withPin } from "./model-pins.js";

const TYPES = [...NO_MODEL, "unusableModel"] as const;

function suggestNames(file: File, range: Range, models: readonly string[]): Suggestion[] {
  if (!("json" in file)) return suggestPins(file, models);
  return models.map((model) => ({ type: "pin", data: { model }, fix: replaceWord(file.text, range, model) }));
}

function suggestModels(file: File, { value }: Entry, models: readonly string[]): Suggestion[] {
  return "json" in file && stringOf(value) === undefined ? [] : suggestNames(file, value.range, models);
}

/** The faults of the name that a definition gives. `type` is the one for a model that cannot exist. */
export function* checkName<Type extends string>(
  type: Type,
  file: File,
  from: Definition,
  entry: Entry,
): Generator<Fault<Type>> {
  const model = stringOf(entry.value) ?? "";
  const kind = from.section === "command" ? "command" : "agent";
  const why = whyNoSuchModel(file, { entry, from });
  if (!why) return;
  const data = { ...why, outcome: `every call to this ${kind} fails` };
  const suggest = suggestModels(file, entry, alternativesTo(model));
  yield { type, range: entry.value.range, data, subject: model, suggest };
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

function* findModelFaults(agent: Resolved): Faults<typeof TYPES> {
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
}

export const checkModel = withPin(defineAgentCheck(TYPES, findModelFaults));

/** OpenCode has no word for it, so a reason with no `model` is the choice to inherit. */
function choiceOf(file: MarkdownFile): Choice | undefined {
  const [agent] = resolve(file);
  if (!agent) return undefined;
  const setting = settingOf(agent, "model");
  const range = setting?.from === agent.own ? valueRange(setting.entry) : missingRange(file, agent.own);
  if (setting && agent.model !== undefined) {
    return whyNoSuchModel(file, setting) ? undefined : { range, pinned: agent.model };
  }
  if (agent.mode === "primary" || inheritReasonOf(agent) === undefined) return undefined;
  return { range, word: "inherit", suggestPins: () => suggestPins(file, EXAMPLES) };
}

export const checkInheritance = withPin(inheritanceCheck(choiceOf));

const checkRetirement = defineCheck(["retiredModel"], function* (file: File, { replace }: ReplaceOption) {
  for (const { model, range, kind } of pinsOf(file)) {
    const date = isCustomModel(file, model) ? undefined : retirementOf(model);
    if (date === undefined) continue;
    const [provider, id] = splitModel(model);
    const successor = `${provider}/${successorOf(id)}`;
    const fix = replace ? replaceModel(file, range, model, successor) : undefined;
    const suggest = suggestNames(file, range, alternativesTo(model));
    yield { type: "retiredModel", range, data: { model, date, kind, successor }, fix, suggest };
  }
});

export const checkListedModels: Check<File>[] = [checkRetirement, ...listedModelChecks(pinsOf)];
