// The edits that make a block valid YAML, so that it needs no repair pass.
import { FENCE, linesOf, type Line } from "../../../../parsers/frontmatter/block.js";
import type { ReadFault } from "../../../../parsers/read-error.js";
import type { Range } from "../../../../parsers/tree.js";
import { applyEdits, insertAt, lineStart, restOfLine, type Edit } from "../../../document/edits.js";
import { quote, type FrontmatterText } from "../../../document/frontmatter-edits.js";
import { findScriptDirectives, type ScriptDirective } from "../../shared/script-directives.js";
import type { DefinitionKind } from "../files.js";
import { isDefinitionKey, isProseKey, isSettingKey, KEYS } from "../keys.js";
import { isBrokenCollection, isMeantLiterally, withoutComment, yamlReading } from "./corruption.js";
import { findCut, keyOf } from "./fences.js";
import { FRONTMATTER } from "./format.js";
import { isTakenLiterally } from "./repair-pass.js";
import { findSwallowedPrompt } from "./swallowed-prompt.js";

const KEY_AND_VALUE = /^([\w.-]+):([ \t]*)([^ \t](?:.*[^ \t])?)/su;
const PLAIN_TEXT = /^\w[^:#]*$/u;
const SIMPLE_LIST = /^\[([^[\]{}()"']*)\]?$/u;
const INDENTED_CONTENT = /^\s+[^\s#]/u;
const KEY_OR_ITS_VALUE = /^(?:[a-z_][\w.-]*:|\s+\S|- )/u;
export const BLOCK_SCALAR_HEADER = /^[|>][\d+-]{0,2}(?:\s+#.*)?$/u;
/** A turn in the sample dialogue that descriptions often hold. Unindented, it passes for a key. */
export const DIALOGUE = /^(?:[Uu]ser|[Aa]ssistant):/u;

type DefinitionText = FrontmatterText & { readonly kind: DefinitionKind };

export interface Mend extends Edit {
  readonly cause: "missingSpace" | "needsQuotes" | "keptWhole" | "tabs";
  /** What to point at. */
  readonly culprit: Range;
  /** False where the text could be meant in two ways, such as `"a" and "b"`. */
  readonly isCertain: boolean;
}

function mendTabs({ text, start }: Line): Mend[] {
  const tabs = /^\t+/u.exec(text)?.[0].length;
  if (!tabs) return [];
  const range: Range = [start, start + tabs];
  return [{ cause: "tabs", culprit: range, range, text: "  ".repeat(tabs), isCertain: false }];
}

/** Quoting a whole list would make it one string. Where its items are not plain to see, it is left as it is. */
function quoteItems(list: string): string {
  const items = SIMPLE_LIST.exec(list)?.[1]?.split(",");
  return items ? `[${items.map((item) => quote(item.trim())).join(", ")}]` : list;
}

/** In `"Say "hi" first"` and `'it's'` the outer quotes are not part of the text. In `"a" and "b"` they are. */
function withoutOuterQuotes(value: string): string {
  const mark = value.charAt(0);
  if (value.length < 2 || !value.endsWith(mark)) return value;
  const inner = value.slice(1, -1);
  const next = inner.indexOf(mark);
  const closesEarly = next > 0 && /^\S.\W?$/u.test(inner.slice(next - 1, next + 2));
  return closesEarly ? value : inner;
}

function mendUnreadable(key: string, written: string, start: number): Mend {
  const isSetting = isSettingKey(key);
  const value = (isSetting && withoutComment(key, written)) || written;
  const range: Range = [start, start + value.length];
  const mend = { cause: "needsQuotes", culprit: range, range } as const;
  if (isBrokenCollection(key, value)) return { ...mend, text: quoteItems(value), isCertain: false };
  const isRescued = isTakenLiterally(key, written);
  const isQuoted = /^["']/u.test(value);
  if (isQuoted && !isRescued) return { ...mend, text: quote(withoutOuterQuotes(value)), isCertain: false };
  return { ...mend, text: quote(value), isCertain: !isSetting || (isRescued && !isQuoted) };
}

function mendValue(file: DefinitionText, key: string, value: string, start: number): Mend[] {
  if (PLAIN_TEXT.test(value) || BLOCK_SCALAR_HEADER.test(value)) return [];
  const reading = yamlReading(file, value);
  if (reading === "fails") return [mendUnreadable(key, value, start)];
  const isSetting = isSettingKey(key) && KEYS[file.kind].has(key);
  // Only the repair pass keeps this value whole, so it has to be quoted when the block stops needing that.
  const isAtRisk =
    reading === "different" && isTakenLiterally(key, value) && isMeantLiterally(file, key, value, isSetting);
  const range: Range = [start, start + value.length];
  return isAtRisk ? [{ cause: "keptWhole", culprit: range, range, text: quote(value), isCertain: true }] : [];
}

function mendEntry(file: DefinitionText, line: Line, isContinued: boolean): Mend[] {
  const [, key, space, value] = KEY_AND_VALUE.exec(line.text) ?? [];
  if (key === undefined || space === undefined || value === undefined) return [];
  if (!space && !isDefinitionKey(key)) return [];
  const start = line.start + key.length + 1 + space.length;
  const inValue = isContinued ? [] : mendValue(file, key, value, start);
  if (space) return inValue;
  const culprit: Range = [line.start, start + value.length];
  return [{ cause: "missingSpace", culprit, ...insertAt(start, " "), isCertain: true }, ...inValue];
}

export function findDirectives(file: FrontmatterText): ScriptDirective[] {
  return findScriptDirectives(FRONTMATTER, file, findSwallowedPrompt(file)?.start, isSettingKey);
}

/**
 * Where the lines start that would be the prompt's if the closing fence were missing. A prompt shows itself by a blank
 * line, a heading or a capital. In a block that has one, only Claude Code's own keys are beyond doubt: those above it,
 * and those that hold prose.
 */
function doubtfulStarts({ kind }: DefinitionText, lines: readonly Line[]): Set<number> {
  const firstKey = lines.findIndex(({ text }) => keyOf(text) !== undefined);
  const gap = lines.findIndex(({ text }, index) => index > firstKey && !KEY_OR_ITS_VALUE.test(text));
  if (gap === -1) return new Set();
  const unseen = new Set(KEYS[kind].keys());
  const doubtful = lines.filter(({ text }, index) => {
    const key = keyOf(text) ?? "";
    return !(unseen.delete(key) && (index < gap || isProseKey(key)));
  });
  return new Set(doubtful.map(({ start }) => start));
}

/** The line edits that a block which is not valid YAML seems to need. */
export function findMends(file: DefinitionText): Mend[] {
  const { text, frontmatter } = file;
  // A closing quote before a stray `---` would land in the middle of the author's value.
  if (!("fault" in frontmatter) || frontmatter.fault.isOverLimit || findCut(file)?.isInValue) return [];
  // Quotes would make the prompt, or a directive, part of the block for good.
  if (findSwallowedPrompt(file) || findDirectives(file).length > 0) return [];
  const lines = [...linesOf(text, frontmatter.block)];
  const content = lines.filter((line) => /^\s*[^\s#]/u.test(line.text));
  const mends = [
    ...lines.flatMap(mendTabs),
    ...content.flatMap((line, index) => mendEntry(file, line, INDENTED_CONTENT.test(content[index + 1]?.text ?? ""))),
  ];
  // Quoting each line would make such a block load, but with the description cut off at its first line.
  const hasLooseDialogue = frontmatter.status === "unreadable" && content.some((line) => DIALOGUE.test(line.text));
  const doubtful = doubtfulStarts(file, lines);
  const mayQuotePrompt = mends.some(
    ({ cause, range }) => cause !== "missingSpace" && cause !== "tabs" && doubtful.has(lineStart(text, range[0])),
  );
  return hasLooseDialogue || mayQuotePrompt ? mends.map((mend) => ({ ...mend, isCertain: false })) : mends;
}

/** Where to point at a parser's fault. It notices an unclosed quote or bracket only at the end of a line or the block. */
export function faultRange(text: string, { offset }: ReadFault, mends: readonly Mend[]): Range {
  const rest = restOfLine(text, offset);
  if (rest[0] < rest[1] && !text.startsWith(FENCE, offset)) return rest;
  const unclosed = mends.find(({ cause, isCertain }) => cause === "needsQuotes" && !isCertain);
  return unclosed?.culprit ?? restOfLine(text, lineStart(text, Math.max(0, offset - 1)));
}

/** The edits, if they leave the block valid YAML. */
export function ifValidAfter(text: string, edits: readonly Edit[]): readonly Edit[] | undefined {
  return edits.length > 0 && FRONTMATTER.parse(applyEdits(text, edits)).document.status === "valid" ? edits : undefined;
}

/** The one edit that has a single right answer. Half of it would be worse than none, so it is all or nothing. */
export function certainFix(file: FrontmatterText, mends: readonly Mend[]): readonly Edit[] | undefined {
  const certain = mends.filter(({ isCertain }) => isCertain);
  return ifMended(file, certain);
}

/**
 * The mends, if they leave the block valid YAML. The other values that the repair pass took for text then get their
 * meaning in YAML back, so each is written again to show that it is meant to change.
 */
export function ifMended({ text, frontmatter }: FrontmatterText, mends: readonly Edit[]): readonly Edit[] | undefined {
  const restored = frontmatter.root.written
    .flatMap(({ value }) => (value.type === "scalar" && value.isRepaired ? [value.range] : []))
    .filter(([start, end]) => !mends.some(({ range }) => start <= range[1] && range[0] <= end));
  return ifValidAfter(text, mends) && [...mends, ...restored.map((range) => ({ range, text: text.slice(...range) }))];
}
