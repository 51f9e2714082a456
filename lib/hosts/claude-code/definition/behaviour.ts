// What a definition does once it runs.
import { coversTool, type Behaviour, type GrantedTools } from "../../../model/definition.js";
import type { DefinitionFile } from "../files.js";
import { resolve } from "../resolve.js";
import { isSessionAgent, settingsFor, stateOfSettings } from "../settings.js";
import { isLimit, readTools, toolsDeniedBySettings, toolsGranted } from "../tools.js";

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

function noteOnKeys({ kind, frontmatter }: DefinitionFile): string | undefined {
  if (frontmatter.status === "unreadable") return `its frontmatter cannot be read (${frontmatter.fault.reason})`;
  if (frontmatter.status === "unterminated") return "its frontmatter is never closed";
  return frontmatter.status === "absent" && kind === "agent" ? "it has no frontmatter" : undefined;
}

/** `Agent(a, b)` limits what the session's own agent may start. In a subagent it limits nothing. */
function spellOutAgentTool(agent: DefinitionFile): string[] {
  const listed = readTools(agent, "tools").filter(({ name }) => name === "Agent");
  const isLimited = listed.every(({ specifier, isDetached }) => isLimit(specifier) && !isDetached);
  if (!isLimited || !isSessionAgent(agent.frontmatter.root, settingsFor(agent))) return ["Agent"];
  return listed.flatMap(({ specifier }) => specifier.match(/[^(),\s]+/gu) ?? []).map((name) => `Agent(${name})`);
}

/** An agent's tools, with the limits within a listed tool or server. */
function toolsOf(agent: DefinitionFile): GrantedTools | undefined {
  const tools = toolsGranted(agent);
  if (!tools || !("only" in tools)) return tools;
  const only = tools.only.flatMap((name) => (name === "Agent" ? spellOutAgentTool(agent) : name));
  const denied = new Set([
    ...readTools(agent, "disallowedTools").map(({ name }) => name),
    ...toolsDeniedBySettings(agent),
  ]);
  const except = [...denied].filter((name) => only.some((wide) => coversTool(wide, name)));
  return except.length > 0 ? { only, except } : { only };
}

export function behaviourOf(file: DefinitionFile): Behaviour {
  const { model, effort } = resolve(file);
  const { cause, overriddenBy = "" } = effort;
  const isAgent = file.kind === "agent";
  const unnamed = isAgent ? "inherit" : undefined;
  return {
    model: "name" in model.effective ? model.effective.name : unnamed,
    effort: effort.effective,
    tools: isAgent ? toolsOf(file) : undefined,
    notes: [
      noteOnKeys(file),
      model.cause && MODEL_NOTES[model.cause],
      "facts" in model.effective && model.effective.facts.isSwapped && "retired, so the current Opus runs",
      cause === "overridden" ? `effort set by ${overriddenBy}` : cause && EFFORT_NOTES[cause],
      isAgent && !file.plugin && SETTINGS_NOTES.get(stateOfSettings(file.root)),
    ],
  };
}
