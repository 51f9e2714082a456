// The ways in which Claude Code ends a block somewhere else than its author did.
import { linesOf } from "../../../../parsers/frontmatter/block.js";
import { LIMITS } from "../../../../parsers/read-error.js";
import type { Range } from "../../../../parsers/tree.js";
import { indentAt, lineEnd, lineStart } from "../../../document/edits.js";
import { missingKeyRange, type FrontmatterText } from "../../../document/files.js";
import { isYamlLike, keyOf } from "../../../model/frontmatter/lines.js";
import { isDefinitionKey, isSettingKey } from "../../../model/keys/vocabulary.js";
import { derive } from "../../../project/cache.js";

const CLOSING_FENCE = /^-{3,}\s*$/u;
// A heading or a bullet right below a fence is far more likely to open the prompt than to go on with the block.
const PROMPT_OPENING = /^(?:- |#(?! ?[a-z-]))/u;
const CONTINUATION = /^(?:\s+\S|- )/u;
const COMMENT = /^\s*#/u;

export interface Cut {
  readonly range: Range;
  /** Top-level keys between the stray `---` and the fence that was meant to close the block. */
  readonly lostKeys: readonly string[];
  /** The setting that loses the rest of its value. */
  readonly cutSetting?: string;
  /** The dashes stand inside a value, which they may have left unreadable. */
  readonly isInValue: boolean;
}

type Place = "margin" | "indented" | "comment" | "value";

function placeOfDashes({ text, frontmatter }: FrontmatterText, offset: number): Place {
  const before = text.slice(lineStart(text, offset), offset);
  if (before === "") return "margin";
  if (before.trim() === "") return "indented";
  // An unreadable block has no comments to go by, and in a block scalar a `#` starts none.
  const isComment =
    frontmatter.status === "unreadable" ? COMMENT.test(before) : frontmatter.comments.at(-1)?.range[1] === offset;
  return isComment ? "comment" : "value";
}

/** The lines between the dashes and a later fence. None if there is no such fence, or if the prompt starts first. */
function strandedLines(text: string, dashesEnd: number, place: Place): string[] {
  const mayBeFence = place === "margin" || place === "indented";
  const from = text.indexOf("\n", dashesEnd) + 1 || text.length;
  const lines: string[] = [];
  let hasKey = false;
  for (const { text: line } of linesOf(text, [from, Math.min(text.length, from + LIMITS.frontmatterLength)])) {
    if (CLOSING_FENCE.test(line)) return lines;
    if (mayBeFence && (!isYamlLike(line) || (!hasKey && PROMPT_OPENING.test(line)))) break;
    hasKey ||= keyOf(line) !== undefined;
    lines.push(line);
  }
  return [];
}

function keysAmong(lines: readonly string[], indent: string, place: Place): string[] {
  const keys = lines.flatMap((line) => (line.startsWith(indent) ? keyOf(line.slice(indent.length)) : undefined) ?? []);
  // Among prose, `Note:` is no key.
  if (!lines.every(isYamlLike)) return keys.filter(isDefinitionKey);
  return place === "margin" && !keys.some(isDefinitionKey) ? [] : keys;
}

function losesText(restOfDashesLine: string, lines: readonly string[], place: Place): boolean {
  if (place === "margin") return false;
  if (place === "value" && /[^\s-]/u.test(restOfDashesLine)) return true;
  const isContent = (line: string): boolean => CONTINUATION.test(line) && !(place === "comment" && COMMENT.test(line));
  return lines.every(isYamlLike) && lines.some(isContent);
}

/** A `---` that ends the block before its author meant it to, and loses keys or text. */
export const findCut = derive((file: FrontmatterText): Cut | undefined => {
  const { text, frontmatter } = file;
  if (!frontmatter.block) return undefined;
  const range = missingKeyRange(file);
  const place = placeOfDashes(file, range[0]);
  const lines = strandedLines(text, range[1], place);
  if (place === "margin" && lines.length === 0) return undefined;

  const { root } = frontmatter;
  const isInValue = place === "value" || place === "indented";
  const lostKeys = keysAmong(lines, indentAt(text, root.range[0]), place);
  if (lostKeys.length > 0) return { range, lostKeys, isInValue };
  if (!losesText(text.slice(range[1], lineEnd(text, range[1])), lines, place)) return undefined;
  const lastKey = root.written.at(-1)?.key ?? "";
  return { range, lostKeys, isInValue, cutSetting: isSettingKey(lastKey) ? lastKey : undefined };
});
