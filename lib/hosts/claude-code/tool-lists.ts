// The lists of tools that are granted, approved and denied.
import type { Entry } from "../../../parsers/tree.js";
import { listNames } from "../../document/text.js";
import { describe, isBlank, stringOf, valueRange } from "../../document/values.js";
import { nonWordsOf } from "../../document/words.js";
import { suggestEdit, type Suggestion } from "../../model/suggestions.js";
import { defineOddity, type Faults, type Unplaced } from "../../model/visitor.js";
import { DEFINITIONS, type DefinitionFile } from "./files.js";
import { soundEntry } from "./frontmatter/corruption.js";
import { fullToolName } from "./permissions/mcp.js";
import { FOREGROUND_TOOLS, MAIN_SESSION_TOOLS, PATH_RULE_OWNERS } from "./tool-names.js";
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
} from "./tools.js";
import { allowListOf, denyListsOf, renameDenied, renameTool, toolsLeft } from "./unknown-tools.js";

const MESSAGES = {
  cannotStart: {
    noKnownTool:
      "Claude Code has none of these tools, so this agent refuses to start. Use its own names, such as `Read` and `Bash`, or remove `tools` to grant all.",
    onlyWithheldTools:
      "No subagent gets {{names}}, and no other tool resolves, so this agent refuses to start. Add a tool such as `Read`.",
    onlyForegroundTools:
      "With `background: true` an agent does not get {{names}}, and no other tool resolves, so this one refuses to start. Add a tool such as `Read`.",
  },
  limitLost: {
    denialNotAList: "`{{key}}` is {{actual}}, so no tool is taken away. Write a list of names.",
    denialNotAName: "This item of `{{key}}` is {{actual}}, so it takes nothing away. Write a tool's name alone.",
    ignoredSpecifier:
      "In `tools` a specifier limits nothing, so this agent gets all of `{{name}}`. Write that, and narrow it with permission rules or a hook.",
    detachedApproval: "A space cuts the specifier off, so this approves every use of `{{name}}`. Remove the space.",
    wrongCaseDenial: "Tool names are case-sensitive, so `{{name}}` takes nothing away. Use `{{meant}}`.",
    shortServerDenial:
      "The tools of a plugin's server have the plugin's name too, so `{{name}}` takes none of them away. Use `{{meant}}`.",
    memoryWrites:
      "`memory` adds {{names}} to this agent's `tools`, for files outside its memory too. Remove `memory`, or list them in `tools` if it may write.",
  },
  overridden: {
    deniedTool:
      "`permissions.deny` in `.claude/settings.json` denies `{{name}}`, so this {{kind}} cannot use it. Remove one of the two.",
  },
  inert: {
    serverGlob: "A wildcard in the server's name grants nothing. Name each server, as in `mcp__server__*`.",
    toolGlob:
      "In `tools`, a wildcard in a part of a tool's name grants nothing. Name each tool, or the whole server as in `mcp__server__*`.",
    shortServerName:
      "The tools of a plugin's server have the plugin's name too, so `{{name}}` misses them. Use `{{meant}}`.",
    foregroundTool: "With `background: true` an agent does not get `{{name}}`. Remove one of the two.",
    inBothLists:
      "`{{name}}` is also in `disallowedTools`, which wins, so the agent does not get it. Remove it from one list.",
    redundantSpecifier: "In `tools` a specifier does nothing, and all of `{{name}}` is granted already. Remove it.",
    deniesWholeTool:
      "In `disallowedTools` a specifier is ignored, so this takes away all of `{{name}}`. Use a permission rule to deny a part.",
    detachedDenial: "A space cuts the specifier off, so this takes away all of `{{name}}`. Remove the space.",
    noTools:
      "`tools` is {{actual}}, so this agent gets no tool at all. List the names, or write `[]` if that is meant.",
    toolNotAName: "This item of `tools` is {{actual}}, so it grants nothing. Write a tool's name alone.",
    pathIgnored: "Claude Code never consults a path on `{{name}}`, so this approves nothing. Use `{{meant}}`.",
  },
};

