// What `.claude/settings.json` does to a definition's model and effort, as of Claude Code 2.1.358.
import { asObject, asString, type PlainObject } from "../../document/plain-json.js";
import { EFFORTS, parseEffort, tierOf, type Effort, type Model } from "./models.js";

export const FORCE_VARIABLE = "CLAUDE_CODE_SUBAGENT_MODEL_FORCE";
const MODEL_VARIABLE = "CLAUDE_CODE_SUBAGENT_MODEL";
const EFFORT_VARIABLE = "CLAUDE_CODE_EFFORT_LEVEL";

function variable(settings: PlainObject, name: string): string | undefined {
  const value = asObject(settings.env)?.[name];
  return ["string", "number", "boolean"].includes(typeof value) ? String(value).trim() : undefined;
}

function bare(name: string): string {
  return name
    .trim()
    .toLowerCase()
    .replace(/^claude-/u, "")
    .replace(/\[1m\]$/u, "");
}

/** Whether `availableModels` rules the model out. Where the outcome is not known, it does not. */
export function isVetoed(model: Model, settings: PlainObject): boolean {
  const { availableModels } = settings;
  if (!Array.isArray(availableModels) || !("name" in model)) return false;
  const allowed = availableModels.flatMap((entry) => asString(entry) ?? []).map(bare);
  const tier = tierOf(model.name);
  if (allowed.length === 0) return true;
  if (!tier || model.type === "unknown" || allowed.includes("best") || allowed.includes("opusplan")) return false;
  const ofTier = allowed.filter((entry) => tierOf(entry) === tier);
  // A specific entry cancels its family's wildcard, and admits every later version that it is a prefix of.
  const specific = ofTier.filter((entry) => entry !== tier);
  if (model.type !== "id" || specific.length === 0) return ofTier.length === 0;
  const id = bare(model.name);
  return !specific.some((entry) => `${id}-`.startsWith(`${entry}-`) || entry.replace(/-\d{8}$/u, "") === id);
}

/** The model of an agent that has none of its own. */
export function defaultSubagentModel(settings: PlainObject): string | undefined {
  const model = variable(settings, MODEL_VARIABLE);
  return model === "" ? undefined : model;
}

/** The model that every agent is made to run on: a name, or `inherit` for the caller's. */
export function forcedModel(settings: PlainObject): string | undefined {
  const isForced = /^(?:1|true)$/iu.test(variable(settings, FORCE_VARIABLE) ?? "");
  return isForced ? (defaultSubagentModel(settings) ?? "inherit") : undefined;
}

export interface EffortOverride {
  readonly setting: string;
  /** Absent when no level is sent at all. */
  readonly effort?: Effort;
}

/** The setting that replaces or caps an effort, if it changes it. */
export function overrideEffort(asked: Effort | undefined, settings: PlainObject): EffortOverride | undefined {
  const level = variable(settings, EFFORT_VARIABLE);
  if (level === "auto" || level === "unset") return { setting: `env.${EFFORT_VARIABLE}` };
  const effort = parseEffort(level) ?? asked;
  const cap = parseEffort(asString(settings.maxEffortLevel));
  if (cap && effort && EFFORTS.indexOf(effort) > EFFORTS.indexOf(cap))
    return cap === asked ? undefined : { setting: "maxEffortLevel", effort: cap };
  return effort === asked ? undefined : { setting: `env.${EFFORT_VARIABLE}`, effort };
}
