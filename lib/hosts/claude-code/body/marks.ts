// Finds what Claude Code 2.1.358 acts on in a prompt, and what looks like it, in one pass.
import { FENCE, linesOf, type Line } from "../../../../parsers/frontmatter/block.js";
import { isReadable } from "../../../../parsers/frontmatter/index.js";
import type { Range } from "../../../../parsers/tree.js";
import type { FrontmatterText } from "../../../document/files.js";
import { valueAt } from "../../../document/values.js";
import type { Fault } from "../../../model/fault.js";
import { derive } from "../../../project/cache.js";
import { isSkillFlagOn } from "../keys.js";
import { isHiddenFromClaude } from "../running.js";

interface CodeBlock {
  readonly fence: string;
  readonly language: string;
  /** It has opened a script, a function or an awk program, which has a `$1` of its own. */
  hasParameters: boolean;
}

/** `$name`, `${name}`, `${name:-fallback}` or `{{name}}`. */
export interface Placeholder {
  readonly text: string;
  readonly name: string;
  readonly form: "bare" | "braces" | "fallback" | "template";
  readonly range: Range;
  /** The text on each side of it, as far as `CONTEXT` and its line go. */
  readonly before: string;
  readonly after: string;
  readonly block?: Readonly<CodeBlock>;
  readonly isInSpan: boolean;
}

/** ``!`command` ``, or a block that opens with ```` ```! ````. */
export interface Injection {
  readonly command: string;
  readonly range: Range;
  /** The character before the `!` that keeps it from running. */
  readonly blockedBy?: string;
  readonly isInBlock: boolean;
}

export interface Marks {
  readonly placeholders: Placeholder[];
  readonly injections: Injection[];
  /** The lines in which the prompt's own code may set a variable. */
  readonly code: string[];
}

const CONTEXT = 200;
/** Only this spelling runs: not with tildes, nor with a space. */
const OPENS_COMMANDS = "```!";
const ANY_MARK = /\$[\w{]|\{\{|!`|```!/u;
const FENCE_LINE = /^[\s>]*(`{3,}(?=[^`]*$)|~{3,})\s*(!|[\w+-]*)/u;
const OPENS_PARAMETERS = /^\s*(?:#!|function\s|[\w:-]+ ?\(\)\s*(?:\{|$))|\bawk\b[^']{0,80}'[^']*$/u;
const PLACEHOLDER = /\$(\w+)|\$\{(\w+)(?:\}|(:?-)[^{}]*\}?)|\{\{ ?(\w+) ?\}\}/gu;
const ASSIGNMENT = /\b([A-Za-z_]\w*)=|\b(?:const|let|var|for|read) (\w+)/gu;
const SPAN = /`[^`]+`/gu;

function formOf([, bare, braced, fallback]: RegExpExecArray): Placeholder["form"] {
  if (bare) return "bare";
  if (fallback) return "fallback";
  return braced ? "braces" : "template";
}

function* placeholdersIn({ text, start }: Line, block: CodeBlock | undefined): Generator<Placeholder> {
  const spans = text.matchAll(SPAN);
  let span = spans.next().value;
  for (const match of text.matchAll(PLACEHOLDER)) {
    const [from, to] = [match.index, match.index + match[0].length];
    while (span && span.index + span[0].length <= from) span = spans.next().value;
    yield {
      text: match[0],
      name: match[1] ?? match[2] ?? match[4] ?? "",
      form: formOf(match),
      range: [start + from, start + to],
      before: text.slice(Math.max(0, from - CONTEXT), from),
      after: text.slice(to, to + CONTEXT),
      block: block && { ...block },
      isInSpan: span !== undefined && span.index < from,
    };
  }
}

/** A `!` that ends a span of code starts no command, unless the span is in double backticks. */
function* injectionsIn(source: string, { text, start }: Line, isInBlock: boolean): Generator<Injection> {
  for (const { 0: mark, index } of text.matchAll(/!`[^`]*`?|(?<!`)`[^`]+`/gu)) {
    const end = mark.startsWith("!") ? source.indexOf("`", start + index + "!`".length) : -1;
    const command = end === -1 ? "" : source.slice(start + index + "!`".length, end);
    const blockedBy = text[index - 1]?.trim() === "" ? undefined : text[index - 1];
    if (command.trim()) yield { command, range: [start + index, end + 1], blockedBy, isInBlock };
  }
}

/** Rules out most prompts without the pass over their lines. */
export function mayInject(text: string): boolean {
  return text.includes("!`") || text.includes(OPENS_COMMANDS);
}

function findMarks(source: string, start: number): Marks {
  const marks: Marks = { placeholders: [], injections: [], code: [] };
  if (!ANY_MARK.test(source)) return marks;
  let block: CodeBlock | undefined;
  let opening: Line | undefined;
  for (const line of linesOf(source, [start, source.length])) {
    const [, fence, language = ""] = FENCE_LINE.exec(line.text) ?? [];
    if (fence && !block) {
      block = { fence, language: language.toLowerCase(), hasParameters: false };
      opening = line;
    } else if (block && opening && fence?.startsWith(block.fence) && !language) {
      if (opening.text.includes(OPENS_COMMANDS)) {
        const from = opening.start + opening.text.indexOf("!") + 1;
        const range = [from - `${block.fence}!`.length, from] as const;
        marks.injections.push({ command: source.slice(from, line.start), range, isInBlock: false });
      }
      block = undefined;
    } else if (block) block.hasParameters ||= OPENS_PARAMETERS.test(line.text);

    if (block || line.text.includes("=")) marks.code.push(line.text);
    if (!ANY_MARK.test(line.text)) continue;
    for (const placeholder of placeholdersIn(line, block)) marks.placeholders.push(placeholder);
    for (const injection of injectionsIn(source, line, block !== undefined)) marks.injections.push(injection);
  }
  return marks;
}

const variablesOf = derive(
  ({ code }: Marks) =>
    new Set(Array.from(code.join("\n").matchAll(ASSIGNMENT), ([, name, declared]) => name ?? declared)),
);

/** Whether the prompt's own code sets a variable. The search is slow, so ask this last. */
export function isAssigned(marks: Marks, name: string): boolean {
  return variablesOf(marks).has(name);
}

/** Absent where the keys that bear on the prompt cannot be read, or where nobody can invoke it. */
function startOfPrompt({ frontmatter }: FrontmatterText): number | undefined {
  if (!isReadable(frontmatter)) return frontmatter.status === "absent" ? 0 : undefined;
  const forUsers = valueAt(frontmatter.root, "user-invocable");
  return isHiddenFromClaude(frontmatter.root) && forUsers && !isSkillFlagOn(forUsers)
    ? undefined
    : frontmatter.block[1] + FENCE.length;
}

export const marksOf = derive((file: FrontmatterText): Marks =>
  findMarks(file.text, startOfPrompt(file) ?? file.text.length),
);

/** A prompt may repeat one slip many times. Only the first is reported. */
export function* withoutRepeats<Id extends string>(faults: Iterable<Fault<Id>>): Generator<Fault<Id>> {
  const seen = new Set<string>();
  for (const fault of faults) {
    const key = JSON.stringify([fault.id, fault.data]);
    if (!seen.has(key)) yield fault;
    seen.add(key);
  }
}
