// Tool names, as of Claude Code 2.1.358.
import type { FrontmatterText } from "../../document/frontmatter-edits.js";
import type { PlainObject } from "../../document/plain-json.js";
import { stringOf, valueAt } from "../../document/values.js";
import { wordsOf, type Word } from "../../document/words.js";
import { fold, nearMiss } from "../../near-miss.js";

// prettier-ignore
const SUBAGENT_TOOLS = [
  "Agent", "Artifact", "Bash", "Edit", "EnterWorktree", "ExitWorktree", "Glob", "Grep", "LSP", "Monitor", "NotebookEdit",
  "PowerShell", "Read", "SendMessage", "Skill", "SubagentHandback", "TaskStop", "TodoWrite", "ToolSearch", "WebFetch",
  "WebSearch", "Write",
  // These depend on how the agent is run, which a file does not say.
  "CronCreate", "CronDelete", "CronList", "DesignSync", "ListAgents", "ListMcpResourcesTool", "PushNotification",
  "ReadMcpResourceDirTool", "ReadMcpResourceTool", "RemoteTrigger", "ReportFindings", "SendFeedback", "SendUserFile",
  "SendUserMessage", "ShareOnboardingGuide", "TaskCreate", "TaskGet", "TaskList", "TaskUpdate",
];

/** A subagent gets it only with `permissionMode: plan`. */
const PLAN_TOOL = "ExitPlanMode";
const MAIN_SESSION_TOOLS = [
  "AskUserQuestion",
  "EndConversation",
  "EnterPlanMode",
  "ScheduleWakeup",
  "WaitForMcpServers",
  "Workflow",
  PLAN_TOOL,
];

/** Old names that still work. */
const RENAMED = new Map([
  ["Task", "Agent"],
  ["KillShell", "TaskStop"],
  ["KillBash", "TaskStop"],
  ["ListPeers", "ListAgents"],
  ["ListMcpResources", "ListMcpResourcesTool"],
  ["ReadMcpResource", "ReadMcpResourceTool"],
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

const KNOWN = new Set([...SUBAGENT_TOOLS, ...MAIN_SESSION_TOOLS, ...RENAMED.keys()]);
const KNOWN_BY_FOLD = new Map([...KNOWN].map((name) => [fold(name), name]));
const MEMORY_TOOLS = ["Read", "Write", "Edit"];

/** One name in a list of tools. */
export interface Tool extends Word {
  /** Without its specifier, and under its current name. */
  readonly name: string;
  /** The parenthesis in `Bash(git:*)`, or empty. */
  readonly specifier: string;
  readonly status: "known" | "mcp" | "all" | "wrongCase" | "removed" | "unknown";
  /** The tool that was probably meant. */
  readonly meant?: string;
}

export function identifyTool(name: string, additional: readonly string[] = []): Pick<Tool, "status" | "meant"> {
  if (KNOWN.has(name) || additional.includes(name)) return { status: "known" };
  if (name === "*") return { status: "all" };
  if (name.startsWith("mcp__")) return { status: "mcp" };
  if (REMOVED.has(name)) return { status: "removed", meant: REMOVED.get(name) };
  const cased = /^mcp__/iu.test(name) ? `mcp${name.slice(3)}` : KNOWN_BY_FOLD.get(fold(name));
  if (cased?.toLowerCase() === name.toLowerCase()) return { status: "wrongCase", meant: cased };
  return { status: "unknown", meant: nearMiss(name, KNOWN) };
}

export function readTools(file: FrontmatterText, key: string, additional: readonly string[] = []): Tool[] {
  return wordsOf(file.text, valueAt(file.frontmatter.root, key)).map(({ text, range, isExact }) => {
    const parenthesis = text.indexOf("(");
    const written = parenthesis > 0 ? text.slice(0, parenthesis) : text;
    const { status, meant } = identifyTool(written, additional);
    return {
      text,
      range,
      isExact,
      name: RENAMED.get(written) ?? written,
      specifier: text.slice(written.length),
      status,
      meant,
    };
  });
}

/** Whether a specifier reads as a limit. `Agent(x)` is one for a main agent, and `Bash(*)` says what it does. */
export function hasIgnoredSpecifier({ name, specifier, status }: Tool): boolean {
  return (status === "known" || status === "mcp") && name !== "Agent" && !/^(?:\(\*{0,2}\))?$/u.test(specifier);
}

/** Whether the agent shows signs of being run as the main session, which has tools that no subagent gets. */
export function isMainAgent(file: FrontmatterText, tools: readonly Tool[], settings: PlainObject): boolean {
  const { root } = file.frontmatter;
  return (
    root.entries.has("initialPrompt") ||
    (settings.agent !== undefined && settings.agent === stringOf(valueAt(root, "name"))) ||
    tools.some(({ name, specifier }) => name === "Agent" && specifier !== "")
  );
}

/** An agent's `tools`, and which of them Claude Code hands to it. */
export interface Grant {
  readonly listed: readonly Tool[];
  readonly resolved: readonly Tool[];
  /** Known tools that are kept from subagents. */
  readonly withheld: readonly Tool[];
  /** Tools that `memory` adds. */
  readonly added: readonly string[];
  /** Tools are listed and none resolves, so the agent refuses to start. */
  readonly isRefused: boolean;
}

export function resolveTools(file: FrontmatterText, settings: PlainObject, additional: readonly string[] = []): Grant {
  const { root } = file.frontmatter;
  const listed = readTools(file, "tools", additional);
  const isPlanning = stringOf(valueAt(root, "permissionMode")) === "plan";
  const isWithheld = ({ name }: Tool): boolean =>
    MAIN_SESSION_TOOLS.includes(name) && !additional.includes(name) && !(name === PLAN_TOOL && isPlanning);
  const withheld = isMainAgent(file, listed, settings) ? [] : listed.filter(isWithheld);
  const kept = new Set(withheld);
  const resolved = listed.filter((tool) => ["known", "mcp", "all"].includes(tool.status) && !kept.has(tool));
  const added = ["user", "project", "local"].includes(stringOf(valueAt(root, "memory")) ?? "") ? MEMORY_TOOLS : [];
  return { listed, resolved, withheld, added, isRefused: listed.length > 0 && resolved.length + added.length === 0 };
}

export function isSubagentTool(name: string | undefined): boolean {
  return name !== undefined && !MAIN_SESSION_TOOLS.includes(name);
}

/** The key by which a kind of definition takes tools away. */
export function denyKeyOf(kind: string): string {
  return kind === "agent" ? "disallowedTools" : "disallowed-tools";
}

export type GrantedTools = { readonly allExcept: readonly string[] } | { readonly only: readonly string[] };

/** The tools that an agent ends up with. Absent when it refuses to start. */
export function toolsGranted(file: FrontmatterText, settings: PlainObject): GrantedTools | undefined {
  const { resolved, added, isRefused } = resolveTools(file, settings);
  if (isRefused) return undefined;
  const denied = new Set(
    readTools(file, "disallowedTools")
      .filter(({ status }) => status === "known" || status === "mcp")
      .map(({ name }) => name),
  );
  if (!file.frontmatter.root.entries.has("tools") || resolved.some(({ status }) => status === "all"))
    return { allExcept: [...denied] };
  const names = new Set([...resolved.map(({ name }) => name), ...(settings.autoMemoryEnabled === false ? [] : added)]);
  return { only: [...names].filter((name) => !denied.has(name)) };
}