const WRITING_TOOLS = ["Write", "Edit"];

type Found = Faults<typeof MESSAGES>;
type ToolFault = Unplaced<typeof MESSAGES>;

function namesOf(tools: readonly Tool[]): Set<string> {
  return new Set(tools.map(({ name }) => name));
}

function* judgeEach({ kind }: DefinitionFile, tools: readonly Tool[], judge: (tool: Tool) => ToolFault): Found {
  for (const tool of tools) {
    const { name, range, isDetached } = tool;
    const fault = judge(tool);
    // Cut off from its specifier, a name still counts.
    if (fault) yield { range, lost: isDetached ? undefined : range, ...fault, data: { name, kind, ...fault.data } };
  }
}

/** `wholeNames` are those that the same list holds without a limit. `left` is given for a deny list. */
function judgeName(
  file: DefinitionFile,
  tool: Tool,
  wholeNames: ReadonlySet<string>,
  left?: ReadonlySet<string>,
): ToolFault {
  const { status, name, meant } = tool;
  if (!left && SERVER_GLOB.test(name)) return { id: "serverGlob" };
  const fullName = fullToolName(file.plugin, name);
  // Beside the full name, the short one is there for those who set the server up themselves.
  if (fullName !== undefined && !isDeniedBy(wholeNames, fullName)) {
    const suggest = suggestTool(file, tool, fullName);
    return { id: left ? "shortServerDenial" : "shortServerName", data: { meant: fullName }, suggest };
  }
  if (!left || status !== "wrongCase") return undefined;
  return { id: "wrongCaseDenial", data: { meant }, suggest: suggestEdit(meant, renameDenied(file, tool, left)) };
}

function suggestTool(file: DefinitionFile, tool: Tool, meant = tool.meant): Suggestion[] {
  return suggestEdit(meant, renameTool(file, { ...tool, meant }));
}

function* checkDenied(file: DefinitionFile, { key, value }: Entry): Found {
  const denied = readTools(file, key);
  if (value.type !== "list" && stringOf(value) === undefined && !isBlank(value)) {
    yield { id: "denialNotAList", range: value.range, data: { key, actual: describe(value) } };
  }
  for (const item of nonWordsOf(value)) {
    yield { id: "denialNotAName", range: item.range, data: { key, actual: describe(item) } };
  }
  const wholeNames = namesOf(denied.filter((tool) => !isNarrowed(tool)));
  const left = toolsLeft(file, denied);
  yield* judgeEach(file, denied, (tool) => {
    if (file.kind === "agent" && isNarrowed(tool)) return { id: "deniesWholeTool" };
    return tool.isDetached && isNarrowed(tool) ? { id: "detachedDenial" } : judgeName(file, tool, wholeNames, left);
  });
}

/** Makes the judge of the names in `allowed-tools`. */
function approvalJudge(file: DefinitionFile): (tool: Tool) => ToolFault {
  const wholeNames = namesOf(readTools(file, "allowed-tools").filter((tool) => !isNarrowed(tool)));
  const deniedBySettings = toolsDeniedBySettings(file);
  return (tool) => {
    const { range, name, specifier, isExact } = tool;
    if (isRealTool(tool) && isDeniedBy(deniedBySettings, name)) return { id: "deniedTool" };
    if (tool.isDetached && isNarrowed(tool)) {
      const text = name + specifier.trimStart();
      return { id: "detachedApproval", suggest: isExact ? suggestEdit(text, { range, text }) : [] };
    }
    const meant = isNarrowed(tool) ? PATH_RULE_OWNERS.get(name) : undefined;
    if (meant === undefined) return judgeName(file, tool, wholeNames);
    return { id: "pathIgnored", data: { meant }, suggest: suggestTool(file, tool, meant) };
  };
}

/** The entries of `allowed-tools` that name a tool well enough to be judged as permission rules. */
export function soundApprovals(file: DefinitionFile): Tool[] {
  if (file.kind === "agent" || !soundEntry(file, "allowed-tools")) return [];
  const judge = approvalJudge(file);
  return readTools(file, "allowed-tools").filter((tool) => isRealTool(tool) && !tool.isDetached && !judge(tool));
}

