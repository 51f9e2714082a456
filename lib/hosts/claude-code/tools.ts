// Which tools a definition gets, as of Claude Code 2.1.358.
import type { Mapping } from "../../../parsers/tree.js";
import type { FrontmatterText } from "../../document/files.js";
import { scalarOf, stringOf, valueAt } from "../../document/values.js";
import { wordsOf, type Word } from "../../document/words.js";
import type { GrantedTools } from "../../model/definition.js";
import type { Source } from "../../model/host.js";
import type { Team } from "../../model/team.js";
import { derive } from "../../project/cache.js";
import { manifestPath } from "./discovery/plugins.js";
import { readJson, type DefinitionFile } from "./files.js";
import { agentId, agentName } from "./identity.js";
import { isMemoryScope } from "./keys.js";
import { findFlaw } from "./permissions/flaws.js";
import { fullToolName } from "./permissions/mcp.js";
import { parseRule } from "./permissions/rule.js";
import { denyRules, findSwitchedOff, isSessionAgent, settingsFor } from "./settings.js";
import {
  currentToolName,
  FOREGROUND_TOOLS,
  identifyTool,
  MAIN_SESSION_TOOLS,
  PLAN_TOOL,
  type ToolIdentity,
} from "./tool-names.js";

const MEMORY_TOOLS = ["Read", "Write", "Edit"];

/** One name in a list of tools. */
export interface Tool extends Word, ToolIdentity {
  /** Without its specifier, and under its current name. */
  readonly name: string;
  /** The parenthesis in `Bash(git:*)`, or empty. */
  readonly specifier: string;
  /** A space stands before the specifier. Claude Code splits there, and so reads the whole tool. */
  readonly isDetached: boolean;
}

/** Makes one word of `Bash` and `(git log *)`, as its author meant it. */
function joinSpecifiers(source: string, words: readonly Word[]): Word[] {
  const joined: Word[] = [];
  for (const word of words) {
    const name = joined.at(-1);
    if (name && word.text.startsWith("(") && !name.text.includes("(")) {
      const gap = word.isExact ? source.slice(name.range[1], word.range[0]) : " ";
      // An escape hides the gap, so there it is enough that both are in one string.
      if (/^[ \t]+$/u.test(gap) && (word.isExact || word.range[0] <= name.range[0])) {
        const range = word.isExact ? ([name.range[0], word.range[1]] as const) : word.range;
        joined[joined.length - 1] = { text: name.text + gap + word.text, range, isExact: word.isExact };
        continue;
      }
    }
    joined.push(word);
  }
  return joined;
}

function toTool({ text, range, isExact }: Word, team: Team): Tool {
  const parenthesis = text.indexOf("(");
  const written = parenthesis > 0 ? text.slice(0, parenthesis).trimEnd() : text;
  const { status, meant } = identifyTool(written, team.tools);
  const [name, specifier] = [currentToolName(written), text.slice(written.length)];
  return { text, range, isExact, name, specifier, isDetached: parenthesis > written.length, status, meant };
}

export function readTools(file: FrontmatterText & Pick<Source, "team">, key: string): Tool[] {
  const words = wordsOf(file.text, valueAt(file.frontmatter.root, key));
  return joinSpecifiers(file.text, words).map((word) => toTool(word, file.team));
}

export function isRealTool({ status }: ToolIdentity): boolean {
  return status === "known" || status === "mcp";
}

/** Whether a specifier reads as a limit. That of `Bash(*)` does not. */
export function isLimit(specifier: string): boolean {
  return !/^(?:\s*\(\*{0,2}\))?$/u.test(specifier);
}

export function isNarrowed(tool: Tool): boolean {
  return isRealTool(tool) && isLimit(tool.specifier);
}

/** For a name in `tools`, where the one specifier that can count is a main agent's `Agent(x)`. */
export function hasIgnoredSpecifier(tool: Tool): boolean {
  return (tool.name !== "Agent" || tool.isDetached) && isNarrowed(tool);
}

/** A plugin's own settings may make one of its agents the session, by its full name or its bare one. */
function isPluginsSessionAgent(file: DefinitionFile): boolean {
  const { plugin, path, root, frontmatter } = file;
  if (!plugin) return false;
  const names = [agentId(file, frontmatter.root), agentName(path, frontmatter.root)];
  const settings = [
    readJson(`${root}/settings.json`).content,
    valueAt(readJson(manifestPath(root)).content, "settings"),
  ];
  return settings.some((one) => names.includes(stringOf(valueAt(one, "agent")) ?? ""));
}

