// The ways in which a file has frontmatter to its author and none to its host.
import { FENCE, linesOf, type Line } from "../../../parsers/frontmatter/block.js";
import { LIMITS } from "../../../parsers/read-error.js";
import type { Range } from "../../../parsers/tree.js";
import { restOfLine, type Edit } from "../../document/edits.js";
import { isDefinitionKey } from "../keys/vocabulary.js";
import { keyOf } from "./lines.js";

const FENCE_LIKE = /^[\s\u200B]*(?:-{3}|\+{3}|[–—]+\s*$)/u;
const CODE_FENCE = /^\s*(?:```|~~~)/u;
const LONE_CARRIAGE_RETURN = /^---[ \t]*\r(?!\n)/u;
const KEY = /^\s*["']?([\w-]+)["']? ?[:=]/u;
const BLOCK_LINE = /^(?:\s|- |[a-z][\w-]*:(?:\s|$))/u;
const COMMENT = /^\s*#/u;
const MAX_LINES_ABOVE_FENCE = 30;
const MAX_LINES_TO_LAST_KEY = 10;
/** A rule of Cursor's may have no other. */
const RULE_KEYS = ["alwaysApply", "globs"];

export interface MissedOpening {
  readonly id: "blankLines" | "displaced" | "malformedFence" | "missingFence" | "unfenced" | "carriageReturns";
  readonly range: Range;
  /** Writes the fences that keys at the top lack. */
  readonly fences?: readonly Edit[];
}

function holdsDefinitionKey({ text }: Line): boolean {
  const key = KEY.exec(text)?.[1] ?? "";
  return isDefinitionKey(key) || RULE_KEYS.includes(key);
}

function* linesWithText(text: string, from: number): Generator<Line> {
  for (const line of linesOf(text, [from, Math.min(text.length, LIMITS.frontmatterLength)])) {
    if (line.text.trim() !== "") yield line;
  }
}

/** The first line that looks like a fence, and those above it. A fence in a code sample does not count. */
function findFence(text: string, from: number, maxLinesAbove = Infinity): { fence: Line; above: Line[] } | undefined {
  const above: Line[] = [];
  for (const line of linesWithText(text, from)) {
    if (FENCE_LIKE.test(line.text)) return { fence: line, above };
    if (above.length === maxLinesAbove || (from === 0 && CODE_FENCE.test(line.text))) break;
    above.push(line);
  }
  return undefined;
}

/** Whether keys and another fence follow. Otherwise this one is a rule between two paragraphs. */
function opensBlock(text: string, fence: Line): boolean {
  const inside = findFence(text, fence.start + fence.text.length)?.above ?? [];
  const content = inside.filter((line) => !COMMENT.test(line.text));
  const sample = content.findIndex((line) => CODE_FENCE.test(line.text));
  return (
    KEY.test(content[0]?.text ?? "") && content.slice(0, sample === -1 ? undefined : sample).some(holdsDefinitionKey)
  );
}

/** The keys that start a file, down to where its prompt does. After an empty line, only a known key goes on. */
function keysAtTop(text: string): { keys: Line[]; next?: Line } {
  const keys: Line[] = [];
  for (const line of linesWithText(text, 0)) {
    const last = keys.at(-1);
    const isAdjacent = last !== undefined && !/\n\s*\n/u.test(text.slice(last.start, line.start));
    const goesOn = isAdjacent ? BLOCK_LINE.test(line.text) : last !== undefined && /^\s/u.test(line.text);
    if (!goesOn && !isDefinitionKey(keyOf(line.text) ?? "")) return { keys, next: line };
    keys.push(line);
  }
  return { keys };
}

/** Keys at the top that lack the line above them, or both lines. */
function findUnfenced(text: string): MissedOpening | undefined {
  const { keys, next } = keysAtTop(text);
  const [first, last] = [keys[0], keys.at(-1)];
  if (!first || !last) return undefined;
  const range = restOfLine(text, first.start);
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const opening: Edit = { range: [0, first.start], text: FENCE + newline };
  if (next?.text.trimEnd() === FENCE) return { id: "missingFence", range, fences: [opening] };
  // A prompt may start with one word and a colon.
  if (keys.filter(holdsDefinitionKey).length < 2 && keyOf(first.text) !== "description") return undefined;
  // A key below a comment or a wrapped line would end up in the prompt, and be lost without a finding.
  const [, end] = restOfLine(text, last.start);
  const following = [...linesWithText(text, end)].slice(0, MAX_LINES_TO_LAST_KEY);
  if (following.some((line) => isDefinitionKey(keyOf(line.text) ?? ""))) return { id: "unfenced", range };
  return { id: "unfenced", range, fences: [opening, { range: [end, end], text: newline + FENCE }] };
}

/** For a file in which the host finds no frontmatter: the block that its author meant to open, if there is one. */
export function findMissedOpening(text: string): MissedOpening | undefined {
  if (LONE_CARRIAGE_RETURN.test(text)) return { id: "carriageReturns", range: [0, FENCE.length] };
  const unfenced = findUnfenced(text);
  if (unfenced) return unfenced;
  const found = findFence(text, 0, MAX_LINES_ABOVE_FENCE);
  if (!found) return undefined;
  const { fence, above } = found;
  const [first] = above;
  if (first && holdsDefinitionKey(first)) return { id: "missingFence", range: restOfLine(text, first.start) };
  if (!opensBlock(text, fence)) return undefined;

  const range = restOfLine(text, fence.start);
  if (fence.text.trim() !== FENCE) return { id: "malformedFence", range };
  return first ? { id: "displaced", range } : { id: "blankLines", range: [0, text.indexOf(FENCE)] };
}
