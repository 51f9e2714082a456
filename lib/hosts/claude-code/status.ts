import { NO_REASON, type Additions, type Agent, type GrantedTools } from "../shared/behaviour.js";
import { reasonForInherit } from "../shared/inherit-reason.js";
import { coversTool } from "../shared/parts.js";
import { whyNoKeys } from "../shared/refusals.js";
import { ruleShuttingOut } from "./discovery/mentions.js";
import { findNamesake } from "./discovery/references.js";
import type { Definition } from "./files.js";
import { agentId } from "./identity.js";
import { whyModelFails, whySkipped } from "./loading.js";
import { resolve, type Resolution } from "./resolve.js";
import { isSessionAgent, settingsFor, stateOfSettings } from "./settings.js";
import { isLimit, readTools, resolveTools, toolsDeniedBySettings, toolsGranted } from "./tools.js";

const MODEL_NOTES = {
  default: "model from settings",
  forced: "model forced by settings",
  vetoed: "pin ruled out by availableModels",
  forcedVetoed: "forced model ruled out by availableModels",
};

const EFFORT_NOTES = {
  mainSession: "effort not applied to the main session's agent",
  numeric: "a number sends no effort",
  invalid: "effort ignored",
  dropped: "effort ignored",
  lowered: "effort lowered",
};

const SETTINGS_NOTES = new Map([
  ["lost", "settings.json does not load"],
  ["unknown", "settings.json cannot be read"],
]);

/** Why the model and the effort are not what the file says. */
export function notesOn({ model, effort: { cause, overriddenBy = "" } }: Resolution): (string | undefined)[] {
  return [
    model.cause && MODEL_NOTES[model.cause],
    "facts" in model.effective && model.effective.facts.isSwapped ? "retired, so the current Opus runs" : undefined,
    cause === "overridden" ? `effort set by ${overriddenBy}` : cause && EFFORT_NOTES[cause],
  ];
}

function toolsOf(agent: Definition, additional: readonly string[]): GrantedTools | undefined {
  const tools = toolsGranted(agent);
  if (additional.length === 0) return tools;
  const denied = readTools(agent, "disallowedTools").map(({ name }) => name);
  if (tools && "allExcept" in tools) {
    return { allExcept: [...new Set([...tools.allExcept, ...additional.filter((name) => denied.includes(name))])] };
  }
  const { resolved, isRefused } = resolveTools(agent, additional);
  const added = resolved.map(({ name }) => name).filter((name) => additional.includes(name) && !denied.includes(name));
  return isRefused ? undefined : { only: [...new Set([...(tools?.only ?? []), ...added])] };
}

/** `Agent(a, b)` limits what the session's own agent may start. In a subagent it limits nothing. */
function spellOutAgentTool(agent: Definition): string[] {
  const listed = readTools(agent, "tools").filter(({ name }) => name === "Agent");
  const isLimited = listed.every(({ specifier, isDetached }) => isLimit(specifier) && !isDetached);
  if (!isLimited || !isSessionAgent(agent.frontmatter.root, settingsFor(agent))) return ["Agent"];
  return listed.flatMap(({ specifier }) => specifier.match(/[^(),\s]+/gu) ?? []).map((name) => `Agent(${name})`);
}

/** Adds the limits within a listed tool or server. */
function withInnerLimits(agent: Definition, tools: GrantedTools | undefined): GrantedTools | undefined {
  if (!tools || !("only" in tools)) return tools;
  const only = tools.only.flatMap((name) => (name === "Agent" ? spellOutAgentTool(agent) : name));
  const denied = new Set([
    ...readTools(agent, "disallowedTools").map(({ name }) => name),
    ...toolsDeniedBySettings(agent),
  ]);
  const except = [...denied].filter((name) => only.some((wide) => coversTool(wide, name)));
  return except.length > 0 ? { only, except } : { only };
}

export function describeAgent(agent: Definition, { allowedModels = [], additionalTools = [] }: Additions = {}): Agent {
  const { frontmatter } = agent;
  const name = agentId(agent, frontmatter.root);
  const skipped = whySkipped(agent, frontmatter);
  if (skipped !== undefined) return { name, skipped };

  const resolution = resolve(agent);
  const { declared, effective, cause } = resolution.model;
  const tools = withInnerLimits(agent, toolsOf(agent, additionalTools));
  const isDenied = ruleShuttingOut(agent, name) !== undefined;
  const follows = declared.type === "inherit" && !("name" in effective);
  const inheritReason = follows ? reasonForInherit(agent) : undefined;
  const isAllowed = "name" in effective && allowedModels.includes(effective.name);
  const modelFailure = isAllowed ? undefined : whyModelFails(effective);
  const failure = tools ? modelFailure : "none of its tools resolves";
  return {
    name,
    cannotStart: isDenied ? "`permissions.deny` names it" : failure,
    model: "name" in effective ? effective.name : "inherit",
    effort: resolution.effort.effective,
    tools,
    inheritReason,
    notes: [
      whyNoKeys(frontmatter),
      declared.type === "none" && !cause ? "no model declared" : undefined,
      follows && inheritReason === undefined ? NO_REASON : undefined,
      ...notesOn(resolution),
      agent.plugin ? undefined : SETTINGS_NOTES.get(stateOfSettings(agent.root)),
      findNamesake(agent) && "shares its name, so may not be the one that loads",
    ],
  };
}
