// A command needs no key. One that names a model or an agent which does not exist fails when it is run.
import { fold, nearMiss } from "../../../document/near-miss.js";
import { entriesOf, entryAt, itemsOf, scalarOf, stringOf, valueAt } from "../../../document/values.js";
import { removableKey } from "../../../model/keys/key-set.js";
import { sortOfLimit } from "../../../model/keys/vocabulary.js";
import { overridden, type Node, type Override, type Reference } from "../../../model/nodes.js";
import { suggestRemoving } from "../../../model/suggestions.js";
import { exists } from "../../../project/disk.js";
import { mergeAgent } from "../agents.js";
import { HOME, type OpenCodeFile } from "../files.js";
import { everyCallFails, isCommand, isUnknown, type Layer } from "../layers.js";
import { EFFORT_KEYS } from "../models.js";
import { allLayers, configValues } from "../project.js";
import { BUILT_IN_AGENTS } from "../schema.js";
import { definitionOf, keySetOf } from "./layer.js";
import { modelOfLayer } from "./models.js";

const AGENT_SETTINGS = [...EFFORT_KEYS.map(fold), "variant", "temperature", "mode"];

/** A plugin can add agents, and only running it would say which. */
function hasPlugins(file: OpenCodeFile): boolean {
  const isListed = configValues(file, "plugin").some((list) => itemsOf(list).length > 0);
  return isListed || ["plugin", "plugins"].some((folder) => exists(`${file.root}/${HOME}/${folder}`));
}

function agentMeantBy(file: OpenCodeFile, name: string): string | undefined {
  const names = allLayers(file).flatMap((layer) => (isCommand(layer) || layer.name === name ? [] : layer.name));
  return nearMiss(name, [...names, ...BUILT_IN_AGENTS.keys()]);
}

function* readNamedAgent(file: OpenCodeFile, command: Layer): Generator<Reference | Override> {
  const value = valueAt(command.keys, "agent");
  const name = stringOf(value);
  if (!value || !name || isUnknown(command, value)) return;
  const agent = mergeAgent(file, name);
  const advice = "Define it, or name another.";
  const reference: Reference = { type: "Reference", name, range: value.range, loss: everyCallFails(command), advice };
  if (agent.isDisabled) yield { ...reference, advice: "It is disabled, so name another." };
  else if (agent.layers.length === 0 && !BUILT_IN_AGENTS.has(name)) {
    const meant = agentMeantBy(file, name);
    yield meant === undefined && hasPlugins(file)
      ? { ...reference, loss: { effect: "inert", does: reference.loss.does } }
      : { ...reference, meant };
  }

  const model = entryAt(command.keys, "model");
  const pinned = stringOf(model?.value);
  const isSubtask = scalarOf(valueAt(command.keys, "subtask")) ?? agent.mode === "subagent";
  if (model && pinned && isSubtask === true && agent.model !== undefined && agent.model !== pinned) {
    const suggest = suggestRemoving(file, command.written, "model");
    yield { ...overridden(model, `The subagent \`${name}\``), suggest };
  }
}

export function* readCommand(file: OpenCodeFile, command: Layer): Generator<Node> {
  const { keys, written } = command;
  yield { ...definitionOf(file, command), behaviour: () => ({ model: stringOf(valueAt(keys, "model")) }) };
  yield keySetOf(file, command);
  yield* modelOfLayer(file, command);
  yield* readNamedAgent(file, command);
  for (const entry of entriesOf(keys)) {
    if (!AGENT_SETTINGS.includes(fold(entry.key)) && sortOfLimit(entry.key) === undefined) continue;
    const advice = "Set it on an agent, and name that in `agent`.";
    yield removableKey(file, written, { entry, where: "in a command", advice });
  }
}
