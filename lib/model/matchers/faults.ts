// The parts of a hook's `matcher` that miss what they name.
import { nearMiss } from "../../document/near-miss.js";
import { listNames } from "../../document/text.js";
import type { EventFacts } from "../hook-dialect.js";
import type { HookSite } from "../hooks.js";
import { SELF_PREFIXED } from "../mcp/dialect.js";
import type { Matching } from "./dialect.js";
import { alternativesIn, canFollowTool, isValidPattern, needsForeignCharacter, type Alternative } from "./patterns.js";

type OfName = "wrongCaseMatcher" | "misspeltMatcher" | "removedToolMatcher" | "spacedNames" | "missedStandIn";
type OfServer = "wholeServer" | "pluginServer";
type OfPattern = "invalidPattern" | "starMatcher" | "listInPattern" | "notAToolName";
type OfOtherSyntax = "permissionRule" | "expressionMatcher" | "matchesAll";

export interface MatcherFault {
  readonly id: OfName | OfServer | OfPattern | OfOtherSyntax | "unknownSource" | "oneSource";
  /** The part of the matcher that is wrong. */
  readonly name: string;
  readonly meant?: string;
  /** Writing `meant` for `name` mends it, and leaves the rest of the matcher as it was. */
  readonly isReplaceable?: boolean;
}

