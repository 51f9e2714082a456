// What `.claude/settings.json` does to a definition, as of Claude Code 2.1.358.
import type { Entry, Mapping, Value } from "../../../parsers/tree.js";
import { splitWords } from "../../document/text.js";
import { entriesOf, itemsOf, scalarOf, stringOf, stringsOf, valueAt } from "../../document/values.js";
import {
  EFFORTS,
  familyOf,
  identifyAnthropic,
  parseEffort,
  parseModel,
  TIERS,
  type AnthropicModel,
  type Level,
} from "../../model/models/anthropic.js";
import type { Catalogue } from "../../model/models/catalogue.js";
import type { Place } from "../../model/place.js";
import { createDocumentReader } from "../../project/documents.js";
import { loadSettings } from "./config/loading.js";
import { JSON_FILE, readJson, type DefinitionFile, type DefinitionPlace } from "./files.js";
import { isMemoryScope } from "./keys.js";

export type Settings = Mapping | undefined;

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

/** The keys of a definition on which a setting can bear. */
const AFFECTED_KEYS = splitWords(
  "model effort hooks memory skills tools allowed-tools permissionMode isolation maxTurns",
);

export function settingsPath(root: string): string {
  return `${root}/.claude/settings.json`;
}

/** What Claude Code keeps of the project's shared settings. A plugin runs under those of whoever installs it. */
export function settingsFor({ root, plugin }: Pick<DefinitionPlace, "root" | "plugin">): Settings {
  const settings = plugin ? undefined : readJson(settingsPath(root)).content;
  return settings && loadSettings(settings);
}

export function isLocal({ path }: Place): boolean {
  return /\.local\.json$/iu.test(path);
}

/** The local file is judged with the shared one, and never the other way round. */
export function sharedSettingsBeside(file: Place): Settings {
  return isLocal(file) ? settingsFor(file) : undefined;
}

const readDocument = createDocumentReader(JSON_FILE);

/** A file that Claude Code refuses is `lost`, and sets nothing. What an `unknown` one sets cannot be told. */
export function stateOfSettings(root: string): "absent" | "loaded" | "lost" | "unknown" {
  if (settingsFor({ root })) return "loaded";
  const { state, content } = readDocument(settingsPath(root));
  if (state === "missing") return "absent";
  return !content || content.fault?.isOverLimit ? "unknown" : "lost";
}

/** Whether a definition's verdict hangs on settings that we cannot read. A lost file has findings of its own. */
export function dependsOnSettings({ frontmatter, root }: DefinitionFile): boolean {
  return AFFECTED_KEYS.some((key) => frontmatter.root.entries.has(key)) && stateOfSettings(root) === "unknown";
}

/** The setting that switches a key of every definition off, with what comes of that. */
export function findSwitchedOff(file: DefinitionFile, entry: Entry): { setting: string; result: string } | undefined {
  const valueOf = (setting: string): unknown => scalarOf(valueAt(settingsFor(file), setting));
  if (entry.key === "hooks" && entriesOf(entry.value).length > 0 && valueOf("disableAllHooks") === true) {
    return { setting: "disableAllHooks", result: "none of them fires" };
  }
  const losesMemory = entry.key === "memory" && isMemoryScope(entry) && valueOf("autoMemoryEnabled") === false;
  return losesMemory ? { setting: "autoMemoryEnabled", result: "this agent keeps none" } : undefined;
}

export function variable(settings: Settings, name: string): string | undefined {
  return (scalarOf(valueAt(settings, "env", name)) ?? undefined)?.toString().trim();
}

/** A model's name without what a provider, a date or `[1m]` adds to it. */
function bare(name: string): string {
  return (name.trim().toLowerCase().split("claude-").at(-1) ?? "")
    .replace(/\[1m\]$/u, "")
    .replace(/-v\d(?::\d)?$/u, "")
    .replace(/[-@]\d{8}$/u, "");
}

function entriesFor(model: AnthropicModel, settings: Settings): string[] {
  const entries = stringsOf(valueAt(settings, "availableModels"));
  return model.type === "id" ? entries.filter((entry) => !ROUTED.test(entry)) : entries;
}

