// The lists of tools that are granted, approved and denied.
import type { Entry } from "../../../../parsers/tree.js";
import { listNames } from "../../../document/text.js";
import { describe, isBlank, stringOf, valueRange } from "../../../document/values.js";
import { nonWordsOf } from "../../../document/words.js";
import { defineCheck, type Fault, type Faults } from "../../shared/check.js";
import { suggestEdit } from "../../shared/suggestions.js";
import type { Definition } from "../files.js";
import { soundEntry } from "../frontmatter/corruption.js";
import { findFlaw } from "../permissions/flaws.js";
import { fullToolName } from "../permissions/mcp.js";
import { outcomeOf, parseRule } from "../permissions/rule.js";
import { currentToolName, isForegroundTool, isMainSessionTool, PATH_RULE_OWNERS, PLAN_TOOL } from "../tool-names.js";
import { suggestDeniedTool, suggestMeantTool, toolsLeft } from "../tool-suggestions.js";
import {
  hasIgnoredSpecifier,
  isDeniedBy,
  isNarrowed,
  isRealTool,
  isToolGlob,
  readTools,
  resolveTools,
  SERVER_GLOB,
  toolsDeniedBySettings,
  toolsGranted,
  type Grant,
  type Tool,
} from "../tools.js";

const NAME_FAULTS = { unknown: "unknownTool", removed: "removedTool", wrongCase: "wrongCaseTool" } as const;
const OF_NAMES = [...Object.values(NAME_FAULTS), "unknownDenied", "wrongCaseDenial"] as const;
const OF_SERVERS = ["serverGlob", "toolGlob", "shortServerName", "shortServerDenial"] as const;
const OF_FORM = ["noTools", "toolNotAName", "denialNotAList", "denialNotAName"] as const;
const OF_SPECIFIERS = [
  "ignoredSpecifier",
  "redundantSpecifier",
  "deniesWholeTool",
  "pathIgnored",
  "deadAllowRule",
] as const;
const OF_SPACES = ["detachedApproval", "detachedDenial"] as const;
const OF_GRANTS = ["withheldTool", "inBothLists", "deniedTool", "noKnownTool", "onlyWithheldTools"] as const;
const OF_OTHER_KEYS = ["foregroundTool", "onlyForegroundTools", "memoryWrites"] as const;
const TYPES = [
  ...OF_NAMES,
  ...OF_SERVERS,
  ...OF_FORM,
  ...OF_SPECIFIERS,
  ...OF_SPACES,
  ...OF_GRANTS,
  ...OF_OTHER_KEYS,
] as const;

const WRITING_TOOLS = ["Write", "Edit"];

type ToolFault = Omit<Fault<(typeof TYPES)[number]>, "range"> | undefined;

function namesOf(tools: readonly Tool[]): Set<string> {
  return new Set(tools.map(({ name }) => name));
}

function* judgeEach(file: Definition, tools: readonly Tool[], judge: (tool: Tool) => ToolFault): Faults<typeof TYPES> {
  for (const tool of tools) {
    const fault = judge(tool);
    if (fault) yield { range: tool.range, ...fault, data: { name: tool.name, kind: file.kind, ...fault.data } };
  }
}

/** `wholeNames` are those that the same list holds without a limit. `left` is given for a deny list. */
function judgeName(
  file: Definition,
  tool: Tool,
  wholeNames: ReadonlySet<string>,
  left?: ReadonlySet<string>,
): ToolFault {
  const { status, name, meant } = tool;
  if (!left && SERVER_GLOB.test(name)) return { type: "serverGlob" };
  const fullName = fullToolName(file.plugin, name);
  // Beside the full name, the short one is there for those who set the server up themselves.
  if (fullName !== undefined && !isDeniedBy(wholeNames, fullName)) {
    const suggest = suggestMeantTool(file, { ...tool, meant: fullName });
    return { type: left ? "shortServerDenial" : "shortServerName", data: { meant: fullName }, suggest };
  }
  if (status !== "unknown" && status !== "removed" && status !== "wrongCase") return undefined;
  const suggest = left ? suggestDeniedTool(file, tool, left) : suggestMeantTool(file, tool);
  if (left && status === "wrongCase") return { type: "wrongCaseDenial", data: { meant }, suggest };
  // A deny list takes globs.
  if (left && name.includes("*")) return undefined;
  // A removed tool's successor does more than it did, so to deny that would take away too much.
  const isNeeded = meant !== undefined && !wholeNames.has(currentToolName(meant)) && !(left && status === "removed");
  const type = left && status === "unknown" ? "unknownDenied" : NAME_FAULTS[status];
  return { type, data: { advice: isNeeded ? `Use \`${meant}\`.` : "Remove it." }, suggest: isNeeded ? suggest : [] };
}

