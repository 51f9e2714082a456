// The names in a definition's lists that are no tool's, and the edits that put a tool's name in their place.
import type { Entry } from "../../../parsers/tree.js";
import type { Edit } from "../../document/edits.js";
import type { Word } from "../../document/words.js";
import type { Loss } from "../../model/fault.js";
import type { ToolList, UnknownTool } from "../../model/nodes.js";
import type { DefinitionFile } from "./files.js";
import { soundEntry } from "./frontmatter/corruption.js";
import { currentToolName, FOREGROUND_TOOLS, identifyTool, PLAN_TOOL } from "./tool-names.js";
import {
  hasIgnoredSpecifier,
  isDeniedBy,
  isLimit,
  isNarrowed,
  isRealTool,
  readTools,
  resolveTools,
  toolsGranted,
  type Tool,
} from "./tools.js";

export function allowListOf(file: DefinitionFile): Entry | undefined {
  return soundEntry(file, file.kind === "agent" ? "tools" : "allowed-tools");
}

export function denyListsOf(file: DefinitionFile): Entry[] {
  const keys = file.kind === "agent" ? ["disallowedTools"] : ["disallowed-tools", "disallowedTools"];
  return keys.flatMap((key) => soundEntry(file, key) ?? []);
}

/** Writes the tool that was meant, and keeps any specifier. Absent where that would then count for the whole tool. */
export function renameTool(
  { kind }: DefinitionFile,
  { meant, range, specifier, isExact, isDetached }: Tool,
): Edit | undefined {
  const losesLimit = isLimit(specifier) && (isDetached || (kind === "agent" && meant !== "Agent"));
  if (meant === undefined || !isExact || losesLimit) return undefined;
  return { range: [range[0], range[1] - specifier.length], text: meant };
}

/** The same in a deny list. An agent needs one of the tools that are `left` to start. */
export function renameDenied(file: DefinitionFile, tool: Tool, left: ReadonlySet<string>): Edit | undefined {
  const denied = new Set([currentToolName(tool.meant ?? "")]);
  const takesLastTool = left.size > 0 && [...left].every((name) => isDeniedBy(denied, name));
  return takesLastTool || (file.kind === "agent" && isLimit(tool.specifier)) ? undefined : renameTool(file, tool);
}

/** The names in an agent's `tools` that its deny list leaves it. */
export function toolsLeft(file: DefinitionFile, denied: readonly Tool[]): Set<string> {
  if (file.kind !== "agent" || denied.every(isRealTool)) return new Set();
  const granted = toolsGranted(file);
  return new Set(granted && "only" in granted ? granted.only : []);
}

function readList(file: DefinitionFile, { key }: Entry, denies: boolean): ToolList[] {
  const grant = file.kind === "agent" && !denies ? resolveTools(file) : undefined;
  // An agent that has no tool at all has one finding for the whole list.
  if (grant?.isRefused) return [];
  const tools = grant?.listed ?? readTools(file, key);
  // A deny list takes globs, and a slip of case in one is a lost limit.
  const unknown = tools.filter(
    (tool) =>
      !isRealTool(tool) &&
      tool.status !== "all" &&
      !(denies && (tool.status === "wrongCase" || tool.name.includes("*"))),
  );
  const withheld = (grant?.withheld ?? [])
    .filter(({ name }) => !FOREGROUND_TOOLS.includes(name))
    .map((tool) => ({ ...tool, text: tool.name, needs: tool.name === PLAN_TOOL ? "permissionMode: plan" : undefined }));
  if (unknown.length + withheld.length === 0) return [];

  const limits = grant ? hasIgnoredSpecifier : isNarrowed;
  const wholeNames = new Set(tools.filter((tool) => !limits(tool)).map(({ name }) => name));
  const left = denies ? toolsLeft(file, tools) : undefined;
  const toolByWord = new Map<Word, Tool>(unknown.map((tool) => [{ ...tool, text: tool.name }, tool]));

  function explain(name: string): UnknownTool {
    const { status, meant } = identifyTool(name);
    // A removed tool's successor does more than it did, so to deny that would take away too much.
    const isNeeded =
      meant !== undefined && !wholeNames.has(currentToolName(meant)) && !(denies && status === "removed");
    return { meant: isNeeded ? [meant] : [], advice: "Remove it." };
  }
  function replace(word: Word): Edit | undefined {
    const tool = toolByWord.get(word);
    return tool && (left ? renameDenied(file, tool, left) : renameTool(file, tool));
  }
  const loss: Loss = { effect: "inert", does: denies ? "takes nothing away" : "drops the name" };
  return [{ type: "ToolList", names: [...toolByWord.keys()], withheld, explain, loss, replace }];
}

export function readToolLists(file: DefinitionFile): ToolList[] {
  const allowed = allowListOf(file);
  const denied = denyListsOf(file).flatMap((list) => readList(file, list, true));
  return allowed ? [...denied, ...readList(file, allowed, false)] : denied;
}
