import { FENCE, linesOf, type Line } from "../../../parsers/frontmatter/block.js";
import type { Frontmatter } from "../../../parsers/frontmatter/index.js";
import { LIMITS } from "../../../parsers/read-error.js";
import type { Range } from "../../../parsers/tree.js";
import { lineEnd, restOfLine, startsLine } from "../../document/edits.js";
import type { FrontmatterText } from "../../document/frontmatter-edits.js";
import { isDefinitionKey } from "./keys.js";

const FENCE_LIKE = /^[\s\u200B]*(?:-{3}|\+{3}|[–—]+\s*$)/u;
const CLOSING_FENCE = /^-{3,}\s*$/u;
const KEY = /^\s*([\w-]+) ?[:=]/u;
const TOP_LEVEL_KEY = /^([\w-]+):/u;
const YAML_LIKE = /^(?:$|[\s#]|- |[\w-]+:)/u;
const MAX_LINES_ABOVE_FENCE = 20;

/** Where to point at a key that is missing: the closing fence, which a disable comment inside the block can reach. */
export function missingKeyRange({ text, frontmatter: { block } }: FrontmatterText): Range {
  return block ? [block[1], block[1] + FENCE.length] : restOfLine(text, 0);
}

export interface MissedOpening {
  readonly type: "blankLines" | "displaced" | "malformed" | "missing" | "carriageReturns";
  readonly range: Range;
}

function holdsDefinitionKey(line: Line | undefined): boolean {
  return isDefinitionKey(KEY.exec(line?.text ?? "")?.[1] ?? "");
}

/** For a file in which Claude Code finds no frontmatter: the block that its author meant to open, if there is one. */
export function findMissedOpening(text: string): MissedOpening | undefined {
  if (/^---[ \t]*\r(?!\n)/u.test(text)) return { type: "carriageReturns", range: [0, FENCE.length] };
  const lines: Line[] = [];
  for (const line of linesOf(text, [0, Math.min(text.length, LIMITS.frontmatterLength)])) {
    lines.push(line);
    if (lines.length === MAX_LINES_ABOVE_FENCE && !lines.some((seen) => FENCE_LIKE.test(seen.text))) break;
  }
  const index = lines.findIndex((line) => FENCE_LIKE.test(line.text));
  const [first, fence] = [lines[0], lines[index]];
  if (!first || !fence) return undefined;
  if (index > 0 && holdsDefinitionKey(first)) return { type: "missing", range: restOfLine(text, 0) };

  const above = text.slice(0, fence.start);
  const below = lines.slice(index + 1).filter((line) => line.text.trim() !== "");
  const closing = below.findIndex((line) => FENCE_LIKE.test(line.text));
  const inside = below.slice(0, Math.max(0, closing));
  // A fence inside a code sample, or a rule between two paragraphs, opens nothing.
  const isBlock =
    !/^(?:```|~~~)/mu.test(above) &&
    /^\s*(?:#|[\w-]+ ?[:=])/u.test(inside[0]?.text ?? "") &&
    inside.some(holdsDefinitionKey);
  if (!isBlock) return undefined;
  const range = restOfLine(text, fence.start);
  if (fence.text.trim() !== FENCE) return { type: "malformed", range };
  const dashes = fence.start + fence.text.indexOf(FENCE);
  return text.slice(0, dashes).trim() === ""
    ? { type: "blankLines", range: [0, dashes] }
    : { type: "displaced", range };
}

export interface Cut {
  readonly range: Range;
  /** Top-level keys between the stray `---` and the fence that was meant to close the block. */
  readonly lostKeys: readonly string[];
}

function isInComment({ comments }: Frontmatter, offset: number): boolean {
  return comments.at(-1)?.range[1] === offset;
}

/** A `---` that ends the block before its author meant it to, and loses keys or text. */
export function findCut(file: FrontmatterText): Cut | undefined {
  const { text, frontmatter } = file;
  if (!frontmatter.block) return undefined;
  const range = missingKeyRange(file);
  const isInline = !startsLine(text, range[0]);
  const isProperFence = text[range[0] - 1] === "\n";
  const end = lineEnd(text, range[1]);
  const lostKeys: string[] = [];
  let isClosed = false;
  for (const line of linesOf(text, [
    text.indexOf("\n", end) + 1 || text.length,
    Math.min(text.length, end + LIMITS.frontmatterLength),
  ])) {
    isClosed = CLOSING_FENCE.test(line.text);
    // After a proper fence comes the prompt, unless keys follow at once.
    const isPrompt =
      isProperFence && lostKeys.length === 0
        ? /^(?![\w-]+:|# ?[a-z-]|$)/u.test(line.text)
        : !isInline && !YAML_LIKE.test(line.text);
    if (isClosed || isPrompt) break;
    const key = TOP_LEVEL_KEY.exec(line.text)?.[1];
    if (key !== undefined) lostKeys.push(key);
  }
  const losesKeys = isClosed && (isProperFence ? lostKeys.some(isDefinitionKey) : lostKeys.length > 0);
  const losesText = isInline ? /[^\s-]/u.test(text.slice(range[1], end)) : !isProperFence && isClosed;
  if (losesKeys) return { range, lostKeys };
  return losesText && !isInComment(frontmatter, range[0]) ? { range, lostKeys: [] } : undefined;
}