/** Whether the agent shows signs of being run as the main session, which has tools that no subagent gets. */
export function isMainAgent(file: DefinitionFile): boolean {
  const { root } = file.frontmatter;
  return (
    root.entries.has("initialPrompt") ||
    isSessionAgent(root, settingsFor(file)) ||
    isPluginsSessionAgent(file) ||
    readTools(file, "tools").some(({ name, specifier }) => name === "Agent" && specifier !== "")
  );
}

/** An agent's `tools`, and which of them Claude Code hands to it. */
export interface Grant {
  readonly listed: readonly Tool[];
  readonly resolved: readonly Tool[];
  /** Known tools that are kept from subagents, or from one in the background. */
  readonly withheld: readonly Tool[];
  /** Tools that `memory` adds. */
  readonly added: readonly string[];
  /** Tools are listed and none resolves, so the agent refuses to start. */
  readonly isRefused: boolean;
}

export const resolveTools = derive((file: DefinitionFile): Grant => {
  const { root } = file.frontmatter;
  const listed = readTools(file, "tools");
  const isPlanning = stringOf(valueAt(root, "permissionMode")) === "plan";
  const isInBackground = String(scalarOf(valueAt(root, "background"))) === "true";
  const isWithheld = ({ name }: Tool): boolean =>
    (MAIN_SESSION_TOOLS.includes(name) || (isInBackground && FOREGROUND_TOOLS.includes(name))) &&
    !file.team.tools.includes(name) &&
    !(name === PLAN_TOOL && isPlanning);
  const withheld = listed.some(isWithheld) && !isMainAgent(file) ? listed.filter(isWithheld) : [];
  const resolved = listed.filter(
    (tool) => (isRealTool(tool) || tool.status === "all") && !(withheld.length > 0 && isWithheld(tool)),
  );
  const memory = root.entries.get("memory");
  const added = memory && isMemoryScope(memory) && !findSwitchedOff(file, memory) ? MEMORY_TOOLS : [];
  return { listed, resolved, withheld, added, isRefused: listed.length > 0 && resolved.length + added.length === 0 };
});

/** A wildcard in an MCP server's name, which works only for denying. */
export const SERVER_GLOB = /^mcp__(?:(?!__).)*\*/u;

/** A wildcard in a part of an MCP tool's name, which in `tools` grants nothing. */
export function isToolGlob(name: string): boolean {
  const [prefix, , ...rest] = name.split("__");
  const tool = rest.join("__");
  return prefix === "mcp" && tool !== "*" && tool.includes("*");
}

/** An MCP tool also goes with its server, and with all servers. */
export function isDeniedBy(denied: ReadonlySet<string>, name: string): boolean {
  if (denied.has(name)) return true;
  const server = name.split("__", 2).join("__");
  return name.startsWith("mcp__") && ["mcp__*", server, `${server}__*`].some((rule) => denied.has(rule));
}

const wholeDenialsIn = derive((settings: Mapping) => {
  const rules = denyRules(settings).map(parseRule);
  return rules.filter((rule) => rule.specifier === undefined && !findFlaw(rule, { list: "deny" }));
});

/** The tools that `permissions.deny` names without a limit, and so takes from every definition. */
export function toolsDeniedBySettings(file: DefinitionFile): Set<string> {
  const settings = settingsFor(file);
  const names = settings ? wholeDenialsIn(settings).map(({ tool }) => tool) : [];
  return new Set(names.filter((tool) => isRealTool(identifyTool(tool, file.team.tools))));
}

/** The tools that an agent ends up with. Absent when it refuses to start. */
export function toolsGranted(file: DefinitionFile): GrantedTools | undefined {
  const { resolved, added, isRefused } = resolveTools(file);
  if (isRefused) return undefined;
  const missesOwnServer = (name: string): boolean => fullToolName(file.plugin, name) !== undefined;
  const inFile = readTools(file, "disallowedTools").filter((tool) => isRealTool(tool) && !missesOwnServer(tool.name));
  const denied = new Set([...inFile.map(({ name }) => name), ...toolsDeniedBySettings(file)]);
  if (!file.frontmatter.root.entries.has("tools") || resolved.some(({ status }) => status === "all")) {
    return { allExcept: [...denied] };
  }
  const names = new Set([...resolved.map(({ name }) => name), ...added]);
  const grantsNothing = (name: string): boolean => SERVER_GLOB.test(name) || isToolGlob(name) || missesOwnServer(name);
  return { only: [...names].filter((name) => !isDeniedBy(denied, name) && !grantsNothing(name)) };
}
