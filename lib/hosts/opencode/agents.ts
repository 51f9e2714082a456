// An agent, with all of its layers merged.
import type { Entry } from "../../../parsers/tree.js";
import { entryAt, isNull, scalarOf, stringOf } from "../../document/values.js";
import { EFFORTS } from "../../model/models/anthropic.js";
import { derive } from "../../project/cache.js";
import type { OpenCodeFile } from "./files.js";
import { isCommand, isUnknown, layersIn, type Layer } from "./layers.js";
import { factsOf } from "./models.js";
import { builtInRules, mergeRules, type Rule, type WrittenRule } from "./permissions.js";
import { configsOf, layersOfAgent } from "./project.js";
import { BUILT_IN_AGENTS, DEFAULT_PERMISSION } from "./schema.js";

/** A key's entry, and the layer that has it. */
export interface Given {
  readonly entry: Entry;
  readonly from: Layer;
}

interface MergedAgent {
  /** From weak to strong. */
  readonly layers: readonly Layer[];
  readonly mode: string;
  readonly isDisabled: boolean;
  /** Absent for the caller's. */
  readonly model?: string;
  /** OpenCode's own rules and the project's. */
  readonly inheritedRules: readonly Rule[];
  readonly ownRules: readonly WrittenRule[];
  readonly rules: readonly Rule[];
}

/** An agent, seen from one of its layers. */
export interface Agent extends MergedAgent {
  readonly file: OpenCodeFile;
  readonly own: Layer;
}

/** The strongest layer's entry for a key. */
export function givenTo({ layers }: Pick<MergedAgent, "layers">, ...path: readonly string[]): Given | undefined {
  const from = layers.findLast(({ keys }) => entryAt(keys, ...path));
  const entry = entryAt(from?.keys, ...path);
  return from && entry && { entry, from };
}

/** A key for the provider, which may stand at the top or under `options`. */
export function optionOf({ layers }: MergedAgent, key: string): Given | undefined {
  return layers
    .flatMap((layer) => givenTo({ layers: [layer] }, key) ?? givenTo({ layers: [layer] }, "options", key) ?? [])
    .at(-1);
}

const projectRules = derive((file: OpenCodeFile) => mergeRules(configsOf(file).map(({ root }) => root)));

export function mergeAgent(file: OpenCodeFile, name: string): MergedAgent {
  const layers = layersOfAgent(file, name);
  const builtIn = BUILT_IN_AGENTS.get(name);
  const valueOf = (key: string): Entry["value"] | undefined => givenTo({ layers }, key)?.entry.value;
  const modes = layers.map(({ section, keys }) =>
    section === "mode" ? "primary" : stringOf(entryAt(keys, "mode")?.value),
  );
  const model = stringOf(valueOf("model"));
  const inheritedRules = [
    ...[DEFAULT_PERMISSION, builtIn?.permission].flatMap((permission) => builtInRules(permission)),
    ...projectRules(file),
  ];
  const ownRules = mergeRules(layers.map(({ keys }) => keys));
  return {
    layers,
    mode: modes.findLast(Boolean) ?? builtIn?.mode ?? "all",
    isDisabled: scalarOf(valueOf("disable")) === true,
    model: model === "" ? undefined : model,
    inheritedRules,
    ownRules,
    rules: [...inheritedRules, ...ownRules],
  };
}

/** One for each of a file's layers of an agent. */
export const agentsIn = derive((file: OpenCodeFile): Agent[] =>
  layersIn(file).flatMap((own) => (isCommand(own) ? [] : { file, own, ...mergeAgent(file, own.name) })),
);

/** Whether a layer counts towards an agent that exists. */
export function isInEffect({ own, layers, isDisabled }: Agent): boolean {
  return layers.includes(own) && !isDisabled;
}

/** Whether this is the layer that stands for the agent: its Markdown file, or else its first entry in JSON. */
export function isMain({ own, layers }: Agent): boolean {
  return own === (layers.findLast(({ entry }) => !entry) ?? layers[0]);
}

/** The `variant`, unless OpenCode ignores it. */
export function variantOf(agent: Agent): string | undefined {
  const variant = stringOf(givenTo(agent, "variant")?.entry.value);
  if (agent.model === undefined || !variant) return undefined;
  return factsOf(agent.file, agent.model).variants?.includes(variant) === false ? undefined : variant;
}

/** Whether every call fails over `effort`, which only a `variant` would replace. */
export function hasBadEffort(agent: Agent): boolean {
  const effort = optionOf(agent, "effort");
  if (!effort || !agent.model?.startsWith("anthropic/") || variantOf(agent) !== undefined) return false;
  const { value } = effort.entry;
  return !isNull(value) && !isUnknown(effort.from, value) && !EFFORTS.some((level) => level === stringOf(value));
}

/** An entry, if it is this layer's that counts and its value is known. */
export function ownEntry({ own }: Agent, given: Given | undefined): Entry | undefined {
  return given?.from === own && !isUnknown(own, given.entry.value) ? given.entry : undefined;
}
