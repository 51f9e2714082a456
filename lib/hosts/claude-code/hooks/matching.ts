// How a hook's `matcher` is compared, as of Claude Code 2.1.358.
import { nearMiss } from "../../../document/near-miss.js";
import { listNames } from "../../../document/text.js";
import type { EventFacts } from "../../../model/hooks.js";
import { identifyTool } from "../tool-names.js";
import { alternativesIn, canFollowTool, needsForeignCharacter, type Alternative } from "./patterns.js";

type OfName = "wrongCaseMatcher" | "misspeltMatcher" | "wholeServer" | "removedToolMatcher" | "spacedNames";
type OfPattern = "permissionRule" | "invalidPattern" | "expressionMatcher" | "listInPattern" | "notAToolName";

export interface MatcherFault {
  readonly id: OfName | OfPattern | "pluginServer" | "matchesAll" | "unknownSource";
  /** The part of the matcher that is wrong. */
  readonly name: string;
  readonly meant?: string;
  /** Writing `meant` for `name` mends it, and leaves the rest of the matcher as it was. */
  readonly isReplaceable?: boolean;
}

/** Any other matcher is a regular expression. */
const EXACT_NAMES = /^[\w\- ,|]*$/u;
const TOOL_WITH_PARENTHESIS = /(?<=^|[|, ])(\w+)\(([^()]*)\)(?=$|[|, ])/gu;
const TOOL_WITH_SPECIFIER = /^(\w+)(?::\*(.*)|[: ]|\\[(s])/su;
/** As other programs name a server's tool. Without the tool, or with more words, it is not known where they part. */
const ONE_UNDERSCORE = /^mcp_(?!_)(?:([a-z\d-]+)__?([a-z\d-]+)$)?/iu;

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

/** The parts of a matcher among which its faults lie, in order. With sound ones too, `Edi` is not found in `Edit`. */
export function partsOf(matcher: string, faults: readonly MatcherFault[]): string[] {
  const faulty = faults.map(({ name }) => name);
  const parts = exactNamesIn(matcher) ?? alternativesIn(matcher).map(({ text }) => text);
  const listed = new Set(parts);
  return faulty.every((name) => listed.has(name)) ? parts : faulty;
}

function findNameFaults(matcher: string, names: readonly string[]): MatcherFault[] {
  const listed = new Set(names);
  // A removed tool is harmless beside a live one, and a name that is like none of ours may be a newer tool.
  if (names.length > 0 && names.every((name) => identifyTool(name).status === "removed")) {
    return [{ id: "removedToolMatcher", name: matcher }];
  }
  // In a pattern, these are no longer separators.
  const canBePattern = !/[, ]/u.test(matcher);
  return names.flatMap((name): MatcherFault | [] => {
    const { status, meant } = identifyTool(name);
    if (status === "mcp" && !name.split("__")[2]) {
      return { id: "wholeServer", name, meant: `${name.replace(/__$/u, "")}__.*`, isReplaceable: canBePattern };
    }
    const [isOfServer, server, tool] = ONE_UNDERSCORE.exec(name) ?? [];
    if (isOfServer && !name.includes(" ")) {
      const full = `mcp__${server ?? "<server>"}__${tool ?? "<tool>"}`;
      return listed.has(full) ? [] : { id: "misspeltMatcher", name, meant: full, isReplaceable: tool !== undefined };
    }
    if (name.includes(" ") && meant === undefined) {
      return { id: "spacedNames", name, meant: name.replace(/ +/gu, "|"), isReplaceable: true };
    }
    if (status === "removed" || meant === undefined || listed.has(meant)) return [];
    return { id: status === "wrongCase" ? "wrongCaseMatcher" : "misspeltMatcher", name, meant, isReplaceable: true };
  });
}

/** Commas and spaces that separate names in a list, and are plain text once one name is a pattern. */
function findListInPattern(matcher: string): MatcherFault[] {
  const names = matcher.split(/[ ,|]/u).filter(Boolean);
  const isTool = (name: string): boolean =>
    /^[\w.*+^$-]+$/u.test(name) && identifyTool(name.replace(/^\^|\$$/gu, "")).status !== "unknown" && name !== "*";
  const isList = /[ ,]/u.test(matcher) && !/[ ,]\*/u.test(matcher) && names.every(isTool);
  return isList ? [{ id: "listInPattern", name: matcher, meant: names.join("|"), isReplaceable: true }] : [];
}

/** `Bash:git.*` and `Bash\(git.*\)`, unless the tool is also named alone. */
function findSpecifiers(alternatives: readonly Alternative[]): MatcherFault[] {
  const listed = new Set(alternatives.map(({ text }) => text));
  return alternatives.flatMap((alternative): MatcherFault | [] => {
    // `:*` may match nothing, so there the rest decides.
    const [, tool = "", rest = ""] = TOOL_WITH_SPECIFIER.exec(alternative.text) ?? [];
    if (identifyTool(tool).status !== "known" || listed.has(tool)) return [];
    const isDead = needsForeignCharacter(alternative) || (/^\.?\w+$/u.test(rest) && !canFollowTool(tool, rest));
    return isDead ? { id: "permissionRule", name: alternative.text, meant: tool } : [];
  });
}

function findAlternativeFaults(matcher: string): MatcherFault[] {
  const alternatives = alternativesIn(matcher);
  if (alternatives.length === 0) return [];
  const specifiers = findSpecifiers(alternatives);
  if (specifiers.length > 0) return specifiers;
  // Beside a live one, such an alternative may be for another program.
  if (alternatives.every(needsForeignCharacter)) return [{ id: "notAToolName", name: matcher }];

  const words = alternatives.filter(({ text }) => /^[\w-]+$/u.test(text));
  const names = words.map(({ text }) => text);
  const whole = new Set(words.filter(({ isWhole }) => isWhole).map(({ text }) => text));
  if (whole.size === alternatives.length) return findNameFaults(matcher, names);
  // A word without anchors is found inside longer names, so `(write|delete)` is for the tools of servers.
  const namesTools = names.every((name) => identifyTool(name).status !== "unknown");
  return findNameFaults(matcher, names).filter(
    ({ id, name }) => whole.has(name) || (id === "wrongCaseMatcher" && namesTools),
  );
}

function findPatternFaults(matcher: string): MatcherFault[] {
  try {
    new RegExp(matcher);
    return [];
  } catch {
    return [{ id: "invalidPattern", name: matcher }];
  }
}

/** The parts of a tool event's matcher that can match no tool, in order. */
function findToolMatcherFaults(matcher: string): MatcherFault[] {
  const names = exactNamesIn(matcher);
  if (names) return findNameFaults(matcher, names);
  // Two bars leave an empty alternative, which matches any name.
  if (/^\w+ *==/u.test(matcher)) {
    const isOpen = matcher.includes("||") && findPatternFaults(matcher).length === 0;
    return [{ id: isOpen ? "matchesAll" : "expressionMatcher", name: matcher }];
  }
  const rules = [...matcher.matchAll(TOOL_WITH_PARENTHESIS)]
    .filter(([, tool = "", inside = ""]) => identifyTool(tool).status === "known" && !canFollowTool(tool, inside))
    .map(([name, meant]): MatcherFault => ({ id: "permissionRule", name, meant }));
  if (rules.length > 0) return rules;
  const [fault] = [...findPatternFaults(matcher), ...findListInPattern(matcher)];
  return fault ? [fault] : findAlternativeFaults(matcher);
}

type FullServerName = (server: string) => string | undefined;

function findPluginServers(matcher: string, fullNameOf: FullServerName): MatcherFault[] {
  const names = exactNamesIn(matcher) ?? matcher.split(/[|()^]/u);
  return names.flatMap((name): MatcherFault | [] => {
    const [prefix, server = "", ...rest] = name.split("__");
    const fullName = prefix === "mcp" && rest.length > 0 ? fullNameOf(server) : undefined;
    // Beside the full name, the short one is for a user who adds the server by hand.
    if (fullName === undefined || matcher.includes(fullName)) return [];
    return { id: "pluginServer", name, meant: [prefix, fullName, ...rest].join("__"), isReplaceable: true };
  });
}

function findSourceFaults(names: readonly string[], sources: readonly string[]): MatcherFault[] {
  return names
    .filter((name) => !sources.includes(name))
    .map((name) => ({ id: "unknownSource", name, meant: listNames([nearMiss(name, sources) ?? sources].flat()) }));
}

export function findMatcherFaults(matcher: string, event: EventFacts, fullNameOf: FullServerName): MatcherFault[] {
  if (event.matches === "tool") {
    const faults = findToolMatcherFaults(matcher);
    return faults.length > 0 ? faults : findPluginServers(matcher, fullNameOf);
  }
  const names = exactNamesIn(matcher);
  return names && event.sources ? findSourceFaults(names, event.sources) : findPatternFaults(matcher);
}
