// What `.claude/settings.json` does to a definition, as of Claude Code 2.1.358.
import type { Mapping } from "../../../parsers/tree.js";
import { asObject, asString, type PlainObject } from "../../document/plain-json.js";
import { stringOf, valueAt } from "../../document/values.js";
import { EFFORTS, familyOf, parseEffort, parseModel, type Effort, type Model } from "./models.js";

export const FORCE_VARIABLE = "CLAUDE_CODE_SUBAGENT_MODEL_FORCE";
const MODEL_VARIABLE = "CLAUDE_CODE_SUBAGENT_MODEL";
const EFFORT_VARIABLE = "CLAUDE_CODE_EFFORT_LEVEL";

/** The families that an alias of no one family may stand for. */
const MIXED_ALIASES = new Map([
  ["best", ["opus", "fable"]],
  ["opusplan", ["opus", "sonnet"]],
]);

/** A name behind a gateway's prefix, such as `gateway/claude-opus-5`. */
const ROUTED = /^[^:]*\//u;

function variable(settings: PlainObject, name: string): string | undefined {
  const value = asObject(settings.env)?.[name];
  return ["string", "number", "boolean"].includes(typeof value) ? String(value).trim() : undefined;
}

/** A model's name without what a provider, a date or `[1m]` adds to it. */
function bare(name: string): string {
  return (name.trim().toLowerCase().split("claude-").at(-1) ?? "")
    .replace(/\[1m\]$/u, "")
    .replace(/-v\d(?::\d)?$/u, "")
    .replace(/[-@]\d{8}$/u, "");
}

function entriesFor(model: Model, { availableModels }: PlainObject): string[] {
  const entries = [availableModels].flat().flatMap((entry) => asString(entry) ?? []);
  return model.type === "id" ? entries.filter((entry) => !ROUTED.test(entry)) : entries;
}

/** Whether `availableModels` rules the model out. Where the outcome is not known, it does not. */
export function isVetoed(model: Model, settings: PlainObject): boolean {
  const { availableModels } = settings;
  if (!Array.isArray(availableModels) || !("name" in model)) return false;
  if (availableModels.length === 0) return true;
  const family = familyOf(model.name);
  if (!family || model.type === "unknown") return false;
  const isRepointed = model.type === "alias" && variable(settings, `ANTHROPIC_DEFAULT_${family.toUpperCase()}_MODEL`);
  const allowed = entriesFor(model, settings).map(bare);
  if (isRepointed || allowed.some((entry) => MIXED_ALIASES.get(entry)?.includes(family))) return false;

  const ofFamily = allowed.filter((entry) => familyOf(entry) === family);
  // A specific entry cancels its family's wildcard, and admits every later version that it is a prefix of.
  const specific = ofFamily.filter((entry) => entry !== family);
  if (model.type !== "id" || specific.length === 0) return ofFamily.length === 0;
  const id = bare(model.name);
  return !specific.some((entry) => `${id}-`.startsWith(`${entry}-`));
}

/** An alias gives the one version of its family that `availableModels` leaves, such as `claude-haiku-4-5`. */
export function narrowAlias(model: Model, settings: PlainObject): Model {
  if (model.type !== "alias") return model;
  const [only = "", ...others] = entriesFor(model, settings).filter((entry) => familyOf(entry) === model.name);
  return others.length === 0 && /^claude-[a-z]+-\d+-\d/u.test(only) ? parseModel(only) : model;
}

function variableModel(settings: PlainObject): string | undefined {
  const model = variable(settings, MODEL_VARIABLE);
  return model === "" || model?.toLowerCase() === "inherit" ? undefined : model;
}

/** The model of an agent that has none of its own, or a vetoed one. Absent when that is the caller's. */
export function defaultSubagentModel(settings: PlainObject): string | undefined {
  const model = variableModel(settings);
  return model === undefined || isVetoed(parseModel(model), settings) ? undefined : model;
}

function isForced(settings: PlainObject): boolean {
  return /^(?:1|true)$/iu.test(variable(settings, FORCE_VARIABLE) ?? "");
}

/** The model that every agent and fork is made to run on: a name, or `inherit` for the caller's. */
export function forcedModel(settings: PlainObject): string | undefined {
  return isForced(settings) ? (defaultSubagentModel(settings) ?? "inherit") : undefined;
}

/** The model that the settings force and also rule out, which leaves every agent and fork on its caller's. */
export function vetoedForcedModel(settings: PlainObject): string | undefined {
  return forcedModel(settings) === "inherit" ? variableModel(settings) : undefined;
}

/** Whether a key of `modelSettings` could be another name for the model. */
function mayName(key: string, model: Model): boolean {
  const family = "name" in model ? familyOf(model.name) : undefined;
  return !family || (familyOf(key) === family && (model.type === "alias" || parseModel(key).type === "alias"));
}

/** A model's own cap replaces the general one. Where it is not known which of them applies, the highest counts. */
function effortCap(model: Model, settings: PlainObject): { setting: string; cap: Effort } {
  const capIn = (holder: unknown): Effort | undefined => parseEffort(asString(asObject(holder)?.maxEffortLevel));
  const perModel = Object.entries(asObject(settings.modelSettings) ?? {}).flatMap(([key, holder]) => {
    const cap = capIn(holder);
    return cap ? { key, setting: `modelSettings.${key}.maxEffortLevel`, cap } : [];
  });
  const own = perModel.find(({ key }) => "name" in model && bare(key) === bare(model.name));
  if (own) return own;
  const general = { setting: "maxEffortLevel", cap: capIn(settings) ?? "max" };
  const higher = perModel.filter(({ key, cap }) => mayName(key, model) && isAbove(cap, general.cap));
  return higher.reduce((highest, next) => (isAbove(next.cap, highest.cap) ? next : highest), general);
}

function isAbove(effort: Effort, other: Effort): boolean {
  return EFFORTS.indexOf(effort) > EFFORTS.indexOf(other);
}

export interface EffortOverride {
  readonly setting: string;
  /** Absent when no level is sent at all. */
  readonly effort?: Effort;
}

/** The setting that replaces or caps an effort, if it changes it. */
export function overrideEffort(
  asked: Effort | undefined,
  model: Model,
  settings: PlainObject,
): EffortOverride | undefined {
  const level = variable(settings, EFFORT_VARIABLE)?.toLowerCase();
  if (level === "auto" || level === "unset") return { setting: `env.${EFFORT_VARIABLE}` };
  const uncapped = parseEffort(level) ?? asked;
  const { setting, cap } = effortCap(model, settings);
  const effort = uncapped && isAbove(uncapped, cap) ? cap : uncapped;
  if (effort === asked) return undefined;
  return { setting: uncapped === asked ? setting : `env.${EFFORT_VARIABLE}`, effort };
}

/** Whether the `agent` setting runs the session as this agent. */
export function isSessionAgent(root: Mapping, settings: PlainObject): boolean {
  return settings.agent !== undefined && settings.agent === stringOf(valueAt(root, "name"));
}

/** The rules in `permissions.deny`. One that is a tool's bare name takes the tool from every agent. */
export function denyRules(settings: PlainObject): string[] {
  const rules = asObject(settings.permissions)?.deny;
  return Array.isArray(rules) ? rules.flatMap((rule) => asString(rule) ?? []) : [];
}
