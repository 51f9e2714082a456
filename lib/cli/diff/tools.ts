// Whether one set of tools has something that another lacks.
import { coversTool, type GrantedTools } from "../../model/definition.js";

function deniedIn(tools: GrantedTools): readonly string[] {
  return "only" in tools ? (tools.except ?? []) : tools.allExcept;
}

function has(tools: GrantedTools, name: string): boolean {
  const isIn = (names: readonly string[]): boolean => names.some((wide) => coversTool(wide, name));
  return (!("only" in tools) || isIn(tools.only)) && !isIn(deniedIn(tools));
}

export function hasNewTool(before: GrantedTools | undefined, after: GrantedTools | undefined): boolean {
  if (!before || !after) return before !== after;
  if ("only" in before && !("only" in after)) return true;
  const candidates = [...("only" in after ? after.only : []), ...deniedIn(before)];
  return candidates.some((name) => has(after, name) && !has(before, name));
}
