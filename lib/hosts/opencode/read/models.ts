// The models and the efforts that a file names.
import type { Entry } from "../../../../parsers/tree.js";
import { describe, entryAt, mappingOf, stringOf } from "../../../document/values.js";
import type { Definition } from "../../../model/definition.js";
import type { Loss } from "../../../model/fault.js";
import type { JsonFile } from "../../../model/host.js";
import { EFFORTS } from "../../../model/models/anthropic.js";
import { modelNames, type Effort, type ModelChoice, type ModelName } from "../../../model/models/nodes.js";
import { findReasons } from "../../../model/models/reasons.js";
import { givenTo, hasBadEffort, isMain, optionOf, ownEntry, type Agent } from "../agents.js";
import type { OpenCodeFile } from "../files.js";
import { isScript } from "../frontmatter.js";
import { everyCallFails, isCommand, missingRangeOf, type Layer } from "../layers.js";
import { factsOf, modelsOf } from "../models.js";

const SESSION_KEYS = ["model", "small_model"];

const IN_SCRIPT = { because: "its frontmatter is JavaScript, which cannot be checked", advice: "Write it as YAML." };

/** The name is taken as it is written, because OpenCode does not trim it. */
function nameIn(file: OpenCodeFile, entry: Entry | undefined, user: string, loss?: Loss): ModelName[] {
  const name = stringOf(entry?.value) ?? "";
  const models = modelsOf(file, "json" in file);
  return name === "" ? [] : modelNames(entry, { user, models, loss }).map((node) => ({ ...node, name }));
}

export function modelOfLayer(file: OpenCodeFile, layer: Layer): ModelName[] {
  return nameIn(file, entryAt(layer.keys, "model"), isCommand(layer) ? "command" : "agent", everyCallFails(layer));
}

/** What OpenCode does with a name here that is no model's has not been measured. */
export function sessionModelsIn(file: JsonFile): ModelName[] {
  return SESSION_KEYS.flatMap((key) => nameIn(file, entryAt(file.json.root, key), "session")).map((node) => {
    const loss: Loss = { effect: "cannotStart", does: "fails every call that uses it", lost: node.range };
    return node.models.identify(node.name).standing === "impossible" ? node : { ...node, loss };
  });
}

export function* readModelChoice(agent: Agent, definition: Definition): Generator<ModelChoice | ModelName> {
  const { file, own, mode, model } = agent;
  const given = givenTo(agent, "model");
  const isOwn = given?.from === own;
  if (isOwn) yield* modelOfLayer(file, own);
  // A `model` that names none is a fault of the layer that has it.
  if (given && model === undefined ? !isOwn : !isMain(agent)) return;
  const keys = mappingOf(own.written) ?? own.keys;
  yield {
    type: "ModelChoice",
    definition,
    keys,
    missingRange: missingRangeOf(file, own),
    models: modelsOf(file, (given?.from ?? own).entry !== undefined),
    ...(isOwn ? { entry: given.entry, named: model } : { given: model }),
    takesReason: true,
    isOptional: mode === "primary",
    reasons: findReasons(file, keys),
    hidden: isScript(file.text) ? IN_SCRIPT : undefined,
    whyNoPin: (pin) => (hasBadEffort({ ...agent, model: pin }) ? `\`${pin}\` does not take its \`effort\`` : undefined),
  };
}

export function* readEfforts(agent: Agent): Generator<Effort> {
  const { file, own, model } = agent;
  if (model === undefined) return;
  const common = { type: "Effort", parent: own.written, model } as const;
  const variant = ownEntry(agent, givenTo(agent, "variant"));
  const asked = stringOf(variant?.value);
  const levels = factsOf(file, model).variants;
  if (variant && asked && levels) {
    // Under `agents`, the variant is a part of `model`.
    const entry = (own.section === "agents" ? entryAt(own.written, "model") : undefined) ?? variant;
    yield { ...common, entry, asked, levels };
  }
  const effort = ownEntry(agent, optionOf(agent, "effort"));
  if (effort && hasBadEffort(agent)) {
    const written = stringOf(effort.value) ?? describe(effort.value);
    yield { ...common, entry: effort, asked: written, levels: EFFORTS, loss: everyCallFails(own) };
  }
}
