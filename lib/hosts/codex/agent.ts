// Reads an agent's own file, whether it lies in an agents folder or a declaration names it.
import type { Entry, Mapping, Value } from "../../../parsers/tree.js";
import { missingKeyRange } from "../../document/files.js";
import { entriesOf, entryAt, itemsOf, stringOf, valueAt } from "../../document/values.js";
import { nameRangeIn, type Behaviour, type Definition } from "../../model/definition.js";
import { SKIPS_AGENT, type Loss } from "../../model/fault.js";
import type { TomlFile } from "../../model/host.js";
import type { ModelChoice } from "../../model/models/nodes.js";
import { findReasons } from "../../model/models/reasons.js";
import type { Node, Sibling } from "../../model/nodes.js";
import { unreadable } from "../../project/disk.js";
import { nameOf } from "../../project/paths.js";
import { defaultsIn, effortsInsteadOf, readEffort, resolveAgent } from "./defaults.js";
import { CONFIG, configOf, isDeclared, readToml } from "./files.js";
import { readAgentKeys } from "./keys.js";
import { readShutOut, removesFeature } from "./limits.js";
import { MODELS } from "./models.js";
import { declaredNamesOf, findEarlierNamesake, nameIn } from "./names.js";
import { MOVE_UP } from "./schema.js";

const CANNOT_START: Loss = { effect: "cannotStart", does: "cannot start this agent" };

/** `agent` is absent for a declaration that has no file. */
export function behaviourOfAgent(agent: Mapping | undefined, config: Mapping | undefined): Behaviour {
  const { model, effort } = resolveAgent(agent, config);
  const removed = entriesOf(valueAt(agent, "features")).filter(removesFeature);
  const notes = [
    model !== undefined && !entryAt(agent, "model") && "model from settings",
    entryAt(agent, "sandbox_mode") && "runs in its caller's sandbox",
  ];
  return { model: model ?? "inherit", effort, tools: { allExcept: removed.map(({ key }) => key) }, notes };
}

function definitionsIn(file: TomlFile): Definition[] {
  const { toml, root, path } = file;
  const written = nameIn(toml);
  const definition: Definition = {
    type: "Definition",
    kind: "agent",
    name: written ?? nameOf(path).replace(/\.toml$/u, ""),
    range: nameRangeIn(file),
    behaviour: () => behaviourOfAgent(toml.root, configOf(root)),
  };
  if (!isDeclared(file)) {
    return [{ ...definition, rival: written === undefined ? undefined : findEarlierNamesake(file, written) }];
  }
  const names = declaredNamesOf(file);
  // The config stands for a declaration that is skipped there.
  return names.length > 0 ? names.map((name) => ({ ...definition, name })) : [{ ...definition, isSecondary: true }];
}

/** A `model` below a header belongs to that table. */
function findStrandedModel(table: Value): Entry | undefined {
  const inner = [...entriesOf(table).map(({ value }) => value), ...itemsOf(table)];
  return entryAt(table, "model") ?? inner.map(findStrandedModel).find(Boolean);
}

function whyEffortObjects(model: string, agent: Mapping, config: Mapping | undefined): string | undefined {
  // An agent with a model of its own takes the session's effort, if nothing else sets one.
  const { effort = stringOf(valueAt(config, "model_reasoning_effort")) } = resolveAgent(agent, config);
  return effortsInsteadOf({ model, effort }) && `\`${model}\` lacks its effort, \`${effort ?? ""}\``;
}

function choiceOf(file: TomlFile, definition: Definition): ModelChoice {
  const { root } = file.toml;
  const config = configOf(file.root);
  const entry = entryAt(root, "model");
  const stranded = entry ? undefined : findStrandedModel(root);
  return {
    type: "ModelChoice",
    definition,
    keys: root,
    missingRange: missingKeyRange(file),
    models: MODELS,
    entry,
    named: stringOf(entry?.value),
    given: entry ? undefined : defaultsIn(config).model,
    takesReason: true,
    reasons: findReasons(file, root),
    hidden: stranded && { because: "this one belongs to a table", advice: MOVE_UP, range: stranded.keyRange },
    whyNoPin: (model) => whyEffortObjects(model, root, config),
  };
}

function* readModel(file: TomlFile): Generator<Node> {
  const { root } = file.toml;
  const entry = entryAt(root, "model");
  // Codex sends the name as it is written, even if it is empty or has spaces around it.
  const name = stringOf(entry?.value);
  if (entry && name !== undefined) {
    const { keyRange, value } = entry;
    yield { type: "ModelName", name, range: value.range, keyRange, user: "agent", models: MODELS, loss: CANNOT_START };
  }
  yield* readEffort(root, "model_reasoning_effort", resolveAgent(root, configOf(file.root)).model, CANNOT_START);
}

function configAsSibling(root: string): Sibling {
  const path = `${root}/${CONFIG}`;
  const read = readToml(path);
  const fault = read.content?.fault;
  const reason = fault && (fault.isOverLimit ? fault.reason : `it is not valid TOML (${fault.reason})`);
  return { type: "Sibling", path, read: reason === undefined ? read : unreadable(reason) };
}

export function* readCodexAgent(file: TomlFile): Generator<Node> {
  yield { type: "Syntax", loss: SKIPS_AGENT };
  yield configAsSibling(file.root);
  for (const definition of definitionsIn(file)) {
    yield definition;
    yield choiceOf(file, definition);
    yield* readShutOut(definition, configOf(file.root));
  }
  if (file.toml.fault) return;
  yield* readAgentKeys(file);
  yield* readModel(file);
}