/** Whether `availableModels` rules the model out. Where the outcome is not known, it does not. */
export function isVetoed(model: AnthropicModel, settings: Settings): boolean {
  const availableModels = valueAt(settings, "availableModels");
  if (availableModels?.type !== "list" || !("name" in model)) return false;
  if (availableModels.items.length === 0) return true;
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
export function narrowAlias(model: AnthropicModel, settings: Settings): AnthropicModel {
  if (model.type !== "alias") return model;
  const [only = "", ...others] = entriesFor(model, settings).filter((entry) => familyOf(entry) === model.name);
  return others.length === 0 && /^claude-[a-z]+-\d+-\d/u.test(only) ? parseModel(only) : model;
}

function variableModel(settings: Settings): string | undefined {
  const model = variable(settings, MODEL_VARIABLE);
  return model === "" || model?.toLowerCase() === "inherit" ? undefined : model;
}

/** The model of an agent that has none of its own, or a vetoed one. Absent when that is the caller's. */
export function defaultSubagentModel(settings: Settings): string | undefined {
  const model = variableModel(settings);
  return model === undefined || isVetoed(parseModel(model), settings) ? undefined : model;
}

function isForced(settings: Settings): boolean {
  return /^(?:1|true)$/iu.test(variable(settings, FORCE_VARIABLE) ?? "");
}

/** The model that every agent and fork is made to run on: a name, or `inherit` for the caller's. */
export function forcedModel(settings: Settings): string | undefined {
  return isForced(settings) ? (defaultSubagentModel(settings) ?? "inherit") : undefined;
}

/** The model that the settings force and also rule out, which leaves every agent and fork on its caller's. */
export function vetoedForcedModel(settings: Settings): string | undefined {
  return forcedModel(settings) === "inherit" ? variableModel(settings) : undefined;
}

/** Whether a key of `modelSettings` could be another name for the model. */
function mayName(key: string, model: AnthropicModel): boolean {
  const family = "name" in model ? familyOf(model.name) : undefined;
  return !family || (familyOf(key) === family && (model.type === "alias" || parseModel(key).type === "alias"));
}

/** A model's own cap replaces the general one. Where it is not known which of them applies, the highest counts. */
function effortCap(model: AnthropicModel, settings: Settings): { setting: string; cap: Level } {
  const capIn = (holder?: Value): Level | undefined => parseEffort(stringOf(valueAt(holder, "maxEffortLevel")));
  const perModel = entriesOf(valueAt(settings, "modelSettings")).flatMap(({ key, value }) => {
    const cap = capIn(value);
    return cap ? { key, setting: `modelSettings.${key}.maxEffortLevel`, cap } : [];
  });
  const own = perModel.find(({ key }) => "name" in model && bare(key) === bare(model.name));
  if (own) return own;
  const general = { setting: "maxEffortLevel", cap: capIn(settings) ?? "max" };
  const higher = perModel.filter(({ key, cap }) => mayName(key, model) && isAbove(cap, general.cap));
  return higher.reduce((highest, next) => (isAbove(next.cap, highest.cap) ? next : highest), general);
}

function isAbove(effort: Level, other: Level): boolean {
  return EFFORTS.indexOf(effort) > EFFORTS.indexOf(other);
}

interface EffortOverride {
  readonly setting: string;
  /** Absent when no level is sent at all. */
  readonly effort?: Level;
}

/** The setting that replaces or caps an effort, if it changes it. */
export function overrideEffort(
  asked: Level | undefined,
  model: AnthropicModel,
  settings: Settings,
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
export function isSessionAgent(root: Mapping, settings: Settings): boolean {
  const agent = stringOf(valueAt(settings, "agent"));
  return agent !== undefined && agent === stringOf(valueAt(root, "name"));
}

export function denyRules(settings: Settings): string[] {
  return itemsOf(valueAt(settings, "permissions", "deny")).flatMap((rule) => stringOf(rule) ?? []);
}

/** The rule in `permissions.deny` that hides an agent and refuses a call to it. The name in it is exact. */
export function ruleDenyingAgent(name: string, settings: Settings): string | undefined {
  return denyRules(settings).find((rule) => rule === `Agent(${name})` || rule === `Task(${name})`);
}

/** Anthropic's models, less those that a project's settings rule out. */
export function modelsUnder(settings: Settings): Catalogue {
  return {
    examples: TIERS,
    usual: "sonnet",
    advice: "Use an alias such as `sonnet`, or a `claude-…` id.",
    identify: identifyAnthropic,
    whyRuledOut: (name) =>
      isVetoed(parseModel(name), settings) ? `\`availableModels\` rules out \`${name}\`` : undefined,
  };
}
