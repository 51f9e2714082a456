// An editor's "Disable" actions write ESLint's directives as JavaScript comments, which YAML does not have.
import type { Format } from "../../../parsers/format.js";
import { linesOf, type Line } from "../../../parsers/frontmatter/block.js";
import { isReadable, type Frontmatter } from "../../../parsers/frontmatter/index.js";
import { LIMITS } from "../../../parsers/read-error.js";
import type { Range } from "../../../parsers/tree.js";
import { applyEdits, insertAt, lineBreakOf, lineEnd, lineStart, remove, type Edit } from "../../document/edits.js";
import { removeLines, type FrontmatterText } from "../../document/frontmatter-edits.js";
import type { Fault } from "./check.js";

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

export const DIRECTIVE_FAULTS = ["directiveAboveBlock", "directiveInBlock"] as const;
export type ScriptDirective = Fault<(typeof DIRECTIVE_FAULTS)[number]>;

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
      return [{ type: "directiveAboveBlock", range: [first.range[0], last.range[1]], fix }];
    }
  }
  return [];
}

/** The block with each directive overwritten by `mark` and spaces, so that no position moves. */
function parseWith(
  format: Format<Frontmatter>,
  text: string,
  directives: readonly Directive[],
  mark: string,
): Frontmatter {
  const edits = directives.map(({ range }) => ({ range, text: mark.padEnd(range[1] - range[0]) }));
  return format.parse(applyEdits(text, edits)).document;
}

/** In the middle of a value no comment can stand, so a pair of them goes around its key. */
function moveAroundKey(text: string, { root, block }: Frontmatter, directive: Directive): Edit[] | undefined {
  const { range, rest, before } = directive;
  const index = root.written.findLastIndex((entry) => entry.range[0] < range[0]);
  const entry = root.written[index];
  if (!entry || !block || before === "") return undefined;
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

function findInBlock(
  format: Format<Frontmatter>,
  text: string,
  [start, end]: Range,
  promptStart?: number,
): ScriptDirective[] {
  if (end > LIMITS.frontmatterLength || !text.slice(start, end).includes("eslint-")) return [];
  const directives = [...linesOf(text, [start, promptStart ?? lineEnd(text, end)])]
    .flatMap((line) => readDirective(line) ?? [])
    .filter(({ range, before }) => range[0] < end && text[range[0]] !== "#" && !before.trimStart().startsWith("#"));
  if (directives.length === 0) return [];

  const comments = new Set(parseWith(format, text, directives, "#").comments.map(({ range }) => range[0]));
  const without = parseWith(format, text, directives, "");
  return directives.flatMap((directive) => {
    const { range, verb, rest, before } = directive;
    const canBeComment = comments.has(range[0]);
    // A description may well quote a directive for JavaScript.
    const isOnOwnLine = before === "" || (before.trim() === "" && canBeComment);
    if (!isOnOwnLine && !(rest.includes(OUR_RULE) && (before.trim() === "" || verb === "disable-line"))) return [];
    const moved = canBeComment || !isReadable(without) ? undefined : moveAroundKey(text, without, directive);
    return { type: "directiveInBlock", range, fix: moved ?? [{ range, text: toComment(verb, rest) }] };
  });
}

/**
 * The directives that disable nothing, and that hide the frontmatter or are read as part of it. `promptStart` is given
 * for a block that has swallowed its prompt.
 */
export function findScriptDirectives(
  format: Format<Frontmatter>,
  { text, frontmatter }: FrontmatterText,
  promptStart?: number,
): ScriptDirective[] {
  if (frontmatter.block) return findInBlock(format, text, frontmatter.block, promptStart);
  return frontmatter.status === "absent" ? findAboveBlock(text) : [];
}
