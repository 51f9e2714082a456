// The model and effort that a definition ends up with under its project's settings.
import type { Mapping } from "../../../parsers/tree.js";
import type { PlainObject } from "../../document/plain-json.js";
import { stringOf, valueAt } from "../../document/values.js";
import type { DefinitionKind } from "../../project/places.js";
import { effortSent, isNumericEffort, parseEffort, parseModel, readModel, type Model } from "./models.js";
import {
  defaultSubagentModel,
  forcedModel,
  isVetoed,
  narrowAlias,
  overrideEffort,
  vetoedForcedModel,
} from "./settings.js";

/** `note` says why the result is not what the file declares. */
export interface ResolvedModel {
  readonly model: Model;
  readonly note?: string;
}

export interface ResolvedEffort {
  readonly effort?: string;
  readonly note?: string;
}

/** An agent, or a skill or command that forks. */
export function runsAsSubagent(kind: DefinitionKind, root: Mapping): boolean {
  return kind === "agent" || stringOf(valueAt(root, "context")) === "fork";
}

export function resolveModel(kind: DefinitionKind, root: Mapping, settings: PlainObject): ResolvedModel {
  const forced = runsAsSubagent(kind, root) ? forcedModel(settings) : undefined;
  if (forced !== undefined) {
    const note = vetoedForcedModel(settings) ? "forced model ruled out by availableModels" : "model forced by settings";
    return { model: narrowAlias(parseModel(forced), settings), note };
  }
  const declared = readModel(valueAt(root, "model"));
  const fallback = parseModel((kind === "agent" ? defaultSubagentModel(settings) : undefined) ?? "inherit");
  if (isVetoed(declared, settings)) return { model: fallback, note: "pin ruled out by availableModels" };
  if (declared.type !== "none" || kind !== "agent") return { model: declared };
  return { model: fallback, note: fallback.type === "inherit" ? "no model declared" : "model from settings" };
}

export function resolveEffort(
  root: Mapping,
  model: Model,
  settings: PlainObject,
  isMainSession = false,
): ResolvedEffort {
  const value = valueAt(root, "effort");
  const asked = isMainSession ? undefined : parseEffort(stringOf(value));
  const override = overrideEffort(asked, model, settings);
  if (override) {
    return { effort: override.effort && effortSent(override.effort, model), note: `effort set by ${override.setting}` };
  }
  if (!value) return {};
  if (isMainSession) return { note: "effort not applied to the main session's agent" };

  if (isNumericEffort(value)) return { note: "a number sends no effort" };
  const effort = asked && effortSent(asked, model);
  if (!effort) return { note: "effort ignored" };
  return { effort, note: effort === asked ? undefined : "effort lowered" };
}
