// A name that a reader does not know is dropped without a word, and an agent left with no tool still starts.
import { lineBreakOf, lineStart, replaceWord, type Edit } from "../../document/edits.js";
import { listNames } from "../../document/text.js";
import { describe, isBlank, stringOf, stringsOf, valueAt } from "../../document/values.js";
import { locateWords, type Word } from "../../document/words.js";
import type { GrantedTools } from "../../model/definition.js";
import type { Loss } from "../../model/fault.js";
import type { OldName, ToolList, UnknownTool } from "../../model/nodes.js";
import { suggestEdit } from "../../model/suggestions.js";
import { defineOddity, type Faults } from "../../model/visitor.js";
import { derive } from "../../project/cache.js";
import type { CopilotFile } from "./files.js";
import { CLI, findersOf, isFound, isHiddenByBom, isReadBy, VSCODE } from "./readers.js";
import { cliSetOf, findDropped, findHiddenGrant, RENAMED_TOOLS, SPLIT_TOOLS } from "./tool-names.js";

const DROPS_TOOL: Loss = { effect: "inert", does: "drops it" };

/** Absent when `tools` limits nothing. */
export const toolsOf = derive(({ text, frontmatter }: CopilotFile): Word[] | undefined => {
  const value = valueAt(frontmatter.root, "tools");
  if (value?.type === "list") {
    return value.items.flatMap((item) => {
      const name = stringOf(item);
      return name ? { text: name, range: item.range, isExact: !item.isAlias && !value.isAlias } : [];
    });
  }
  const names = stringOf(value)
    ?.split(",")
    .flatMap((name) => name.trim() || []);
  return value && names && locateWords(text, value, names);
});

function isGranted(file: CopilotFile, name: string): boolean {
  const dropped = file.team.tools.includes(name) ? undefined : findDropped(name);
  return findersOf(file).some((reader) => !dropped?.by.includes(reader));
}

function canDelegate(file: CopilotFile): boolean {
  return (
    toolsOf(file)?.some(({ text }) => text === "*" || text.startsWith("agent/") || cliSetOf(text) === "agent") ?? true
  );
}

export function grantedToolsOf(file: CopilotFile): GrantedTools {
  const names = isHiddenByBom(file) ? undefined : toolsOf(file)?.map(({ text }) => text);
  if (!names || names.includes("*")) return { allExcept: [] };
  const hidden = isReadBy(file, CLI) ? names.flatMap((name) => findHiddenGrant(name) ?? []) : [];
  return { only: [...new Set([...names.filter((name) => isGranted(file, name)), ...hidden])] };
}

