// Whether an agent ends up on a model that somebody chose, and that exists.
import type { Entry, Value } from "../../../../parsers/tree.js";
import { nearMiss } from "../../../document/near-miss.js";
import { firstKeyRange, setTomlKey } from "../../../document/toml-edits.js";
import { describe, entriesOf, entryAt, itemsOf, stringOf, valueAt } from "../../../document/values.js";
import { defineCheck, type Data, type Fault, type Faults, type Suggestion } from "../../shared/check.js";
import { findReasons, reasonForInherit } from "../../shared/inherit-reason.js";
import { inheritanceCheck, type Choice } from "../../shared/inheritance.js";
import { listedModelChecks } from "../../shared/models.js";
import { pinOption, UNSAFE, whyFileObjects } from "../../shared/pinning.js";
import { pinsIn, type Pin } from "../../shared/pins.js";
import { configOf, type TomlFile } from "../files.js";
import {
  availabilityOf,
  CURRENT,
  EFFORTS,
  effortsOf,
  isNewer,
  looksLikeId,
  RETIRED_FOR_CHATGPT,
  SUGGESTED,
} from "../models.js";
import { effortsInsteadOf, resolve } from "../resolve.js";

const TYPES = ["missingModel", "unusableModel", "doubtfulModel"] as const;
const NAME_ONE = `Name a model, such as \`${SUGGESTED[0]}\`.`;
const CALLERS = "this agent runs on whatever its caller runs on";

function suggestPins(file: TomlFile, meant?: string): Suggestion[] {
  const models = new Set(meant ? [meant, ...SUGGESTED] : SUGGESTED);
  return Array.from(models, (model) => ({ type: "pin", data: { model }, fix: setTomlKey(file, "model", model) }));
}

const withPin = pinOption(availabilityOf, (file: TomlFile, model) => {
  const config = configOf(file.root);
  // An agent with a model of its own takes the session's effort, if nothing else sets one.
  const { effort = stringOf(valueAt(config, "model_reasoning_effort")) } = resolve(file.toml.root, config);
  if (effortsInsteadOf({ model, effort })) return `\`${model}\` lacks its effort, \`${effort ?? ""}\``;
  return whyFileObjects(file) ?? setTomlKey(file, "model", model) ?? UNSAFE;
});

/** A `model` below a header belongs to that table. */
function findStrandedModel(table: Value): Entry | undefined {
  const inner = [...entriesOf(table).map(({ value }) => value), ...itemsOf(table)];
  return entryAt(table, "model") ?? inner.map(findStrandedModel).find(Boolean);
}

function explainNoModel(file: TomlFile): Fault<(typeof TYPES)[number]> {
  const { root, fault } = file.toml;
  const range = firstKeyRange(file);
  if (fault) {
    const data = { problem: "This file cannot be read", outcome: "it chooses no model", advice: "Correct it first." };
    return { type: "unusableModel", range, data };
  }
  const stranded = findStrandedModel(root);
  if (!stranded) {
    return { type: "missingModel", range, data: { example: `model = "${SUGGESTED[0]}"` }, suggest: suggestPins(file) };
  }
  const data = { problem: "This `model` belongs to a table", outcome: CALLERS, advice: "Move it above the first one." };
  return { type: "unusableModel", range: stranded.keyRange, data };
}

function explainWord(model: string): Data {
  const problem = `Codex asks the API for a model named ${JSON.stringify(model)}`;
  const outcome = "this agent cannot start";
  if (EFFORTS.includes(model)) return { problem, outcome, advice: "An effort goes in `model_reasoning_effort`." };
  if (!/^(?:inherit|default|auto)$/iu.test(model)) return { problem, outcome, advice: NAME_ONE };
  return { problem, outcome, advice: "To follow the caller, write `# inherit: <reason>` in place of `model`." };
}

/** Why a well-formed id may not work. */
export function findDoubt(model: string): Data | undefined {
  const date = RETIRED_FOR_CHATGPT.get(model);
  if (date) {
    const problem = `\`${model}\` is reported as retired for ChatGPT sign-in on ${date}`;
    return { problem, outcome: "it may not be served", advice: "Move to a current model." };
  }
  if (effortsOf(model) || isNewer(model)) return undefined;
  const problem = `\`${model}\` is not in Codex's catalogue`;
  return { problem, outcome: "the agent gets no `apply_patch` tool and the model may not be served", advice: NAME_ONE };
}

function* findModelFaults(file: TomlFile): Faults<typeof TYPES> {
  const value = valueAt(file.toml.root, "model");
  if (!value) {
    const { model } = resolve(file.toml.root, configOf(file.root));
    if (model === undefined && reasonForInherit(file) === undefined) yield explainNoModel(file);
    return;
  }
  const { range } = value;
  const model = stringOf(value);
  if (model === undefined) {
    const data = { problem: `\`model\` is ${describe(value)}`, outcome: "no model is chosen", advice: NAME_ONE };
    yield { type: "unusableModel", range, data, suggest: suggestPins(file) };
    return;
  }
  const data = looksLikeId(model) ? findDoubt(model) : explainWord(model);
  if (!data) return;
  const type = looksLikeId(model) ? "doubtfulModel" : "unusableModel";
  yield { type, range, data, subject: model, suggest: suggestPins(file, nearMiss(model, CURRENT)) };
}

export const checkModel = withPin(defineCheck(TYPES, findModelFaults));

function pinsOfAgent({ toml }: TomlFile): Pin[] {
  return pinsIn(entryAt(toml.root, "model"), "agent");
}

function pinsOfConfig({ toml: { root } }: TomlFile): Pin[] {
  return [
    ...["model", "review_model"].flatMap((key) => pinsIn(entryAt(root, key), "session")),
    ...pinsIn(entryAt(root, "agents", "default_subagent_model"), "agent"),
  ];
}

/** Codex has no word for it, so the comment stands where `model: inherit` would. */
function choiceOf(file: TomlFile): Choice | undefined {
  const pin = pinsOfAgent(file).find(({ model }) => looksLikeId(model));
  if (pin) return { range: pin.range, pinned: pin.model };
  const [reason] = findReasons(file);
  if (!reason || entryAt(file.toml.root, "model")) return undefined;
  const { range } = reason;
  const { model } = resolve(file.toml.root, configOf(file.root));
  return model === undefined
    ? { range, word: "inherit", suggestPins: () => suggestPins(file) }
    : { range, pinned: model };
}

export const checkInheritance = withPin(inheritanceCheck(choiceOf));
export const checkListedModels = listedModelChecks(pinsOfAgent);
export const checkListedSettings = listedModelChecks(pinsOfConfig);
