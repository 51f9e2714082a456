// Tool names, as of Claude Code 2.1.358.
import { fold, nearMiss } from "../../document/near-miss.js";
import { splitWords } from "../../document/text.js";

const SUBAGENT_TOOLS = splitWords(
  `Agent Artifact Bash Edit EnterWorktree ExitWorktree Glob Grep LSP Monitor NotebookEdit PowerShell Read SendMessage
  Skill SubagentHandback TaskStop TodoWrite ToolSearch WebFetch WebSearch Write`,
);

/** Whether an agent has these depends on how and where it is run, which a file does not say. */
const OCCASIONAL_TOOLS = splitWords(
  `DesignSync ListMcpResourcesTool PushNotification ReadMcpResourceDirTool ReadMcpResourceTool RemoteTrigger
  ReportFindings SendFeedback SendUserFile SendUserMessage ShareOnboardingGuide ClaudeDesign OfferChromeSetup Projects
  propose_skills ReadNotifications SetGoal ShowOnboardingRolePicker`,
);

/** A subagent gets it only with `permissionMode: plan`. */
export const PLAN_TOOL = "ExitPlanMode";
export const MAIN_SESSION_TOOLS = splitWords(
  `AskUserQuestion EndConversation EnterPlanMode ScheduleWakeup WaitForMcpServers Workflow ${PLAN_TOOL}`,
);

/** An agent with `background: true` loses these. */
export const FOREGROUND_TOOLS = splitWords(
  "CronCreate CronDelete CronList ListAgents TaskCreate TaskGet TaskList TaskUpdate",
);

/** Old names that still work. */
const RENAMED = new Map([
  ["Task", "Agent"],
  ["KillShell", "TaskStop"],
  ["KillBash", "TaskStop"],
  ["ListPeers", "ListAgents"],
  ["ListMcpResources", "ListMcpResourcesTool"],
  ["ReadMcpResource", "ReadMcpResourceTool"],
  ["ReadMcpResourceDir", "ReadMcpResourceDirTool"],
  ["ProposeGoal", "SetGoal"],
  ["Brief", "SendUserMessage"],
]);

/** Names that are gone, with the tool that does the job now. */
const REMOVED = new Map<string, string | undefined>([
  ["MultiEdit", "Edit"],
  ["LS", "Glob"],
  ["LSTool", "Glob"],
  ["View", "Read"],
  ["NotebookRead", "Read"],
  ["SlashCommand", "Skill"],
  ["MCPSearch", "ToolSearch"],
  ...splitWords("TodoRead TaskOutput BashOutput BashOutputTool AgentOutput AgentOutputTool TeamCreate TeamDelete").map(
    (name) => [name, undefined] as const,
  ),
]);

const CURRENT = [...SUBAGENT_TOOLS, ...OCCASIONAL_TOOLS, ...FOREGROUND_TOOLS, ...MAIN_SESSION_TOOLS];
export const TOOL_NAMES = [...CURRENT, ...RENAMED.keys()];
const KNOWN = new Set(TOOL_NAMES);
const KNOWN_BY_FOLD = new Map(TOOL_NAMES.map((name) => [fold(name), name]));

export interface ToolIdentity {
  readonly status: "known" | "mcp" | "all" | "wrongCase" | "removed" | "unknown";
  /** The tool that was probably meant. */
  readonly meant?: string;
}

export function identifyTool(name: string, additional: readonly string[] = []): ToolIdentity {
  if (KNOWN.has(name) || additional.includes(name)) return { status: "known" };
  if (name === "*") return { status: "all" };
  if (name.startsWith("mcp__")) return { status: "mcp" };
  if (REMOVED.has(name)) return { status: "removed", meant: REMOVED.get(name) };
  const cased = /^mcp__/iu.test(name) ? `mcp${name.slice(3)}` : KNOWN_BY_FOLD.get(fold(name));
  if (cased?.toLowerCase() === name.toLowerCase()) return { status: "wrongCase", meant: cased };
  if (fold(name) === "shell") return { status: "unknown", meant: "Bash" };
  // Servers write their tools so, and such a name is no slip for a tool that it only resembles.
  const isServers = /^[a-z]+(?:[_-][a-z]+)+$/u.test(name);
  // Of the old names, only `Task` is still widely written.
  return { status: "unknown", meant: cased ?? (isServers ? undefined : nearMiss(name, [...CURRENT, "Task"])) };
}

export function currentToolName(name: string): string {
  return RENAMED.get(name) ?? name;
}

/** Permission rules take a path on these tools and never consult it. Each has the tool whose rule covers it. */
export const PATH_RULE_OWNERS = new Map([
  ["Write", "Edit"],
  ["NotebookEdit", "Edit"],
  ["Glob", "Read"],
  ["Grep", "Read"],
]);
