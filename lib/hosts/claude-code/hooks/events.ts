// Hook events and handlers, as of Claude Code 2.1.358.
import {
  all,
  anything,
  boolean,
  listOf,
  oneOf,
  openObject,
  positiveNumber,
  recordOf,
  string,
  stringWhere,
  type Shape,
} from "../../../document/shape.js";
import { eventsWith, inventedKeys, type EventFacts, type HookDialect } from "../../../model/hook-dialect.js";
import { groupWith } from "../../../model/hooks.js";
import { MATCH_ALL } from "../../../model/matchers/dialect.js";
import { identifyTool, TOOL_NAMES } from "../tool-names.js";

function handler(required: Record<string, Shape>, optional: Record<string, Shape>): Shape {
  const common = { type: anything, timeout: positiveNumber, statusMessage: string, once: boolean, if: string };
  return openObject({ ...required, ...optional, ...common }, ...Object.keys(required));
}

const url = stringWhere("a full URL", (text) => URL.canParse(text));
const onFailure = oneOf(["continue", "block"]);
const shell = oneOf(["bash", "powershell"]);

const HANDLERS = new Map(
  Object.entries({
    command: handler(
      { command: string },
      { args: listOf(string), ...all("async asyncRewake", boolean), shell, onFailure },
    ),
    http: handler({ url }, { headers: recordOf(string), allowedEnvVars: listOf(string), onFailure }),
    mcp_tool: handler({ server: string, tool: string }, { input: anything, onFailure }),
    prompt: handler({ prompt: string }, { model: string, continueOnBlock: boolean }),
    agent: handler({ prompt: string }, { model: string }),
  }),
);

const ANY = [...HANDLERS.keys()];
const NO_MODEL = ["command", "http", "mcp_tool"];
const AT_START: EventFacts = { handlers: ["command", "mcp_tool"], matches: "other" };

export const HOOK_EVENTS = new Map([
  ...eventsWith("PreToolUse PostToolUse PostToolUseFailure PermissionDenied", { handlers: ANY, matches: "tool" }),
  ...eventsWith("PermissionRequest", { handlers: [...NO_MODEL, "prompt"], matches: "tool" }),
  ...eventsWith("Interrupt PreSkillShellCommand SubagentStop UserPromptExpansion", { handlers: ANY, matches: "other" }),
  ...eventsWith("PostToolBatch Stop TaskCreated TaskCompleted TeammateIdle UserPromptSubmit", {
    handlers: ANY,
    matches: "nothing",
  }),
  ...eventsWith(
    `ConfigChange DirectoryAdded Elicitation ElicitationResult InstructionsLoaded Notification PreCompact PostCompact
    PreModelSwitch PostModelSwitch SessionEnd StopFailure SubagentStart`,
    { handlers: NO_MODEL, matches: "other" },
  ),
  ...eventsWith("FileChanged", { handlers: NO_MODEL, matches: "unchecked" }),
  ...eventsWith("CwdChanged MessageDisplay WorktreeCreate WorktreeRemove", { handlers: NO_MODEL, matches: "nothing" }),
  ...eventsWith("Setup", AT_START),
  ...eventsWith("SessionStart", { ...AT_START, sources: ["startup", "resume", "clear", "compact", "fork"] }),
]);

/** If a hook under this event is malformed, Claude Code skips the whole agent. */
export const GUARD_EVENT = "PreToolUse";

/** The events on which a hook can stop a tool call. Settings and plugins do not load without these either. */
export const GUARD_EVENTS: readonly string[] = [GUARD_EVENT, "PermissionRequest"];

export const PLUGIN_ROOT = "CLAUDE_PLUGIN_ROOT";

export const CLAUDE_HOOKS: HookDialect = {
  events: HOOK_EVENTS,
  guards: GUARD_EVENTS,
  group: groupWith(string),
  handlers: HANDLERS,
  inventedKeys: inventedKeys("disabled", "enabled", "env", "cwd"),
  timeoutUnit: "seconds",
  matching: {
    everything: MATCH_ALL,
    names: /^[\w\- ,|]*$/u,
    tools: TOOL_NAMES,
    identify: identifyTool,
    serverTool: ["mcp__", "__"],
  },
  shell: {
    keys: ["command"],
    programKey: "command",
    isPosix: true,
    projectVariables: ["CLAUDE_PROJECT_DIR"],
    pluginVariable: PLUGIN_ROOT,
    driftsWhen: "once Claude has run `cd`",
    emptyInputs: "measured",
  },
  blocking: { exitCodes: [2] },
};
