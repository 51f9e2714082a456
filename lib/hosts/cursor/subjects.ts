// What each event tries a hook's matcher on.
import { entryAt, valueAt } from "../../document/values.js";
import { alternativesIn, type Alternative } from "../../model/matchers/patterns.js";
import { createDocumentReader } from "../../project/documents.js";
import { SERVERS } from "./files.js";
import { SERVERS_FORMAT } from "./servers.js";

/** The one word on which each of these events tries a matcher. */
const WORDS = new Map([
  ["beforeReadFile", "Read"],
  ["afterFileEdit", "Write"],
  ["stop", "Stop"],
  ["beforeSubmitPrompt", "UserPromptSubmit"],
]);

const readServers = createDocumentReader(SERVERS_FORMAT);

/** Whether each alternative of a pattern needs some text that a word lacks. What a group or a class needs is left out. */
function cannotMatch(pattern: string, word: string): boolean {
  const plain = pattern
    .replaceAll(/\(\?[^:]/gu, "(|")
    .replace(/\\(\W)|\\./gu, (_, sign?: string) => (sign ? "#" : "."))
    .replace(/\{[\d,]+\}/gu, "?");
  const [flat, nested] = [alternativesIn(plain), alternativesIn(plain.replace(/\([^()]*\)|\[[^[\]]*\]/gu, "."))];
  const alternatives = flat.length > 0 ? flat : nested;
  const misses = ({ text }: Alternative): boolean => text.split(/.[*?]+|[.+^$]/u).some((run) => !word.includes(run));
  return alternatives.length > 0 && alternatives.every(misses);
}

function isServer(name: string, root: string): boolean {
  return entryAt(valueAt(readServers(`${root}/${SERVERS}`).content?.root, "mcpServers"), name) !== undefined;
}

/** Whether no `MCP:<tool>` can fit, whatever tools a server has. */
function missesServerTools({ text, isWhole }: Alternative, root: string): boolean {
  const [, prefix, name = "", rest] = /^(MCP:)?([\w-]+)(:.*)?$/u.exec(text) ?? [];
  if (text.startsWith("mcp__") || (isWhole && name !== "" && !prefix)) return true;
  return (isWhole || rest !== undefined) && isServer(name, root);
}

/** What a matcher is tried on, if it cannot match that. */
export function missedSubject(event: string, matcher: string, root: string): string | undefined {
  const word = WORDS.get(event);
  // The editor is documented to put `Tab` before the word for its completions.
  if (word !== undefined) {
    return matcher !== "*" && cannotMatch(matcher, `Tab${word}`) ? `the word \`${word}\`` : undefined;
  }
  const alternatives = alternativesIn(matcher);
  const all = (misses: (one: Alternative) => boolean): boolean => alternatives.length > 0 && alternatives.every(misses);
  if (event.endsWith("ShellExecution")) {
    const isRule = /^(?:Shell|Bash)\\?\(/u.test(matcher);
    return isRule || all(({ text }) => /^(?:Shell|Bash)$/u.test(text)) ? "the command line" : undefined;
  }
  const isOfServers =
    event === "beforeMCPExecution" || (isToolEvent(event) && all(({ text }) => text.startsWith("MCP:")));
  return isOfServers && all((one) => missesServerTools(one, root)) ? "`MCP:<tool>`" : undefined;
}

export function isToolEvent(event: string): boolean {
  return event.includes("ToolUse");
}

/** One of the project's servers that a matcher names in the place of a tool. */
export function serverNamedBy(event: string, matcher: string, root: string): string | undefined {
  if (event !== "beforeMCPExecution" && !isToolEvent(event)) return undefined;
  const names = alternativesIn(matcher).flatMap(({ text }) => {
    const [, prefix, name] = /^(MCP:)?([\w-]+)(?:\.\*)?$/u.exec(text) ?? [];
    return name !== undefined && (prefix || !isToolEvent(event)) ? name : [];
  });
  return names.find((name) => isServer(name, root));
}
