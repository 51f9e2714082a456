// What an agent will do. The checks and `status` both read this.
import type { Entry, Range } from "../../../parsers/tree.js";
import { missingKeyRange } from "../../document/frontmatter-edits.js";
import { entryAt, isNull, scalarOf, stringOf } from "../../document/values.js";
import { derive } from "../../project/cache.js";
import { reasonForInherit } from "../shared/inherit-reason.js";
import { definitionsIn, isCommand, isUnknown, type Definition } from "./definitions.js";
import type { File } from "./files.js";
import { ANTHROPIC_EFFORTS, explainModel, factsOf, splitModel } from "./models.js";
import { builtInRules, mergeRules, type Rule, type WrittenRule } from "./permissions.js";
import { configsOf, configValues, layersOf } from "./project.js";
import { BUILT_IN_AGENTS, DEFAULT_PERMISSION } from "./schema.js";

export interface Setting {
  readonly entry: Entry;
  readonly from: Definition;
}

/** An agent with all of its definitions merged. */
export interface Merged {
  /** From weak to strong. */
  readonly layers: readonly Definition[];
  readonly mode: string;
  readonly isDisabled: boolean;
  /** Absent for the caller's. */
  readonly model?: string;
  /** OpenCode's own rules and the project's. */
  readonly inheritedRules: readonly Rule[];
  readonly ownRules: readonly WrittenRule[];
  readonly rules: readonly Rule[];
}

/** An agent, seen from one of its definitions. */
export interface Resolved extends Merged {
  readonly file: File;
  readonly own: Definition;
}

/** The strongest definition's entry for a key. */
export function settingOf({ layers }: Pick<Merged, "layers">, ...path: readonly string[]): Setting | undefined {
  const from = layers.findLast(({ keys }) => entryAt(keys, ...path));
  const entry = entryAt(from?.keys, ...path);
  return from && entry && { entry, from };
}

/** A key for the provider, which may stand at the top or under `options`. */
export function optionOf({ layers }: Merged, key: string): Setting | undefined {
  return layers
    .flatMap((layer) => settingOf({ layers: [layer] }, key) ?? settingOf({ layers: [layer] }, "options", key) ?? [])
    .at(-1);
}

const projectRules = derive((file: File) => mergeRules(configsOf(file).map(({ root }) => root)));

export function mergeAgent(file: File, name: string): Merged {
  const layers = layersOf(file, name);
  const builtIn = BUILT_IN_AGENTS.get(name);
  const valueOf = (key: string): Entry["value"] | undefined => settingOf({ layers }, key)?.entry.value;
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

/** One for each of a file's definitions of an agent. */
export const resolve = derive((file: File): Resolved[] =>
  definitionsIn(file).flatMap((own) => (isCommand(own) ? [] : { file, own, ...mergeAgent(file, own.name) })),
);

/** Whether a definition counts towards an agent that exists. */
export function isInEffect({ own, layers, isDisabled }: Resolved): boolean {
  return layers.includes(own) && !isDisabled;
}

/** Whether this is the definition that stands for the agent: its Markdown file, or else its first entry in JSON. */
export function isMain({ own, layers }: Resolved): boolean {
  return own === (layers.findLast(({ entry }) => !entry) ?? layers[0]);
}

/** Where to point at a key that a definition lacks. */
export function missingRange(file: File, { entry }: Definition): Range {
  return "json" in file ? (entry?.keyRange ?? [0, 0]) : missingKeyRange(file);
}

export function isCustomModel(file: File, model: string): boolean {
  const [provider, id] = splitModel(model);
  return configValues(file, "provider", provider, "models", id).length > 0;
}

/** What we know of a model, unless the project has its own entry for it. */
export function modelFacts(file: File, model: string): ReturnType<typeof factsOf> {
  return isCustomModel(file, model) ? {} : factsOf(model);
}

export function whyNoSuchModel(file: File, { entry, from }: Setting): ReturnType<typeof explainModel> {
  const model = stringOf(entry.value);
  return !model || isUnknown(from, entry.value) || isCustomModel(file, model) ? undefined : explainModel(model);
}

/** The `variant`, unless OpenCode ignores it. */
export function variantOf(agent: Resolved): string | undefined {
  const variant = stringOf(settingOf(agent, "variant")?.entry.value);
  if (agent.model === undefined || !variant) return undefined;
  return modelFacts(agent.file, agent.model).variants?.includes(variant) === false ? undefined : variant;
}

/** Whether every call fails over `effort`, which only a `variant` would replace. */
export function hasBadEffort(agent: Resolved): boolean {
  const effort = optionOf(agent, "effort");
  if (!effort || !agent.model?.startsWith("anthropic/") || variantOf(agent) !== undefined) return false;
  const { value } = effort.entry;
  return !isNull(value) && !isUnknown(effort.from, value) && !ANTHROPIC_EFFORTS.includes(stringOf(value) ?? "");
}

/** Why an agent follows its caller. In JSON, that is a `// inherit:` comment inside its entry. */
export function inheritReasonOf({ file, own }: Resolved): string | undefined {
  if (!("json" in file)) return reasonForInherit(file);
  const [start, end] = own.written.range;
  return file.json.comments
    .filter(([offset]) => start < offset && offset < end)
    .map((range) => /^\/\/\s*inherit:(.*)/iu.exec(file.text.slice(...range))?.[1]?.trim())
    .find((reason) => /\p{L}/u.test(reason ?? ""));
}
