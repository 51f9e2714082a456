// The tools of Gemini CLI 0.72.0. One that it does not know makes it skip the agent.
import type { Value } from "../../../parsers/tree.js";
import { remove, replaceWord, restOfLine, type Edit } from "../../document/edits.js";
import { fold, nearMiss } from "../../document/near-miss.js";
import { splitWords } from "../../document/text.js";
import { itemsOf, stringOf, stringsOf, valueAt } from "../../document/values.js";
import { wordsOf } from "../../document/words.js";
import type { GrantedTools } from "../../model/definition.js";
import { SKIPS_AGENT } from "../../model/fault.js";
import type { FrontmatterFile } from "../../model/host.js";
import type { Node, OldName, ToolList, UnknownTool } from "../../model/nodes.js";

const RENAMED_TOOLS = new Map([["search_file_content", "grep_search"]]);

/** Valid, and never given to a subagent. */
const WITHHELD_TOOLS = ["invoke_agent", "update_topic"];

/** By the names that Claude Code has for them. */
const TOOLS_BY_OTHER_NAME = new Map([
  ["read", "read_file"],
  ["write", "write_file"],
  ["edit", "replace"],
  ["multiedit", "replace"],
  ["grep", "grep_search"],
  ["ls", "list_directory"],
  ["bash", "run_shell_command"],
  ["shell", "run_shell_command"],
  ["websearch", "google_web_search"],
  ["todowrite", "write_todos"],
  ["askuserquestion", "ask_user"],
  ["skill", "activate_skill"],
]);

export const TOOLS = [
  ...new Set(TOOLS_BY_OTHER_NAME.values()),
  ...WITHHELD_TOOLS,
  ...splitWords(
    `glob web_fetch read_many_files enter_plan_mode exit_plan_mode get_internal_docs read_mcp_resource
    list_mcp_resources complete_task tracker_create_task tracker_update_task tracker_get_task tracker_list_tasks
    tracker_add_dependency tracker_visualize`,
  ),
];

/** Every tool, a discovered one, or those of MCP servers. A server's name holds no `_`. */
const TOOL_PATTERN = /^(?:\*$|discovered_tool_|mcp_(?:\*|[A-Za-z\d.:-]+_(?:\*|(?!_+$)[\w.:-]+))$)/u;

export function isTool(name: string): boolean {
  return TOOLS.includes(name) || RENAMED_TOOLS.has(name) || TOOL_PATTERN.test(name);
}

export function toolMeantBy(name: string): string | undefined {
  return TOOLS_BY_OTHER_NAME.get(fold(name)) ?? (name.includes("(") ? undefined : nearMiss(name, TOOLS));
}

function explainTool(name: string): UnknownTool | undefined {
  if (isTool(name)) return undefined;
  const meant = toolMeantBy(name);
  return { meant: meant ? [meant] : [], advice: "Use a name such as `read_file` or `mcp_server_tool`, or remove it." };
}

/** Turns a string of valid names into a list. */
export function writeToolList(text: string, value: Value): Edit | undefined {
  const { range } = value;
  const tools = wordsOf(text, value).map((word) => word.text);
  const isPlain = !text.slice(...range).includes("\n") && !("prefixStart" in value) && !value.isAlias;
  if (tools.length === 0 || !isPlain || !tools.every(isTool)) return undefined;
  return { range, text: `[${tools.map((tool) => (/^\w+$/u.test(tool) ? tool : JSON.stringify(tool))).join(", ")}]` };
}

/** Takes an item out of a list of several, unless a comment or an anchor is in the way. */
function removeItem(text: string, items: readonly Value[], item: Value): Edit | undefined {
  const [start, end] = item.range;
  const index = items.indexOf(item);
  const next = items[index + 1]?.range[0];
  const previous = items[index - 1]?.range[1] ?? start;
  const gap = next === undefined ? text.slice(previous, start) : text.slice(end, next);
  const isPlain = /^[\s,-]*$/u.test(gap) && !("prefixStart" in item);
  if (!isPlain || /^\s*#/u.test(text.slice(...restOfLine(text, end)))) return undefined;
  return remove(next === undefined ? [previous, end] : [start, next]);
}

function* findOldTools(text: string, items: readonly Value[]): Generator<OldName> {
  const listed = new Set(items.map(stringOf));
  for (const item of items) {
    const old = stringOf(item) ?? "";
    const current = RENAMED_TOOLS.get(old);
    if (!current) continue;
    const fix = listed.has(current) ? removeItem(text, items, item) : replaceWord(text, item.range, current);
    listed.add(current);
    yield { type: "OldName", old, range: item.range, current, fix };
  }
}

export function* readTools({ text, frontmatter }: FrontmatterFile): Generator<Node> {
  const items = itemsOf(valueAt(frontmatter.root, "tools"));
  const names = items.flatMap((item) => {
    const name = stringOf(item);
    return name === undefined ? [] : { text: name, range: item.range, isExact: !item.isAlias };
  });
  const replace: ToolList["replace"] = ({ range }, [meant = ""]) => replaceWord(text, range, meant);
  const withheld = names.filter((name) => WITHHELD_TOOLS.includes(name.text));
  yield { type: "ToolList", names, withheld, explain: explainTool, loss: SKIPS_AGENT, replace };
  yield* findOldTools(text, items);
}

export function grantedTools(listed: Value | undefined, settings: Value | undefined): GrantedTools {
  const excluded = stringsOf(valueAt(settings, "tools", "exclude")).map((tool) => RENAMED_TOOLS.get(tool) ?? tool);
  const tools = stringsOf(listed).map((tool) => RENAMED_TOOLS.get(tool) ?? tool);
  if (!listed || tools.includes("*")) return { allExcept: excluded };
  return { only: tools.filter((tool) => !WITHHELD_TOOLS.includes(tool) && !excluded.includes(tool)) };
}
