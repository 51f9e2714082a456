// What each event tries a hook's matcher on.
import { splitWords } from "../../document/text.js";
import { entryAt, stringOf, valueAt } from "../../document/values.js";
import { lossOf, type Hook } from "../../model/hooks.js";
import type { JsonFile } from "../../model/host.js";
import { identifyAmong, MATCH_ALL, NAMES_WITH_BARS, type Matching } from "../../model/matchers/dialect.js";
import { alternativesIn, type Alternative } from "../../model/matchers/patterns.js";
import type { Faults } from "../../model/visitor.js";
import { createDocumentReader } from "../../project/documents.js";
import { SERVERS } from "./files.js";
import { SERVERS_FORMAT } from "./servers.js";

const TOOLS = splitWords("Shell Read Write Grep List Delete Task WebFetch WebSearch");
/** Users report that no hook sees these. */
const UNSEEN_TOOLS = ["StrReplace", "Glob"];
const OWN_TOOLS = { shell: "Shell", edit: "Write", write: "Write", read: "Read", search: "Grep" };

export const MATCHING: Matching = {
  everything: MATCH_ALL,
  names: NAMES_WITH_BARS,
  tools: TOOLS,
  // Even a plain word is a pattern, which is found inside a name.
  identify: (name) =>
    name !== "" && [...TOOLS, ...UNSEEN_TOOLS, "MCP"].some((tool) => tool.includes(name))
      ? { status: "known" }
      : identifyAmong(name, TOOLS, OWN_TOOLS),
  serverTool: ["MCP:"],
};

export const MATCHER_FAULTS = {
  wrongSubject: "`{{event}}` tries a matcher on {{subject}}, so this hook never fires. Test it in the command.",
  serverAsMatcher:
    "A matcher sees `MCP:<tool>` and not the server, so this fires only for a tool with `{{server}}` in its own name. Name the tools.",
  unseenTool:
    "Cursor's users report that no hook sees this tool, so this one may never fire. Match `Write` for edits, and `Grep` for searches.",
};

/** The one word on which each of these events tries a matcher. */
const WORDS = new Map([
  ["beforeReadFile", "Read"],
  ["afterFileEdit", "Write"],
  ["stop", "Stop"],
  ["beforeSubmitPrompt", "UserPromptSubmit"],
]);

const readServers = createDocumentReader(SERVERS_FORMAT);

/** False for a pattern whose alternatives are not certain. */
function isEach(pattern: string, test: (alternative: Alternative) => boolean): boolean {
  const alternatives = alternativesIn(pattern);
  return alternatives.length > 0 && alternatives.every(test);
}

/** Whether each alternative of a pattern needs some text that a word lacks. What a group or a class needs is left out. */
function cannotMatch(pattern: string, word: string): boolean {
  const plain = pattern
    .replaceAll(/\(\?[^:]/gu, "(|")
    .replace(/\\(\W)|\\./gu, (_, sign?: string) => (sign ? "#" : "."))
    .replace(/\{[\d,]+\}/gu, "?");
  const flat = alternativesIn(plain).length > 0 ? plain : plain.replace(/\([^()]*\)|\[[^[\]]*\]/gu, ".");
  return isEach(flat, ({ text }) => text.split(/.[*?]+|[.+^$]/u).some((run) => !word.includes(run)));
}

/** The name in `name`, `MCP:name.*` or `MCP:name:rest`. */
const SERVER_TOOL = /^(MCP:)?([\w-]+)(?:\.\*|(:.*))?$/u;

function serverIn({ text }: Alternative, root: string): string[] {
  const name = SERVER_TOOL.exec(text)?.[2] ?? "";
  return entryAt(readServers(`${root}/${SERVERS}`).content?.root, "mcpServers", name) ? [name] : [];
}

/** Whether no `MCP:<tool>` can fit, whatever tools a server has. */
function missesServerTools(alternative: Alternative, root: string): boolean {
  const { text, isWhole } = alternative;
  const [, prefix, name, rest] = SERVER_TOOL.exec(text) ?? [];
  const isExact = isWhole && !text.endsWith(".*");
  if (text.startsWith("mcp__") || (isExact && name !== undefined && !prefix)) return true;
  return (isExact || rest !== undefined) && serverIn(alternative, root).length > 0;
}

function isForServers({ text }: Alternative, event: string): boolean {
  return event === "beforeMCPExecution" || (event.includes("ToolUse") && text.startsWith("MCP:"));
}

/** What a matcher is tried on, if it cannot match that. */
function missedSubject(event: string, matcher: string, root: string): string | undefined {
  const word = WORDS.get(event);
  // The editor is documented to put `Tab` before the word for its completions.
  if (word !== undefined) return cannotMatch(matcher, `Tab${word}`) ? `the word \`${word}\`` : undefined;
  const namesShell =
    /^(?:Shell|Bash)\\?\(/u.test(matcher) || isEach(matcher, ({ text }) => /^(?:Shell|Bash)$/u.test(text));
  if (event.endsWith("ShellExecution")) return namesShell ? "the command line" : undefined;
  return isEach(matcher, (one) => isForServers(one, event) && missesServerTools(one, root))
    ? "`MCP:<tool>`"
    : undefined;
}

export function* checkMatcher(hook: Hook, { root }: JsonFile): Faults<{ inert: typeof MATCHER_FAULTS }> {
  const { event, handler, site } = hook;
  const value = site && valueAt(handler, "matcher");
  const matcher = stringOf(value);
  if (!value || !matcher || matcher === "*") return;
  const { range } = value;
  const subject = missedSubject(event, matcher, root);
  const [server] = alternativesIn(matcher).flatMap((one) => (isForServers(one, event) ? serverIn(one, root) : []));
  const isUnseen = event.includes("ToolUse") && isEach(matcher, ({ text }) => UNSEEN_TOOLS.includes(text));
  if (subject) yield { id: "wrongSubject", range, ...lossOf(hook, handler.range), data: { event, subject } };
  else if (server) yield { id: "serverAsMatcher", range, data: { server } };
  else if (isUnseen) yield { id: "unseenTool", range };
}
