// An editor's "Disable" actions write ESLint's directives as JavaScript comments, which YAML does not have.
import type { Format } from "../../../parsers/format.js";
import { linesOf, type Line } from "../../../parsers/frontmatter/block.js";
import { isReadable, type Frontmatter } from "../../../parsers/frontmatter/index.js";
import { LIMITS } from "../../../parsers/read-error.js";
import type { Entry, Range, Scalar, Value } from "../../../parsers/tree.js";
import { removeLines } from "../../document/editor.js";
import { applyEdits, insertAt, lineBreakOf, lineEnd, lineStart, remove, type Edit } from "../../document/edits.js";
import type { FrontmatterText } from "../../document/files.js";
import { stringOf } from "../../document/values.js";
import { derive } from "../../project/cache.js";
import type { Fault } from "../fault.js";
import { isSettingKey } from "../keys/vocabulary.js";
import { findSwallowedPrompt } from "./swallowed-prompt.js";

const DIRECTIVE = /(?<=^|\s)(?:\/\/|\/\*|^#)[ \t]*eslint-(disable(?:-next-line|-line)?|enable)(?=\s|\*\/|$)(.*)/su;
const OUR_RULE = "agent-config/";

interface Directive {
  readonly range: Range;
  readonly verb: string;
  /** The rules and the reason. */
  readonly rest: string;
  /** What precedes it on its line. */
  readonly before: string;
}
export type ScriptDirective = Fault<"directiveAboveBlock" | "directiveInBlock">;

/** A file with the dialect in which it is read. */
export type Block = FrontmatterText & { readonly format: Format<Frontmatter> };

function readDirective({ text, start }: Line): Directive | undefined {
  const match = DIRECTIVE.exec(text);
  if (!match) return undefined;
  const [, verb = "", rest = ""] = match;
  return {
    range: [start + match.index, start + text.trimEnd().length],
    verb,
    // Three dashes would end the frontmatter, even in a comment.
    rest: rest.trimEnd().replace(/\*\/$/u, "").trim().replace(/-{3,}/gu, "--"),
    before: text.slice(0, match.index),
  };
}

function toComment(verb: string, rest: string): string {
  return `# eslint-${verb} ${rest}`.trimEnd();
}

/** Above the block, a directive is about the first line or the whole file. Inside it, that takes `eslint-disable`. */
function findAboveBlock(text: string): ScriptDirective[] {
  const directives: Directive[] = [];
  for (const line of linesOf(text, [0, Math.min(text.length, LIMITS.frontmatterLength)])) {
    const directive = readDirective(line);
    if (directive?.before.trim() === "") directives.push(directive);
    else if (line.text.trim() !== "") {
      const [first, last] = [directives[0], directives.at(-1)];
      if (!first || !last || line.text.trimEnd() !== "---") break;
      const comments = directives.map(
        ({ verb, rest }) => lineBreakOf(text) + toComment(verb === "enable" ? verb : "disable", rest),
      );
      const fix = [remove([0, line.start]), insertAt(line.start + line.text.length, comments.join(""))];
      return [{ id: "directiveAboveBlock", range: [first.range[0], last.range[1]], fix }];
    }
  }
  return [];
}

/** The block with each directive overwritten by `#` and spaces, so that no position moves. */
function parseAsComments(format: Format<Frontmatter>, text: string, directives: readonly Directive[]): Frontmatter {
  const edits = directives.map(({ range }) => ({ range, text: "#".padEnd(range[1] - range[0]) }));
  return format.parse(applyEdits(text, edits)).document;
}

/** In the middle of a value no comment can stand, so a pair of them goes around its key. */
function moveAroundKey(text: string, { root, block }: Frontmatter, directive: Directive): Edit[] | undefined {
  const { range, rest, before } = directive;
  const index = root.written.findLastIndex((entry) => entry.range[0] < range[0]);
  const entry = root.written[index];
  if (!entry || !block) return undefined;
  const end = lineStart(text, root.written[index + 1]?.range[0] ?? block[1]);
  if (end < range[1]) return undefined;
  const [rules = ""] = rest.split(/(?:^|\s)--\s/u, 1);
  const kept = before.trimEnd();
  return [
    insertAt(lineStart(text, entry.range[0]), toComment("disable", rest) + lineBreakOf(text)),
    kept === "" ? removeLines(text, range) : remove([lineStart(text, range[0]) + kept.length, range[1]]),
    insertAt(end, toComment("enable", rules) + lineBreakOf(text)),
  ];
}

function entryAbove({ root }: Frontmatter, { range: [offset] }: Directive): Entry | undefined {
  return root.written.findLast(({ range }) => range[0] < offset);
}

function scalarAt(value: Value, offset: number): Scalar | undefined {
  if (offset < value.range[0] || offset >= value.range[1]) return undefined;
  if (value.type === "scalar") return value;
  const children = value.type === "list" ? value.items : value.written.map((entry) => entry.value);
  return children.map((child) => scalarAt(child, offset)).find(Boolean);
}

/**
 * What the host reads a directive as. Among a setting's `names`, nobody can have meant it. In other `plainText` someone
 * may have, and in quotes or a block scalar it is `literalText`.
 */
function readingOf(
  text: string,
  frontmatter: Frontmatter,
  directive: Directive,
): "noValue" | "names" | "plainText" | "literalText" {
  const entry = entryAbove(frontmatter, directive);
  const scalar = entry && scalarAt(entry.value, directive.range[0]);
  if (!entry || !scalar) return "noValue";
  const opening = scalar.isRepaired ? "" : text.charAt(scalar.range[0]);
  if (/["']/u.test(opening)) return "literalText";
  const names = entry.value.type === "list" ? entry.value.items : [entry.value];
  if (isSettingKey(entry.key) && names.includes(scalar)) return "names";
  return /[|>]/u.test(opening) ? "literalText" : "plainText";
}

function findInBlock(
  format: Format<Frontmatter>,
  text: string,
  [start, end]: Range,
  promptStart: number | undefined,
): ScriptDirective[] {
  if (end > LIMITS.frontmatterLength || !text.slice(start, end).includes("eslint-")) return [];
  const directives = [...linesOf(text, [start, promptStart ?? lineEnd(text, end)])]
    .flatMap((line) => readDirective(line) ?? [])
    .filter(({ range, before }) => range[0] < end && text[range[0]] !== "#" && !before.trimStart().startsWith("#"));
  if (directives.length === 0) return [];

  const asComments = parseAsComments(format, text, directives);
  const comments = new Set(asComments.comments.map(({ range }) => range[0]));
  // One at the margin is part of no value, and may hide how the others are read.
  const atMargin = directives.filter(({ before }) => before === "");
  const asRead = parseAsComments(format, text, atMargin);
  return directives.flatMap((directive): ScriptDirective | [] => {
    const { range, verb, rest, before } = directive;
    const fault = { id: "directiveInBlock", range } as const;
    const replacement = toComment(verb, rest);
    const inPlace = [{ range, text: replacement }];
    if (before === "") return { ...fault, fix: inPlace };

    const reading = readingOf(text, asRead, directive);
    const canBeComment = comments.has(range[0]);
    const isOnOwnLine = before.trim() === "";
    const isOurs = rest.includes(OUR_RULE) && (isOnOwnLine || verb === "disable-line");
    if (reading === "literalText" || (reading === "noValue" && !canBeComment)) return [];
    // In an unreadable block, a line that is indented under a key's text may be more of that text.
    const entry = isReadable(asRead) || !isOnOwnLine ? undefined : entryAbove(asComments, directive);
    if (entry && !isSettingKey(entry.key) && stringOf(entry.value) !== undefined) return [];
    if (!isOurs && !(isOnOwnLine && canBeComment && reading !== "plainText")) return [];
    const fix = canBeComment ? inPlace : moveAroundKey(text, asRead, directive);
    if (reading !== "plainText") return { ...fault, fix };
    return { ...fault, suggest: [{ id: "replace", data: { replacement }, fix }] };
  });
}

/** The directives that disable nothing, and that hide the frontmatter or are read as part of it. */
export const findDirectives = derive((file: Block): ScriptDirective[] => {
  const { format, text, frontmatter } = file;
  if (frontmatter.block) return findInBlock(format, text, frontmatter.block, findSwallowedPrompt(file)?.start);
  return frontmatter.status === "absent" ? findAboveBlock(text) : [];
});
