// The models of Gemini CLI 0.72.0, and those that a project's settings add or assign.
import type { Entry, Value } from "../../../parsers/tree.js";
import { nearMiss } from "../../document/near-miss.js";
import { listNames } from "../../document/text.js";
import { entryAt, itemsOf, stringOf, valueAt } from "../../document/values.js";
import type { Loss } from "../../model/fault.js";
import type { Catalogue, Model } from "../../model/models/catalogue.js";
import { successorOfGemini } from "../../model/models/google.js";
import { modelNames, type ModelName } from "../../model/models/nodes.js";

const ALIASES = new Map([
  ["pro", "gemini-3.1-pro-preview"],
  ["flash", "gemini-3.8-flash"],
  ["flash-lite", "gemini-3.5-flash-lite"],
]);

/** Names in place of which the API is asked for another model. */
const REDIRECTS = new Map([
  ["gemini-3-pro-preview", "gemini-3.1-pro-preview"],
  ["gemini-3.5-flash", "gemini-3.8-flash"],
  ["gemini-3-flash", "gemini-3.8-flash"],
  ["gemini-3.1-flash-lite", "gemini-3.5-flash-lite"],
  ["none", "gemini-3.5-flash-lite"],
]);

const MODEL_ID = /^(?:gemini|gemma)-[a-z\d][a-z\d.-]*$/u;
const PREFIX = /^models\//u;

/** They leave the choice to the session, or to a router. */
export const UNCHOSEN = /^(?:inherit|auto|auto-gemini-[\d.]+)$/u;

export const ENDLESS_RETRIES: Loss = { effect: "cannotStart", does: "repeats the request without end" };

/** A model's name without what Gemini CLI passes over. */
export function modelIn(value: Value | undefined): string | undefined {
  const model = stringOf(value)?.trim().replace(PREFIX, "");
  return model === "" ? undefined : model;
}

export function afterRedirect(model: string): string {
  return REDIRECTS.get(model) ?? model;
}

/** The model that one of the project's own aliases names, or the alias itself if it names none. */
export function targetOfAlias(name: string, settings: Value | undefined): string | undefined {
  const alias =
    valueAt(settings, "modelConfigs", "customAliases", name) ?? valueAt(settings, "modelConfigs", "aliases", name);
  return alias && (modelIn(valueAt(alias, "modelConfig", "model")) ?? name);
}

function identify(written: string, settings: Value | undefined): Model {
  const id = written.replace(PREFIX, "");
  const target = targetOfAlias(id, settings);
  const runs = ALIASES.get(target ?? id) ?? afterRedirect(target ?? id);
  const standsFor = runs === id ? undefined : [runs];
  const successor = REDIRECTS.get(id);
  if (successor) return { standing: "retiring", id, standsFor, successor, meant: [successor] };
  const replacement = target === undefined ? successorOfGemini(id) : undefined;
  if (replacement) return { standing: "retiring", id, meant: [replacement] };
  if (target !== undefined || ALIASES.has(id) || MODEL_ID.test(id) || UNCHOSEN.test(id)) {
    return { standing: "current", id, standsFor };
  }
  return { standing: "unknown", id, meant: [nearMiss(id, ALIASES.keys()) ?? []].flat() };
}

export function modelsUnder(settings?: Value): Catalogue {
  return {
    examples: ["pro", "flash", "flash-lite"],
    advice: `Use ${listNames(ALIASES.keys())}, or a \`gemini-…\` id.`,
    identify: (name) => identify(name, settings),
  };
}

/** The overrides under `modelConfigs`, which apply wherever their `match` does. */
export function matchedOverridesIn(settings: Value | undefined): Value[] {
  return ["overrides", "customOverrides"].flatMap((key) => itemsOf(valueAt(settings, "modelConfigs", key)));
}

/** The model that the settings give an agent. It beats the one in the file. */
export function overridingModel(settings: Value | undefined, name: string): string | undefined {
  const scoped = matchedOverridesIn(settings).filter(
    (item) => stringOf(valueAt(item, "match", "overrideScope")) === name && !entryAt(item, "match", "model"),
  );
  const overrides = [valueAt(settings, "agents", "overrides", name), ...scoped];
  return overrides.map((override) => modelIn(valueAt(override, "modelConfig", "model"))).findLast(Boolean);
}

/** The model that an entry names, unless it leaves the choice open. */
export function chosenIn(entry: Entry | undefined, details: Parameters<typeof modelNames>[1]): ModelName[] {
  const model = modelIn(entry?.value);
  return model === undefined || UNCHOSEN.test(model) ? [] : modelNames(entry, details);
}
