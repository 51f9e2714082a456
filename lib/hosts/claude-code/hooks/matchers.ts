// How a hook's `matcher` is compared, as of Claude Code 2.1.358.
import { nearMiss } from "../../../document/near-miss.js";
import { listNames } from "../../../document/text.js";
import { identifyTool, isPartOfToolName } from "../tool-names.js";
import type { HookEvent } from "./events.js";

const OF_NAMES = ["wrongCaseMatcher", "misspeltMatcher", "wholeServer", "removedToolMatcher"] as const;
const OF_PATTERNS = ["permissionRule", "invalidPattern", "expressionMatcher"] as const;
export const DEAD_MATCHERS = [...OF_NAMES, ...OF_PATTERNS, "spacedNames", "pluginServer"] as const;
export const MATCHER_FAULTS = [...DEAD_MATCHERS, "matchesAll", "unknownSource"] as const;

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
    if (status === "mcp" && !name.split("__")[2]) {
      return { type: "wholeServer", name, meant: `${name.replace(/__$/u, "")}__.*`, isReplaceable: canBePattern };
    }
    if (name.includes(" ") && meant === undefined) {
      return { type: "spacedNames", name, meant: name.replace(/ +/gu, "|"), isReplaceable: true };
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

function findPatternFaults(matcher: string): MatcherFault[] {
  try {
    new RegExp(matcher);
    return [];
  } catch {
    return [{ type: "invalidPattern", name: matcher }];
  }
}

/** The parts of a tool event's matcher that can match no tool, in order. */
function findToolMatcherFaults(matcher: string): MatcherFault[] {
  const names = exactNamesIn(matcher);
  if (names) return findNameFaults(matcher, names);
  // Two bars leave an empty alternative, which matches any name.
  if (/^\w+ *==/u.test(matcher)) {
    const isOpen = matcher.includes("||") && findPatternFaults(matcher).length === 0;
    return [{ type: isOpen ? "matchesAll" : "expressionMatcher", name: matcher }];
  }
  const rules = [...matcher.matchAll(TOOL_WITH_PARENTHESIS)]
    .filter(([, tool = "", inside = ""]) => identifyTool(tool).status === "known" && !canMatchTool(tool, inside))
    .map(([name, meant]): MatcherFault => ({ type: "permissionRule", name, meant }));
  return rules.length > 0 ? rules : findPatternFaults(matcher);
}

type FullServerName = (server: string) => string | undefined;

function findPluginServers(matcher: string, fullNameOf: FullServerName): MatcherFault[] {
  const names = exactNamesIn(matcher) ?? matcher.split(/[|()^]/u);
  return names.flatMap((name): MatcherFault | [] => {
    const [prefix, server = "", ...rest] = name.split("__");
    const fullName = prefix === "mcp" && rest.length > 0 ? fullNameOf(server) : undefined;
    // Beside the full name, the short one is for a user who adds the server by hand.
    if (fullName === undefined || matcher.includes(fullName)) return [];
    return { type: "pluginServer", name, meant: [prefix, fullName, ...rest].join("__"), isReplaceable: true };
  });
}

function findSourceFaults(names: readonly string[], sources: readonly string[]): MatcherFault[] {
  return names
    .filter((name) => !sources.includes(name))
    .map((name) => ({ type: "unknownSource", name, meant: listNames([nearMiss(name, sources) ?? sources].flat()) }));
}

export function findMatcherFaults(matcher: string, event: HookEvent, fullNameOf: FullServerName): MatcherFault[] {
  if (event.matches === "tool") {
    const faults = findToolMatcherFaults(matcher);
    return faults.length > 0 ? faults : findPluginServers(matcher, fullNameOf);
  }
  const names = exactNamesIn(matcher);
  return names && event.sources ? findSourceFaults(names, event.sources) : findPatternFaults(matcher);
}
