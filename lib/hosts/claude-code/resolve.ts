// The model and effort that a definition ends up with under its project's settings.
import type { Mapping } from "../../../parsers/tree.js";
import type { PlainObject } from "../../document/plain-json.js";
import { scalarOf, stringOf, valueAt } from "../../document/values.js";
import { effortSent, parseEffort, parseModel, type Model } from "./models.js";
import { defaultSubagentModel, forcedModel, isVetoed, overrideEffort } from "./settings.js";

/** `note` says why the result is not what the file declares. */
export interface ResolvedModel {
  readonly model: Model;
  readonly note?: string;
}

export interface ResolvedEffort {
  readonly effort?: string;
  readonly note?: string;
}

export function resolveCommandModel(
  declared: Model,
  settings: PlainObject,
  fallback: Model = { type: "inherit" },
): ResolvedModel {
  return isVetoed(declared, settings)
    ? { model: fallback, note: "pin ruled out by availableModels" }
    : { model: declared };
}

export function resolveAgentModel(declared: Model, settings: PlainObject): ResolvedModel {
  const forced = forcedModel(settings);
  if (forced !== undefined) return { model: parseModel(forced), note: "model forced by settings" };
  const fallback = parseModel(defaultSubagentModel(settings) ?? "inherit");
  if (declared.type !== "none") return resolveCommandModel(declared, settings, fallback);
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
  const override = overrideEffort(asked, settings);
  if (override) {
    return { effort: override.effort && effortSent(override.effort, model), note: `effort set by ${override.setting}` };
  }
  if (!value) return {};
  if (isMainSession) return { note: "effort not applied to the main session's agent" };

  const written = String(scalarOf(value));
  if (/^\d+$/u.test(written) && effortSent("high", model)) return { effort: written };
  const effort = asked && effortSent(asked, model);
  if (!effort) return { note: "effort ignored" };
  return { effort, note: effort === asked ? undefined : "effort lowered" };
}