const TOOL_WITH_PARENTHESIS = /(?<=^|[|, ])(\w+)\(([^()]*)\)(?=$|[|, ])/gu;
const TOOL_WITH_SPECIFIER = /^(\w+)(?::\*(.*)|[: ]|\\[(s])/su;
/** As other programs name a server's tool. Without the tool, or with more words, it is not known where they part. */
const ONE_UNDERSCORE = /^mcp_(?!_)(?:([a-z\d-]+)__?([a-z\d-]+)$)?/iu;
const AFTER_MCP = /^mcp_([a-z\d-]+(?=[_.])|\.\*)_?([\w.*-]*)$/iu;
/** The one word of a pattern. Tools that we do not list may start with `read` or `write`, or hold any lower-case word. */
const STEM = /^(?!read\.|write\.)\w+(?=\.\*$)|(?<=^\.\*)[A-Z]\w*(?=(?:\.\*)?$)/u;

/** The names of a matcher that lists them, in order. Absent for a regular expression. */
export function exactNamesIn(matcher: string, { names }: Matching): string[] | undefined {
  if (!names.test(matcher)) return undefined;
  return matcher
    .split(/[|,]/u)
    .map((name) => name.trim())
    .filter(Boolean);
}

function branchesIn(matcher: string): string[] {
  return alternativesIn(matcher).map(({ text }) => text);
}

/** The parts of a matcher among which its faults lie, in order. With sound ones too, `Edi` is not found in `Edit`. */
export function partsOf(matcher: string, faults: readonly MatcherFault[], matching: Matching): string[] {
  const faulty = faults.map(({ name }) => name);
  const parts = exactNamesIn(matcher, matching) ?? branchesIn(matcher);
  const listed = new Set(parts);
  return faulty.every((name) => listed.has(name)) ? parts : faulty;
}

/** Whether some part of a matcher takes in a tool. */
function createCoverage(matcher: string, matching: Matching): (tool: string) => boolean {
  const parts = new Set(exactNamesIn(matcher, matching) ?? branchesIn(matcher));
  const isInexact = (part: string): boolean =>
    part.includes(".*") || (!matching.tools.includes(part) && matching.identify(part).status === "known");
  const stems = [...parts].filter(isInexact).map((part) => part.replaceAll(".*", ""));
  const covered = new Set(matching.tools.filter((tool) => stems.some((stem) => tool.includes(stem))));
  const { aliases = [] } = matching;
  if (aliases.some((alias) => parts.has(alias))) for (const alias of aliases) covered.add(alias);
  return (tool) => parts.has(tool) || covered.has(tool);
}

function findNameFaults(matcher: string, names: readonly string[], matching: Matching): MatcherFault[] {
  const { identify, serverTool } = matching;
  const covers = createCoverage(matcher, matching);
  // A removed tool is harmless beside a live one, and a name that is like none of ours may be a newer tool.
  if (names.length > 0 && names.every((name) => identify(name).status === "removed")) {
    return [{ id: "removedToolMatcher", name: matcher }];
  }
  // In a pattern, these are no longer separators.
  const canBePattern = !/[, ]/u.test(matcher);
  return names.flatMap((name): MatcherFault | [] => {
    const { status, meant } = identify(name);
    if (name.startsWith("mcp__") && status === "mcp" && !name.split("__")[2]) {
      return { id: "wholeServer", name, meant: `${name.replace(/__$/u, "")}__.*`, isReplaceable: canBePattern };
    }
    const [isOfServer, server, tool] = (serverTool[0] === "mcp__" ? ONE_UNDERSCORE.exec(name) : null) ?? [];
    if (isOfServer && !name.includes(" ")) {
      const full = `mcp__${server ?? "<server>"}__${tool ?? "<tool>"}`;
      return covers(full) ? [] : { id: "misspeltMatcher", name, meant: full, isReplaceable: tool !== undefined };
    }
    if (name.includes(" ") && meant === undefined) {
      return { id: "spacedNames", name, meant: name.replace(/ +/gu, "|"), isReplaceable: true };
    }
    if (status === "removed" || meant === undefined || covers(meant)) return [];
    return { id: status === "wrongCase" ? "wrongCaseMatcher" : "misspeltMatcher", name, meant, isReplaceable: true };
  });
}

/** Commas and spaces that separate names in a list, and are plain text once one name is a pattern. */
function findListInPattern(matcher: string, { identify }: Matching): MatcherFault[] {
  const names = matcher.split(/[ ,|]/u).filter(Boolean);
  const isTool = (name: string): boolean =>
    /^[\w.*+^$-]+$/u.test(name) && identify(name.replace(/^\^|\$$/gu, "")).status !== "unknown" && name !== "*";
  const isList = /[ ,]/u.test(matcher) && !/[ ,]\*/u.test(matcher) && names.every(isTool);
  return isList ? [{ id: "listInPattern", name: matcher, meant: names.join("|"), isReplaceable: true }] : [];
}

/** The host's own name for a tool, by whichever program's name it is written. */
function toolNamed(name: string, { identify, isAnchored }: Matching): string | undefined {
  const { status, meant } = identify(name);
  if (status === "known") return name;
  // In lower case and without anchors, it may be part of the name of a server's tool.
  const isWhole = isAnchored === true || /^[A-Z]/u.test(name);
  return isWhole && (status === "foreign" || status === "wrongCase") ? meant : undefined;
}

/** `Bash:git.*` and `Bash\(git.*\)`, unless the tool is also named alone. */
function findSpecifiers(alternatives: readonly Alternative[], matching: Matching): MatcherFault[] {
  const listed = new Set(alternatives.map(({ text }) => text));
  return alternatives.flatMap((alternative): MatcherFault | [] => {
    // `:*` may match nothing, so there the rest decides.
    const [, tool = "", rest = ""] = TOOL_WITH_SPECIFIER.exec(alternative.text) ?? [];
    if (listed.has(tool)) return [];
    const meant = toolNamed(tool, matching);
    if (meant === undefined) return [];
    const isDead =
      needsForeignCharacter(alternative) || (/^\.?\w+$/u.test(rest) && !canFollowTool(tool, rest, matching.tools));
    return isDead ? { id: "permissionRule", name: alternative.text, meant } : [];
  });
}

function findAlternativeFaults(matcher: string, matching: Matching): MatcherFault[] {
  const { identify } = matching;
  const alternatives = alternativesIn(matcher, matching.isAnchored);
  if (alternatives.length === 0) return [];
  const specifiers = findSpecifiers(alternatives, matching);
  if (specifiers.length > 0) return specifiers;
  // Beside a live one, such an alternative may be for another program.
  if (alternatives.every(needsForeignCharacter)) return [{ id: "notAToolName", name: matcher }];

  const words = alternatives.filter(({ text }) => /^[\w-]+$/u.test(text));
  const names = words.map(({ text }) => text);
  // With a capital, it is no part of the name of a server's tool either.
  const isForeign = (name: string): boolean => /^[A-Z]/u.test(name) && identify(name).status === "foreign";
  const whole = new Set(words.filter(({ text, isWhole }) => isWhole || isForeign(text)).map(({ text }) => text));
  if (whole.size === alternatives.length) return findNameFaults(matcher, names, matching);
  // A word without anchors is found inside longer names, so `(write|delete)` is for the tools of servers.
  const namesTools = names.every((name) => identify(name).status !== "unknown");
  return findNameFaults(matcher, names, matching).filter(
    ({ id, name }) => whole.has(name) || (id === "wrongCaseMatcher" && namesTools),
  );
}

function findPatternFaults(matcher: string, { isRust, everything: [meant] }: Matching): MatcherFault[] {
  if (matcher === "*") return [{ id: "starMatcher", name: matcher, meant, isReplaceable: true }];
  return isValidPattern(matcher, isRust) ? [] : [{ id: "invalidPattern", name: matcher }];
}

/** The tools of servers, spelt with two underscores for a host that does not. */
function findForeignServers(matcher: string, { serverTool: [prefix, joint] }: Matching): MatcherFault[] {
  const parts = new Set(prefix === "mcp__" ? [] : branchesIn(matcher));
  return [...parts].flatMap((name): MatcherFault | [] => {
    const [first, server = "", ...rest] = name.split("__");
    if (first !== "mcp" || !name.includes("__")) return [];
    const isOneServer = /^[\w-]+$/u.test(server);
    if (joint === undefined) {
      const meant = prefix + (rest.join("__") || ".*");
      return matcher.includes(prefix) ? [] : { id: "misspeltMatcher", name, meant };
    }
    const meant = isOneServer ? prefix + server + joint + (rest.join("__") || ".*") : `${prefix}.*${joint}.*`;
    return parts.has(meant) ? [] : { id: "misspeltMatcher", name, meant, isReplaceable: isOneServer };
  });
}

/** The server and the tool of `db-drop`, unless that may be part of a longer name. */
function splitAtHyphen(name: string, servers: readonly string[]): string[] {
  const server = servers.find((one) => name.startsWith(`${one}-`));
  if (server === undefined || SELF_PREFIXED.includes(server)) return [];
  return servers.some((one) => one.startsWith(`${server}-`)) ? [] : [server, name.slice(server.length + 1)];
}

/** The server and the tool of `mcp_db_drop`. With a hyphen it may be right for another server, so it takes one of ours. */
function splitAfterMcp(name: string, servers: readonly string[]): string[] {
  const [, server = "", tool = ""] = AFTER_MCP.exec(name) ?? [];
  const isCertain = name.includes("-") ? servers.includes(server) : !servers.some((one) => one.startsWith("mcp_"));
  return isCertain ? [server, tool] : [];
}

/** `db-drop` and `mcp_db_drop`, for a host that spells the tools of servers otherwise. */
function findRespeltServers(matcher: string, { dialect: { matching }, servers = [] }: HookSite): MatcherFault[] {
  const [prefix, joint] = matching.serverTool;
  if (joint === undefined) return [];
  const split = joint === "-" ? splitAfterMcp : splitAtHyphen;
  const parts = new Set(branchesIn(matcher));
  return [...parts].flatMap((name): MatcherFault | [] => {
    const [server = "", tool = ""] = split(name, servers);
    const meant = prefix + server + joint + (tool || ".*");
    return server && !parts.has(meant) ? { id: "misspeltMatcher", name, meant, isReplaceable: true } : [];
  });
}

/** `shell.*` and `.*Bash.*`, where the word is another program's name for a tool and starts no server's. */
function findForeignStems(matcher: string, { dialect: { matching }, servers = [] }: HookSite): MatcherFault[] {
  const covers = createCoverage(matcher, matching);
  return alternativesIn(matcher, matching.isAnchored).flatMap(({ text: name, isWhole }): MatcherFault | [] => {
    const stem = (isWhole ? STEM.exec(name)?.[0] : undefined) ?? "";
    const { status, meant } = matching.identify(stem);
    const isFound = [...matching.tools, ...servers].some((one) => one.startsWith(stem));
    if (isFound || meant === undefined || covers(meant) || (status !== "foreign" && status !== "wrongCase")) return [];
    return { id: "misspeltMatcher", name, meant, isReplaceable: true };
  });
}

function findMissedStandIns(matcher: string, matching: Matching): MatcherFault[] {
  const name = branchesIn(matcher).find((one) => matching.standIns?.has(one));
  const standIn = matching.standIns?.get(name ?? "");
  if (name === undefined || standIn === undefined || createCoverage(matcher, matching)(standIn)) return [];
  return [{ id: "missedStandIn", name, meant: `${name}|${standIn}`, isReplaceable: true }];
}

/** The parts of a tool event's matcher that can match no tool, in order. */
function findToolMatcherFaults(matcher: string, matching: Matching): MatcherFault[] {
  const servers = findForeignServers(matcher, matching);
  if (servers.length > 0) return servers;
  // What follows takes a colon for a character that no name has.
  const [prefix] = matching.serverTool;
  if (prefix.endsWith(":") && matcher.includes(prefix.slice(0, -1))) {
    const words = branchesIn(matcher).filter((text) => /^[A-Z]\w*$/u.test(text));
    return findNameFaults(matcher, words, matching).filter(({ name }) => name !== matcher);
  }
  const names = exactNamesIn(matcher, matching);
  if (names) return findNameFaults(matcher, names, matching);
  // Two bars leave an empty alternative, which matches any name.
  if (/^\w+ *==/u.test(matcher)) {
    const isOpen = matcher.includes("||") && findPatternFaults(matcher, matching).length === 0;
    return [{ id: isOpen ? "matchesAll" : "expressionMatcher", name: matcher }];
  }
  const rules = [...matcher.matchAll(TOOL_WITH_PARENTHESIS)].flatMap(
    ([name, tool = "", inside = ""]): MatcherFault | [] => {
      const meant = toolNamed(tool, matching);
      return meant === undefined || canFollowTool(tool, inside, matching.tools)
        ? []
        : { id: "permissionRule", name, meant };
    },
  );
  if (rules.length > 0) return rules;
  const [fault] = [...findPatternFaults(matcher, matching), ...findListInPattern(matcher, matching)];
  return fault ? [fault] : findAlternativeFaults(matcher, matching);
}

function findPluginServers(matcher: string, { dialect: { matching }, fullServerName }: HookSite): MatcherFault[] {
  const names = exactNamesIn(matcher, matching) ?? matcher.split(/[|()^]/u);
  return names.flatMap((name): MatcherFault | [] => {
    const [prefix, server = "", ...rest] = name.split("__");
    const fullName = prefix === "mcp" && rest.length > 0 ? fullServerName?.(server) : undefined;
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

export function findMatcherFaults(matcher: string, event: EventFacts, site: HookSite): MatcherFault[] {
  const { matching } = site.dialect;
  const { matches, sources } = event;
  if (matches === "tool") {
    const faults = findToolMatcherFaults(matcher, matching);
    if (faults.length > 0) return faults;
    const bySite = [findPluginServers, findRespeltServers, findForeignStems].flatMap((find) => find(matcher, site));
    return [...bySite, ...findMissedStandIns(matcher, matching)];
  }
  if (matches === "word" && /\W/u.test(matcher)) return [{ id: "oneSource", name: matcher }];
  const names = exactNamesIn(matcher, matching);
  if (!names && /^\w+(?:, ?\w+)+$/u.test(matcher)) {
    return [{ id: "listInPattern", name: matcher, meant: matcher.replace(/, ?/gu, "|"), isReplaceable: true }];
  }
  return names && sources ? findSourceFaults(names, sources) : findPatternFaults(matcher, matching);
}
