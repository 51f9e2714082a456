// Tool names, as of Claude Code 2.1.358.
import { fold, nearMiss } from "../../document/near-miss.js";

// prettier-ignore
const SUBAGENT_TOOLS = [
  "Agent", "Artifact", "Bash", "Edit", "EnterWorktree", "ExitWorktree", "Glob", "Grep", "LSP", "Monitor", "NotebookEdit",
  "PowerShell", "Read", "SendMessage", "Skill", "SubagentHandback", "TaskStop", "TodoWrite", "ToolSearch", "WebFetch",
  "WebSearch", "Write",
  // These depend on how the agent is run, which a file does not say.
  "CronCreate", "CronDelete", "CronList", "DesignSync", "ListAgents", "ListMcpResourcesTool", "PushNotification",
  "ReadMcpResourceDirTool", "ReadMcpResourceTool", "RemoteTrigger", "ReportFindings", "SendFeedback", "SendUserFile",
  "SendUserMessage", "ShareOnboardingGuide", "TaskCreate", "TaskGet", "TaskList", "TaskUpdate",
  // These exist only in some setups.
  "ClaudeDesign", "OfferChromeSetup", "Projects", "propose_skills", "ReadNotifications", "SetGoal",
  "ShowOnboardingRolePicker",
];

/** A subagent gets it only with `permissionMode: plan`. */
export const PLAN_TOOL = "ExitPlanMode";
const MAIN_SESSION_TOOLS = [
  "AskUserQuestion",
  "EndConversation",
  "EnterPlanMode",
  "ScheduleWakeup",
  "WaitForMcpServers",
  "Workflow",
  PLAN_TOOL,
];

/** An agent with `background: true` loses these. */
// prettier-ignore
const FOREGROUND_TOOLS = [
  "CronCreate", "CronDelete", "CronList", "ListAgents", "TaskCreate", "TaskGet", "TaskList", "TaskUpdate",
];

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
  ...[
    "TodoRead",
    "TaskOutput",
    "BashOutput",
    "BashOutputTool",
    "AgentOutput",
    "AgentOutputTool",
    "TeamCreate",
    "TeamDelete",
  ].map((name) => [name, undefined] as const),
]);

/** What other programs call a tool, folded. */
const FOREIGN_NAMES = new Map([["shell", "Bash"]]);

const KNOWN = new Set([...SUBAGENT_TOOLS, ...MAIN_SESSION_TOOLS, ...RENAMED.keys()]);
const KNOWN_BY_FOLD = new Map([...KNOWN].map((name) => [fold(name), name]));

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
  // Servers name their tools in snake case, so such a name is no slip for a tool that it only resembles.
  const near = /^[a-z]+(?:_[a-z]+)+$/u.test(name) ? cased : nearMiss(name, KNOWN);
  return { status: "unknown", meant: FOREIGN_NAMES.get(fold(name)) ?? near };
}

export function currentToolName(name: string): string {
  return RENAMED.get(name) ?? name;
}

export function isMainSessionTool(name: string): boolean {
  return MAIN_SESSION_TOOLS.includes(name);
}

export function isForegroundTool(name: string): boolean {
  return FOREGROUND_TOOLS.includes(name);
}

export const TOOL_NAMES = [...KNOWN];

/** Permission rules take a path on these tools and never consult it. Each has the tool whose rule covers it. */
export const PATH_RULE_OWNERS = new Map([
  ["Write", "Edit"],
  ["NotebookEdit", "Edit"],
  ["Glob", "Read"],
  ["Grep", "Read"],
]);
