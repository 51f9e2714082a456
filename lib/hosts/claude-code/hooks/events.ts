// Hook events and handlers, as of Claude Code 2.1.358.
import {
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
import type { EventFacts, HookDialect } from "../../../model/hooks.js";

const ON_FAILURE = oneOf(["continue", "block"]);

function handler(required: Record<string, Shape>, optional: Record<string, Shape>): Shape {
  const common = { type: anything, timeout: positiveNumber, statusMessage: string, once: boolean, if: string };
  return openObject({ ...required, ...optional, ...common }, ...Object.keys(required));
}

const HANDLERS = new Map([
  [
    "command",
    handler(
      { command: string },
      {
        args: listOf(string),
        async: boolean,
        asyncRewake: boolean,
        shell: oneOf(["bash", "powershell"]),
        onFailure: ON_FAILURE,
      },
    ),
  ],
  [
    "http",
    handler(
      { url: stringWhere("a full URL", (url) => URL.canParse(url)) },
      { headers: recordOf(string), allowedEnvVars: listOf(string), onFailure: ON_FAILURE },
    ),
  ],
  ["mcp_tool", handler({ server: string, tool: string }, { input: anything, onFailure: ON_FAILURE })],
  ["prompt", handler({ prompt: string }, { model: string, continueOnBlock: boolean })],
  ["agent", handler({ prompt: string }, { model: string })],
]);

const ANY = [...HANDLERS.keys()];
const NO_MODEL = ["command", "http", "mcp_tool"];
const AT_START: EventFacts = { handlers: ["command", "mcp_tool"], matches: "other" };

function events(names: string, facts: EventFacts): [string, EventFacts][] {
  return names.split(" ").map((name) => [name, facts]);
}

export const HOOK_EVENTS = new Map([
  ...events("PreToolUse PostToolUse PostToolUseFailure PermissionDenied", { handlers: ANY, matches: "tool" }),
  ...events("PermissionRequest", { handlers: [...NO_MODEL, "prompt"], matches: "tool" }),
  ...events("Interrupt PreSkillShellCommand SubagentStop UserPromptExpansion", { handlers: ANY, matches: "other" }),
  ...events("PostToolBatch Stop TaskCreated TaskCompleted TeammateIdle UserPromptSubmit", {
    handlers: ANY,
    matches: "nothing",
  }),
  ...events("ConfigChange DirectoryAdded Elicitation ElicitationResult", {
    handlers: NO_MODEL,
    matches: "other",
  }),
  ...events("FileChanged", { handlers: NO_MODEL, matches: "file" }),
  ...events("InstructionsLoaded Notification PreCompact PostCompact PreModelSwitch", {
    handlers: NO_MODEL,
    matches: "other",
  }),
  ...events("PostModelSwitch SessionEnd StopFailure SubagentStart", { handlers: NO_MODEL, matches: "other" }),
  ...events("CwdChanged MessageDisplay WorktreeCreate WorktreeRemove", { handlers: NO_MODEL, matches: "nothing" }),
  ...events("Setup", AT_START),
  ...events("SessionStart", { ...AT_START, sources: ["startup", "resume", "clear", "compact", "fork"] }),
]);

/** If a hook under this event is malformed, Claude Code skips the whole agent. */
export const GUARD_EVENT = "PreToolUse";

/** The events on which a hook can stop a tool call. Settings and plugins do not load without these either. */
export const GUARD_EVENTS: readonly string[] = [GUARD_EVENT, "PermissionRequest"];

const SWITCH = { result: "the hook still runs", advice: "Remove the hook to switch it off." };

export const CLAUDE_HOOKS: HookDialect = {
  events: HOOK_EVENTS,
  guards: GUARD_EVENTS,
  handlers: HANDLERS,
  inventedKeys: new Map([
    ["disabled", { ...SWITCH, harmless: false }],
    ["enabled", { ...SWITCH, harmless: true }],
    ["env", { result: "these variables are not set", advice: "Set them in the command." }],
    ["cwd", { result: "the hook runs in the session's folder", advice: "Start the command with `cd`." }],
  ]),
};
