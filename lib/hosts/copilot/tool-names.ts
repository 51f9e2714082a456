// The tools of Copilot CLI 1.0.102 and VS Code 1.148. Extensions and servers add more, so an unknown name is no fault.
import { nearMiss } from "../../document/near-miss.js";
import type { Reader } from "../../model/host.js";
import type { UnknownTool } from "../../model/nodes.js";
import { BOTH_READERS, CLI, VSCODE } from "./readers.js";

/** For each set: the other names that the CLI takes in any letter case, and the members that VS Code has. */
const SETS = Object.entries({
  read: {
    cli: "view NotebookRead readFile",
    vscode:
      "readFile problems viewImage getNotebookSummary readNotebookCellOutput terminalLastCommand terminalSelection getTaskOutput",
  },
  edit: {
    cli: "Write MultiEdit NotebookEdit create editFiles createFile createDirectory apply_patch",
    vscode: "editFiles createFile createDirectory createJupyterNotebook editNotebook rename",
  },
  search: {
    cli: "Grep Glob codebase textSearch fileSearch rg",
    vscode: "codebase textSearch fileSearch listDirectory usages changes searchResults searchSubagent",
  },
  execute: {
    cli: "shell Bash runCommands runInTerminal",
    vscode: "runInTerminal getTerminalOutput runTask createAndRunTask runNotebookCell testFailure",
  },
  agent: { cli: "Task custom-agent runSubagent", vscode: "runSubagent" },
  todo: { cli: "TodoWrite todos", vscode: "" },
  web: { cli: "WebFetch WebSearch web_fetch web_search fetch", vscode: "fetch githubRepo" },
});

const SET_BY_CLI_NAME = new Map(
  SETS.flatMap(([set, { cli }]) => [set, ...cli.toLowerCase().split(" ")].map((name) => [name, set] as const)),
);

/** `set/member` by member. */
const MEMBERS = new Map(
  SETS.flatMap(([set, { vscode }]) => (vscode.match(/\w+/gu) ?? []).map((name) => [name, `${set}/${name}`] as const)),
);

/** Old names for several tools each. */
export const SPLIT_TOOLS = new Map([
  [
    "runCommands",
    ["execute/runInTerminal", "execute/getTerminalOutput", "read/terminalLastCommand", "read/terminalSelection"],
  ],
  ["runTasks", ["execute/runTask", "execute/createAndRunTask", "read/getTaskOutput"]],
  ["runNotebooks", ["execute/runNotebookCell", "read/getNotebookSummary", "read/readNotebookCellOutput"]],
  ["new", ["vscode/newWorkspace", "vscode/getProjectSetupInfo", "vscode/installExtension", "vscode/runCommand"]],
]);

export const RENAMED_TOOLS = new Map([
  ...MEMBERS,
  ["search/readFile", "read/readFile"],
  ["todos", "todo"],
  ["shell", "execute"],
  ["custom-agent", "agent"],
]);

const CURRENT_NAMES = [...SETS.map(([set]) => set), "vscode", ...MEMBERS.values()];
const VSCODE_NAMES = new Set([...CURRENT_NAMES, ...RENAMED_TOOLS.keys(), ...SPLIT_TOOLS.keys()]);
/** `new` is one slip from too many words. */
const LIKELY_MEANT = [...VSCODE_NAMES].filter((name) => name !== "new");
/** A widely used extension has a tool of this name. */
const EXTENSION_TOOL = "websearch";

/** The set from which the CLI grants something for a name. It ignores what precedes a `/`. */
export function cliSetOf(name: string): string | undefined {
  return SET_BY_CLI_NAME.get(name.slice(name.lastIndexOf("/") + 1).toLowerCase());
}

/** The shell or the editor, where the CLI grants it for what reads as another's tool. */
export function findHiddenGrant(name: string): string | undefined {
  const set = cliSetOf(name);
  const [owner = "", member] = name.split("/");
  const isHidden = member !== undefined && cliSetOf(owner) !== set && (set === "execute" || set === "edit");
  return isHidden ? set : undefined;
}

function isKnown(name: string): boolean {
  return VSCODE_NAMES.has(name) || SET_BY_CLI_NAME.has(name.toLowerCase());
}

interface Dropped extends UnknownTool {
  readonly by: readonly Reader[];
}

function droppedBy(by: readonly Reader[], meant: readonly string[], advice = ""): Dropped {
  return { by, meant, advice };
}

/** The readers that are sure to get no tool for a name. */
export function findDropped(name: string): Dropped | undefined {
  const set = cliSetOf(name);
  if (VSCODE_NAMES.has(name)) {
    const isInCli = set !== undefined || name === "web/githubRepo";
    return isInCli ? undefined : droppedBy([CLI], [], "Only VS Code has it. Remove it, or `target`.");
  }
  if (name === EXTENSION_TOOL) return undefined;
  const member = [...MEMBERS].find(([one]) => one.toLowerCase() === name.toLowerCase())?.[1];
  if (set && !name.includes("/")) return droppedBy([VSCODE], [member ?? set]);
  if (name.toLowerCase() === "all") return droppedBy(BOTH_READERS, [], "Remove `tools` to grant all.");
  if (/^\w+ ?\(/u.test(name) && isKnown(name.split(/[ (]/u, 1)[0] ?? "")) {
    return droppedBy(BOTH_READERS, [], "A tool cannot be narrowed here: list its set, or remove it.");
  }
  const parts = name.split(/[\s,]+/u);
  if (parts.length > 1 && parts.every(isKnown)) return droppedBy(BOTH_READERS, parts);
  const [prefix, server, tool = "*"] = name.split("__");
  if (prefix === "mcp" && server) return droppedBy(BOTH_READERS, [`${server}/${tool}`]);
  const near = nearMiss(name, LIKELY_MEANT);
  return near === undefined ? undefined : droppedBy(set ? [VSCODE] : BOTH_READERS, [RENAMED_TOOLS.get(near) ?? near]);
}
