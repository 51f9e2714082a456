// The keys, tools and models of Gemini CLI 0.72.0.
import {
  anything,
  boolean,
  listOf,
  nonEmptyString,
  notDate,
  number,
  objectOf,
  oneOf,
  positiveInteger,
  recordOf,
  string,
  stringWhere,
  type Shape,
} from "../../document/shape.js";

export const BUILT_IN_AGENTS = ["generalist", "codebase_investigator", "cli_help"];

/** The only words that a prompt may write as `${word}`. */
export const PLACEHOLDERS = ["query", "today", "activeModel", "cliVersion"];

/** Keys that have one right spelling. `mcpServers` is not one of them: to rename it starts programs. */
export const RENAMED_KEYS = new Map([
  ["maxTurns", "max_turns"],
  ["displayName", "display_name"],
]);

export const RENAMED_TOOLS = new Map([["search_file_content", "grep_search"]]);

/** Valid, and never given to a subagent. */
export const WITHHELD_TOOLS = ["invoke_agent", "update_topic"];

/** By the names that Claude Code has for them. */
export const TOOLS_BY_OTHER_NAME = new Map([
  ["read", "read_file"],
  ["write", "write_file"],
  ["edit", "replace"],
  ["multiedit", "replace"],
  ["grep", "grep_search"],
  ["ls", "list_directory"],
  ["bash", "run_shell_command"],
  ["shell", "run_shell_command"],
  ["websearch", "google_web_search"],
  ["todowrite", "write_todos"],
  ["askuserquestion", "ask_user"],
  ["skill", "activate_skill"],
]);

export const TOOLS = [
  ...new Set(TOOLS_BY_OTHER_NAME.values()),
  ...WITHHELD_TOOLS,
  ...["glob", "web_fetch", "read_many_files", "enter_plan_mode", "exit_plan_mode", "get_internal_docs"],
  ...["read_mcp_resource", "list_mcp_resources", "complete_task"],
  ...["create_task", "update_task", "get_task", "list_tasks", "add_dependency", "visualize"].map(
    (name) => `tracker_${name}`,
  ),
];

/** Every tool, a discovered one, or those of MCP servers. A server's name holds no `_`. */
const TOOL_PATTERN = /^(?:\*$|discovered_tool_|mcp_(?:\*|[A-Za-z\d.:-]+_(?:\*|(?!_+$)[\w.:-]+))$)/u;

export function isTool(name: string): boolean {
  return TOOLS.includes(name) || RENAMED_TOOLS.has(name) || TOOL_PATTERN.test(name);
}

export const TOOL = stringWhere("a tool's name", isTool);

const text = notDate(string);
const name = notDate(
  stringWhere("made of lowercase letters, digits, `-` and `_`", (word) => /^[a-z0-9_-]+$/u.test(word)),
);

const SERVER = objectOf(
  {
    command: text,
    args: listOf(text),
    env: recordOf(text),
    cwd: text,
    url: text,
    http_url: text,
    headers: recordOf(text),
    tcp: text,
    type: oneOf(["sse", "http"]),
    timeout: number,
    trust: boolean,
    description: text,
    include_tools: listOf(text),
    exclude_tools: listOf(text),
    auth: recordOf(anything),
  },
  { isOpen: true },
);

export const LOCAL_AGENT = objectOf(
  {
    name,
    description: notDate(nonEmptyString),
    kind: oneOf(["local", "remote"]),
    display_name: text,
    model: text,
    tools: listOf(TOOL),
    temperature: number,
    max_turns: positiveInteger,
    timeout_mins: positiveInteger,
    mcp_servers: recordOf(SERVER),
  },
  { required: ["name", "description"] },
);

/** `card` is the key that says where the agent is. */
export function remoteAgent(card: string): Shape {
  return objectOf(
    { name, description: text, kind: oneOf(["remote"]), display_name: text, auth: recordOf(anything), [card]: text },
    { required: ["name", card] },
  );
}

export const ALIASES = ["pro", "flash", "flash-lite"] as const;

/** They leave the choice to the session, or to a router. */
export const UNCHOSEN = /^(?:inherit|auto|auto-gemini-[\d.]+)$/u;

export const MODEL_ID = /^(?:gemini|gemma)-[a-z\d][a-z\d.-]*$/u;

/** Names in place of which the API is asked for another model. */
export const REDIRECTS = new Map([
  ["gemini-3-pro-preview", "gemini-3.1-pro-preview"],
  ["gemini-3.5-flash", "gemini-3.8-flash"],
  ["gemini-3-flash", "gemini-3.8-flash"],
  ["gemini-3.1-flash-lite", "gemini-3.5-flash-lite"],
  ["none", "gemini-3.5-flash-lite"],
]);
