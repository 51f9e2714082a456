// How a hook's `matcher` is compared, as of Claude Code 2.1.358.
import { identifyTool, isPartOfToolName } from "../tool-names.js";

const OF_NAMES = ["wrongCaseMatcher", "misspeltMatcher", "wholeServer", "removedToolMatcher"] as const;
export const MATCHER_FAULTS = [...OF_NAMES, "permissionRule", "invalidPattern"] as const;

export interface MatcherFault {
  readonly type: (typeof MATCHER_FAULTS)[number];
  /** The part of the matcher that is wrong. */
  readonly name: string;
  readonly meant?: string;
  /** Writing `meant` for `name` mends it, and leaves the rest of the matcher as it was. */
  readonly isReplaceable?: boolean;
}

/** Any other matcher is a regular expression. */
const EXACT_NAMES = /^[\w\- ,|]*$/u;
const TOOL_WITH_PARENTHESIS = /(?<=^|[|, ])(\w+)\(([^()]*)\)(?=$|[|, ])/gu;
const PATTERN_SYNTAX = /^(?:$|[?$[\\]|\.[*+]?\w*$)/u;

export function matchesEverything(matcher: string): boolean {
  return ["", "*", ".*"].includes(matcher);
}

/** The names of a matcher that lists them, in order. Absent for a regular expression. */
export function exactNamesIn(matcher: string): string[] | undefined {
  if (!EXACT_NAMES.test(matcher)) return undefined;
  return matcher
    .split(/[|,]/u)
    .map((name) => name.trim())
    .filter(Boolean);
}

function findNameFaults(matcher: string, names: readonly string[]): MatcherFault[] {
  const listed = new Set(names);
  // A removed tool is harmless beside a live one, and a name that is like none of ours may be a newer tool.
  if (names.length > 0 && names.every((name) => identifyTool(name).status === "removed")) {
    return [{ type: "removedToolMatcher", name: matcher }];
  }
  // In a pattern, these are no longer separators.
  const canBePattern = !/[, ]/u.test(matcher);
  return names.flatMap((name): MatcherFault | [] => {
    const { status, meant } = identifyTool(name);
    if (status === "mcp" && name.split("__").length < 3) {
      return { type: "wholeServer", name, meant: `${name}__.*`, isReplaceable: canBePattern };
    }
    if (status === "removed" || meant === undefined || listed.has(meant)) return [];
    return { type: status === "wrongCase" ? "wrongCaseMatcher" : "misspeltMatcher", name, meant, isReplaceable: true };
  });
}

/** Tells `Task(Create|Update)` and `Bash(.*)` from `Bash(git *)`. Running a file's pattern could take for ever. */
function canMatchTool(tool: string, parenthesis: string): boolean {
  return parenthesis.split("|").some((branch) => {
    const letters = /^[a-z]+/iu.exec(branch)?.[0];
    return letters === undefined ? PATTERN_SYNTAX.test(branch) : isPartOfToolName(tool + letters);
  });
}

export function findPatternFaults(matcher: string): MatcherFault[] {
  try {
    new RegExp(matcher);
    return [];
  } catch {
    return [{ type: "invalidPattern", name: matcher }];
  }
}

/** The parts of a tool event's matcher that can match no tool, in order. */
export function findToolMatcherFaults(matcher: string): MatcherFault[] {
  const names = exactNamesIn(matcher);
  if (names) return findNameFaults(matcher, names);
  const rules = [...matcher.matchAll(TOOL_WITH_PARENTHESIS)]
    .filter(([, tool = "", inside = ""]) => identifyTool(tool).status === "known" && !canMatchTool(tool, inside))
    .map(([name, meant]): MatcherFault => ({ type: "permissionRule", name, meant }));
  return rules.length > 0 ? rules : findPatternFaults(matcher);
}