function* checkDenied(file: Definition, { key, value }: Entry, denied: readonly Tool[]): Faults<typeof TYPES> {
  if (value.type !== "list" && stringOf(value) === undefined && !isBlank(value)) {
    yield { type: "denialNotAList", range: value.range, data: { key, actual: describe(value) } };
  }
  for (const item of nonWordsOf(value)) {
    yield { type: "denialNotAName", range: item.range, data: { key, actual: describe(item) } };
  }
  const wholeNames = namesOf(denied.filter((tool) => !isNarrowed(tool)));
  const left = toolsLeft(file, denied);
  yield* judgeEach(file, denied, (tool) => {
    if (file.kind === "agent" && isNarrowed(tool)) return { type: "deniesWholeTool" };
    return tool.isDetached && isNarrowed(tool) ? { type: "detachedDenial" } : judgeName(file, tool, wholeNames, left);
  });
}

function judgeApproval({ root, plugin }: Definition, tool: Tool): ToolFault {
  if (!isRealTool(tool) || tool.isDetached) return undefined;
  const context = { list: "allow", root: plugin ? undefined : root, additionalTools: [tool.name] } as const;
  const flaw = findFlaw(parseRule(tool.text), context);
  if (!flaw) return undefined;
  const { problem, advice, meant } = flaw;
  // The edit lands inside a YAML scalar of any style, so it may bring nothing that YAML reads.
  const isSafe = meant !== undefined && tool.isExact && !/["'\\#,[\]{}]|: |---/u.test(meant);
  const suggest = isSafe ? [{ type: "mendRule", fix: { range: tool.range, text: meant } }] : [];
  return { type: "deadAllowRule", data: { problem, outcome: outcomeOf(flaw, "approves", "nothing"), advice }, suggest };
}

function checkApproved(file: Definition, approved: readonly Tool[]): Faults<typeof TYPES> {
  const wholeNames = namesOf(approved.filter((tool) => !isNarrowed(tool)));
  const deniedBySettings = toolsDeniedBySettings(file);
  return judgeEach(file, approved, (tool) => {
    const { range, name, specifier, isExact } = tool;
    if (isRealTool(tool) && isDeniedBy(deniedBySettings, name)) return { type: "deniedTool" };
    if (tool.isDetached && isNarrowed(tool)) {
      const text = name + specifier.trimStart();
      return { type: "detachedApproval", suggest: isExact ? suggestEdit(text, { range, text }) : [] };
    }
    const meant = isNarrowed(tool) ? PATH_RULE_OWNERS.get(name) : undefined;
    if (meant === undefined) return judgeName(file, tool, wholeNames) ?? judgeApproval(file, tool);
    return { type: "pathIgnored", data: { meant }, suggest: suggestMeantTool(file, { ...tool, meant }) };
  });
}

function* checkRefused(agent: Definition, { value }: Entry, { listed, withheld }: Grant): Faults<typeof TYPES> {
  // One name put right is enough for the agent to start.
  const mendable = listed.filter(({ meant }) => meant !== undefined && !isMainSessionTool(meant));
  const names = [...namesOf(withheld)];
  const inForeground = names.filter(isForegroundTool);
  const type = names.length > 0 ? "onlyWithheldTools" : "noKnownTool";
  yield {
    type: inForeground.length > 0 ? "onlyForegroundTools" : type,
    range: value.range,
    data: { names: listNames(inForeground.length > 0 ? inForeground : names) },
    suggest: mendable.flatMap((tool) => suggestMeantTool(agent, tool)).slice(0, 1),
  };
}

function* checkGranted(agent: Definition, entry: Entry, grant: Grant, denied: readonly Tool[]): Faults<typeof TYPES> {
  const { value } = entry;
  const { listed, withheld } = grant;
  const nonWords = nonWordsOf(value);
  for (const item of nonWords) yield { type: "toolNotAName", range: item.range, data: { actual: describe(item) } };
  if (listed.length + nonWords.length === 0 && (value.type !== "list" || value.items.length > 0)) {
    yield { type: "noTools", range: valueRange(entry), data: { actual: describe(value) } };
  }

  const [withheldNames, deniedNames] = [namesOf(withheld), namesOf(denied)];
  // A specifier in the deny list is the fault there, and no second one follows from it here.
  const wholeDenials = namesOf(denied.filter((tool) => !isNarrowed(tool)));
  const wholeNames = namesOf(listed.filter((tool) => !hasIgnoredSpecifier(tool)));
  const deniedBySettings = toolsDeniedBySettings(agent);
  yield* judgeEach(agent, listed, (tool) => {
    const { name } = tool;
    if (withheldNames.has(name)) {
      if (isForegroundTool(name)) return { type: "foregroundTool" };
      return { type: "withheldTool", data: { unless: name === PLAN_TOOL ? " without `permissionMode: plan`" : "" } };
    }
    if (isRealTool(tool) && isDeniedBy(wholeDenials, name)) return { type: "inBothLists" };
    if (isRealTool(tool) && isDeniedBy(deniedBySettings, name)) return { type: "deniedTool" };
    if (isToolGlob(name) && !SERVER_GLOB.test(name)) return { type: "toolGlob" };
    if (!hasIgnoredSpecifier(tool)) return judgeName(agent, tool, wholeNames);
    // With the whole tool granted or denied besides, the agent has no more power than it says.
    if (wholeNames.has(name) || wholeNames.has("*")) return { type: "redundantSpecifier" };
    return deniedNames.has(name) ? undefined : { type: "ignoredSpecifier" };
  });
}

/** An agent that lists one of the two tools can change files anyway. */
function* checkMemory(agent: Definition, { listed, added }: Grant): Faults<typeof TYPES> {
  const memory = agent.frontmatter.root.entries.get("memory");
  if (!memory || added.length === 0 || listed.some(({ name }) => WRITING_TOOLS.includes(name))) return;
  const granted = toolsGranted(agent);
  const gained = granted && "only" in granted ? granted.only.filter((name) => WRITING_TOOLS.includes(name)) : [];
  if (gained.length > 0) {
    yield { type: "memoryWrites", range: memory.keyRange, data: { names: listNames(gained, "and") } };
  }
}

interface Options {
  readonly additionalTools?: readonly string[];
}

export const checkTools = defineCheck(TYPES, function* (file: Definition, { additionalTools }: Options) {
  const isAgent = file.kind === "agent";
  const denyLists = (isAgent ? ["disallowedTools"] : ["disallowed-tools", "disallowedTools"])
    .flatMap((key) => soundEntry(file, key) ?? [])
    .map((list) => ({ list, tools: readTools(file, list.key, additionalTools) }));
  for (const { list, tools } of denyLists) yield* checkDenied(file, list, tools);
  const denied = denyLists.flatMap(({ tools }) => tools);

  const entry = soundEntry(file, isAgent ? "tools" : "allowed-tools");
  if (entry && !isAgent) yield* checkApproved(file, readTools(file, entry.key, additionalTools));
  else if (entry) {
    const grant = resolveTools(file, additionalTools);
    yield* grant.isRefused ? checkRefused(file, entry, grant) : checkGranted(file, entry, grant, denied);
    yield* checkMemory(file, grant);
  }
});
