import type { Suggestion } from "../shared/check.js";
import { suggestEdit } from "../shared/suggestions.js";
import type { Definition } from "./files.js";
import { currentToolName } from "./tool-names.js";
import { isDeniedBy, isLimit, isRealTool, toolsGranted, type Tool } from "./tools.js";

/** Whether the tool that was meant would come, or go, whole where its author wrote a limit. */
function losesLimit({ kind }: Definition, { meant, specifier, isDetached }: Tool): boolean {
  return isLimit(specifier) && (isDetached || (kind === "agent" && meant !== "Agent"));
}

/** For a name in a deny list. An agent needs one of the tools that are `left` to start. */
export function suggestDeniedTool(file: Definition, tool: Tool, left: ReadonlySet<string>): Suggestion[] {
  const denied = new Set([currentToolName(tool.meant ?? "")]);
  const takesLastTool = left.size > 0 && [...left].every((name) => isDeniedBy(denied, name));
  return takesLastTool || (file.kind === "agent" && isLimit(tool.specifier)) ? [] : suggestMeantTool(file, tool);
}

/** The names in an agent's `tools` that its deny list leaves it. */
export function toolsLeft(file: Definition, denied: readonly Tool[]): Set<string> {
  if (file.kind !== "agent" || denied.every(isRealTool)) return new Set();
  const granted = toolsGranted(file);
  return new Set(granted && "only" in granted ? granted.only : []);
}

/** Offers the tool that was meant in place of a name, and keeps any specifier. */
export function suggestMeantTool(file: Definition, tool: Tool): Suggestion[] {
  const { meant, range, specifier, isExact } = tool;
  if (meant === undefined || !isExact || losesLimit(file, tool)) return [];
  return suggestEdit(meant, { range: [range[0], range[1] - specifier.length], text: meant });
}