/** Writes names in the place of one, in the style of its list. */
function replaceTool(
  { text, frontmatter }: CopilotFile,
  { range, isExact }: Word,
  names: readonly string[],
): Edit | undefined {
  const list = valueAt(frontmatter.root, "tools");
  if (!isExact) return undefined;
  if (list?.type !== "list") {
    return names.every((name) => /^[\w/*.-]+$/u.test(name)) ? { range, text: names.join(", ") } : undefined;
  }
  if (/^[|>]/u.test(text.slice(...range))) return undefined;
  const items = names.map((name) => replaceWord(text, range, name).text);
  if (items.length === 1 || text[list.range[0]] === "[") return { range, text: items.join(", ") };
  const dash = text.slice(lineStart(text, range[0]), range[0]);
  return /^\s*- +$/u.test(dash) ? { range, text: items.join(lineBreakOf(text) + dash) } : undefined;
}

/** Why a name fails the reader that has the file, unless it is there for the other one. */
function explainTool(file: CopilotFile, name: string, listed: ReadonlySet<string>): UnknownTool | undefined {
  const dropped = findDropped(name);
  if (!dropped?.by.includes(file.reader)) return undefined;
  if (dropped.by.length > 1) return dropped;
  // VS Code has many tools that the CLI has no use for. The CLI's own names do no harm beside the set that both know.
  const isForOther =
    file.reader === CLI ? isReadBy(file, VSCODE) : isReadBy(file, CLI) && listed.has(cliSetOf(name) ?? "");
  return isForOther ? undefined : dropped;
}

function* readOldTool(file: CopilotFile, word: Word): Generator<OldName> {
  const { text: old, range } = word;
  const current = RENAMED_TOOLS.get(old);
  const successors = file.reader === VSCODE ? SPLIT_TOOLS.get(old) : undefined;
  if (current) yield { type: "OldName", old, range, current, fix: replaceTool(file, word, [current]) };
  else if (successors) {
    const advice = `List those that you need of ${listNames(successors, "and")}.`;
    const suggest = suggestEdit(successors.join(", "), replaceTool(file, word, successors));
    yield { type: "OldName", old, range, advice, suggest };
  }
}

export function* readTools(file: CopilotFile): Generator<ToolList | OldName> {
  const names = toolsOf(file);
  if (!names) return;
  const listed = new Set(names.map(({ text }) => text));
  const granted = names.filter(({ text }) => isGranted(file, text));
  const lost = valueAt(file.frontmatter.root, "tools")?.range;
  yield {
    type: "ToolList",
    names,
    explain: (name) => explainTool(file, name, listed),
    loss:
      granted.length > 0 ? DROPS_TOOL : { effect: "cannotStart", does: `runs this ${file.kind} with no tool`, lost },
    replace: (word, meant) => replaceTool(file, word, meant),
  };
  for (const word of granted) if (!file.team.tools.includes(word.text)) yield* readOldTool(file, word);
}

export const copilotTools = defineOddity(
  ["copilot/agent"],
  {
    limitLost: {
      hiddenGrant:
        "`{{name}}` ends in the name of a built-in tool, so Copilot CLI also grants its own {{tool}}. List `{{set}}` if that is meant, or remove this.",
    },
  },
  function* (file: CopilotFile) {
    if (file.reader !== CLI || !isFound(file)) return;
    for (const { text: name, range } of toolsOf(file) ?? []) {
      const set = file.team.tools.includes(name) ? undefined : findHiddenGrant(name);
      if (set) yield { id: "hiddenGrant", range, data: { name, set, tool: set === "edit" ? "editor" : "shell" } };
    }
  },
);

/** `agents` limits which agents this one may call, in VS Code alone and only as a list. */
const DELEGATION_FAULTS = {
  limitLost: {
    agentsNotAList: "`agents` is {{actual}}, so {{reader}} lets this agent call any other. Write a list of names.",
    agentsNotRead:
      "`agents` is only for VS Code, so {{reader}} lets this agent call any other. To prevent that, list `tools` without `agent`.",
  },
  inert: {
    noAgentTool:
      "`tools` does not list `agent`, so {{reader}} lets this agent call none of its `agents`. Add that tool, or remove this key.",
  },
};

/** Whether `agents` is meant to keep an agent from calling some that it could. */
export function limitsDelegation(file: CopilotFile): boolean {
  const agents = valueAt(file.frontmatter.root, "agents");
  return agents !== undefined && !isBlank(agents) && !stringsOf(agents).includes("*") && canDelegate(file);
}

export const copilotDelegation = defineOddity(
  ["copilot/agent"],
  DELEGATION_FAULTS,
  function* (file: CopilotFile): Faults<typeof DELEGATION_FAULTS> {
    const entry = file.frontmatter.root.entries.get("agents");
    if (!entry || !isFound(file)) return;
    const { key, keyRange, value } = entry;
    if (!canDelegate(file) && stringsOf(value).length > 0) yield { id: "noAgentTool", range: keyRange, subject: key };
    if (!limitsDelegation(file)) return;
    if (!isReadBy(file, VSCODE)) yield { id: "agentsNotRead", range: keyRange };
    else if (value.type !== "list") {
      yield { id: "agentsNotAList", range: value.range, data: { actual: describe(value) } };
    }
  },
);