function* checkRefused(agent: DefinitionFile, { value }: Entry, { listed, withheld }: Grant): Found {
  // One name put right is enough for the agent to start.
  const mendable = listed.filter(({ meant }) => meant !== undefined && !MAIN_SESSION_TOOLS.includes(meant));
  const names = [...namesOf(withheld)];
  const inForeground = names.filter((name) => FOREGROUND_TOOLS.includes(name));
  const id = names.length > 0 ? "onlyWithheldTools" : "noKnownTool";
  yield {
    id: inForeground.length > 0 ? "onlyForegroundTools" : id,
    range: value.range,
    data: { names: listNames(inForeground.length > 0 ? inForeground : names) },
    suggest: mendable.flatMap((tool) => suggestTool(agent, tool)).slice(0, 1),
  };
}

function* checkGranted(agent: DefinitionFile, entry: Entry, { listed, withheld }: Grant): Found {
  const { value } = entry;
  const denied = denyListsOf(agent).flatMap(({ key }) => readTools(agent, key));
  const nonWords = nonWordsOf(value);
  for (const item of nonWords) yield { id: "toolNotAName", range: item.range, data: { actual: describe(item) } };
  if (listed.length + nonWords.length === 0 && (value.type !== "list" || value.items.length > 0)) {
    yield { id: "noTools", range: valueRange(entry), data: { actual: describe(value) } };
  }

  const [withheldNames, deniedNames] = [namesOf(withheld), namesOf(denied)];
  // A specifier in the deny list is the fault there, and no second one follows from it here.
  const wholeDenials = namesOf(denied.filter((tool) => !isNarrowed(tool)));
  const wholeNames = namesOf(listed.filter((tool) => !hasIgnoredSpecifier(tool)));
  const deniedBySettings = toolsDeniedBySettings(agent);
  yield* judgeEach(agent, listed, (tool) => {
    const { name } = tool;
    if (withheldNames.has(name)) return FOREGROUND_TOOLS.includes(name) ? { id: "foregroundTool" } : undefined;
    if (isRealTool(tool) && isDeniedBy(wholeDenials, name)) return { id: "inBothLists" };
    if (isRealTool(tool) && isDeniedBy(deniedBySettings, name)) return { id: "deniedTool" };
    if (isToolGlob(name) && !SERVER_GLOB.test(name)) return { id: "toolGlob" };
    if (!hasIgnoredSpecifier(tool)) return judgeName(agent, tool, wholeNames);
    // With the whole tool granted or denied besides, the agent has no more power than it says.
    if (wholeNames.has(name) || wholeNames.has("*")) return { id: "redundantSpecifier" };
    return deniedNames.has(name) ? undefined : { id: "ignoredSpecifier" };
  });
}

/** An agent that lists one of the two tools can change files anyway. */
function* checkMemory(agent: DefinitionFile, { listed, added }: Grant): Found {
  const memory = agent.frontmatter.root.entries.get("memory");
  if (!memory || added.length === 0 || listed.some(({ name }) => WRITING_TOOLS.includes(name))) return;
  const granted = toolsGranted(agent);
  const gained = granted && "only" in granted ? granted.only.filter((name) => WRITING_TOOLS.includes(name)) : [];
  if (gained.length > 0) {
    yield { id: "memoryWrites", range: memory.keyRange, data: { names: listNames(gained, "and") } };
  }
}

export const claudeTools = defineOddity(DEFINITIONS, MESSAGES, function* (file: DefinitionFile) {
  for (const list of denyListsOf(file)) yield* checkDenied(file, list);
  const entry = allowListOf(file);
  if (!entry) return;
  if (file.kind !== "agent") {
    yield* judgeEach(file, readTools(file, entry.key), approvalJudge(file));
    return;
  }
  const grant = resolveTools(file);
  yield* grant.isRefused ? checkRefused(file, entry, grant) : checkGranted(file, entry, grant);
  yield* checkMemory(file, grant);
});
