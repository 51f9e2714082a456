// The edits that make a block valid YAML, so that it needs no repair pass.
import { FENCE, linesOf, type Line } from "../../../parsers/frontmatter/block.js";
import type { ReadFault } from "../../../parsers/read-error.js";
import type { Range } from "../../../parsers/tree.js";
import { quote } from "../../document/editor.js";
import { applyEdits, insertAt, lineBreakOf, lineStart, restOfLine, type Edit } from "../../document/edits.js";
import { DEFINITION_KEYS, DESCRIPTIVE_KEYS, isDefinitionKey, isProseKey, isSettingKey } from "../keys/vocabulary.js";
import { keyOf } from "./lines.js";
import { isBrokenCollection, isMeantLiterally, roleOf, withoutComment, yamlReading } from "./literals.js";
import { findDirectives, type Block } from "./script-directives.js";
import { findSwallowedPrompt } from "./swallowed-prompt.js";

const KEY_AND_VALUE = /^([\w.-]+):([ \t]*)([^ \t](?:.*[^ \t])?)/su;
const TEXT_KEYS = ["display_name", "displayName", "compatibility", "license"];
const PLAIN_TEXT = /^\w[^:#]*$/u;
const SIMPLE_LIST = /^\[([^[\]{}()"']*)\]?$/u;
const INDENTED_CONTENT = /^\s+[^\s#]/u;
const KEY_OR_ITS_VALUE = /^(?:[a-z_][\w.-]*:|\s+\S|- )/u;
export const BLOCK_SCALAR_HEADER = /^[|>][\d+-]{0,2}(?:\s+#.*)?$/u;
/** A turn in the sample dialogue that descriptions often hold. Unindented, it passes for a key. */
export const DIALOGUE = /^(?:[Uu]ser|[Aa]ssistant):/u;

/** Whether a host's repair of a broken block takes a key's value for text. */
export type TakesLiterally = (key: string, value: string) => boolean;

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

/** A key that starts with `*`, as a pattern may, passes for an alias. */
function mendStarKey({ text, start }: Line): Mend[] {
  const [, indent = "", key] = /^( +)(\*[^:]*):(?:\s|$)/u.exec(text) ?? [];
  if (key === undefined) return [];
  const range: Range = [start + indent.length, start + indent.length + key.length];
  return [{ cause: "needsQuotes", culprit: range, range, text: quote(key), isCertain: false }];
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

function mendUnreadable(key: string, written: string, start: number, isRescued: boolean): Mend {
  const isSetting = isSettingKey(key);
  const value = (isSetting && withoutComment(key, written)) || written;
  const range: Range = [start, start + value.length];
  const mend = { cause: "needsQuotes", culprit: range, range } as const;
  if (isBrokenCollection(key, value)) return { ...mend, text: quoteItems(value), isCertain: false };
  const isQuoted = /^["']/u.test(value);
  if (isQuoted && !isRescued) return { ...mend, text: quote(withoutOuterQuotes(value)), isCertain: false };
  // After any other key, `a: b` may be meant as a mapping.
  const isText = roleOf(key) !== "setting" || TEXT_KEYS.includes(key);
  return { ...mend, text: quote(value), isCertain: (isText || isRescued) && !(isSetting && isQuoted) };
}

function mendValue(file: Block, key: string, value: string, start: number, isRescued: boolean): Mend[] {
  if (PLAIN_TEXT.test(value) || BLOCK_SCALAR_HEADER.test(value)) return [];
  const reading = yamlReading(file, value);
  if (reading === "fails") return [mendUnreadable(key, value, start, isRescued)];
  // Only the repair pass keeps this value whole, so it has to be quoted when the block stops needing that.
  const isAtRisk = reading === "different" && isRescued && isMeantLiterally(file, key, value, isSettingKey(key));
  const range: Range = [start, start + value.length];
  return isAtRisk ? [{ cause: "keptWhole", culprit: range, range, text: quote(value), isCertain: true }] : [];
}

/** Prose that holds `: ` and goes on in indented lines becomes a block scalar. */
function mendWrapped({ text }: Block, key: string, value: string, start: number, rest: readonly Line[]): Mend[] {
  const [indent = ""] = /^ */u.exec(rest[0]?.text ?? "") ?? [];
  const isProse = isProseKey(key) && /^\w[^#]*:(?:\s|$)/u.test(value);
  // An indented key may be meant as one.
  if (!isProse || !indent || rest.some((line) => isSettingKey(keyOf(line.text.trim()) ?? ""))) return [];
  const range: Range = [start, start + value.length];
  return [
    { cause: "needsQuotes", culprit: range, range, text: `|-${lineBreakOf(text)}${indent}${value}`, isCertain: true },
  ];
}

/** `rest` are the indented lines below it. */
function mendEntry(file: Block, line: Line, rest: readonly Line[], takesLiterally: TakesLiterally): Mend[] {
  const [, key, space, value] = KEY_AND_VALUE.exec(line.text) ?? [];
  if (key === undefined || space === undefined || value === undefined) return [];
  if (!space && !isDefinitionKey(key)) return [];
  const start = line.start + key.length + 1 + space.length;
  const inValue =
    rest.length > 0
      ? mendWrapped(file, key, value, start, rest)
      : mendValue(file, key, value, start, takesLiterally(key, value));
  if (space) return inValue;
  const culprit: Range = [line.start, start + value.length];
  return [{ cause: "missingSpace", culprit, ...insertAt(start, " "), isCertain: true }, ...inValue];
}

/**
 * Where the lines start that would be the prompt's if the closing fence were missing. A prompt shows itself by a blank
 * line, a heading or a capital. In a block that has one, only known keys are beyond doubt: those above it,
 * and those that hold prose.
 */
function doubtfulStarts(lines: readonly Line[]): Set<number> {
  const firstKey = lines.findIndex(({ text }) => keyOf(text) !== undefined);
  const gap = lines.findIndex(({ text }, index) => index > firstKey && !KEY_OR_ITS_VALUE.test(text));
  if (gap === -1) return new Set();
  const unseen = new Set([...DEFINITION_KEYS, ...DESCRIPTIVE_KEYS]);
  const doubtful = lines.filter(({ text }, index) => {
    const key = keyOf(text) ?? "";
    return !(unseen.delete(key) && (index < gap || isProseKey(key)));
  });
  return new Set(doubtful.map(({ start }) => start));
}

function indentedBelow(lines: readonly Line[], index: number): readonly Line[] {
  if (INDENTED_CONTENT.test(lines[index]?.text ?? "")) return [];
  let end = index + 1;
  while (INDENTED_CONTENT.test(lines[end]?.text ?? "")) end += 1;
  return lines.slice(index + 1, end);
}

/** The line edits that a block which is not valid YAML seems to need. */
export function findMends(file: Block, takesLiterally: TakesLiterally = () => false): Mend[] {
  const { text, frontmatter } = file;
  if (!("fault" in frontmatter) || frontmatter.fault.isOverLimit) return [];
  // Quotes would make the prompt, or a directive, part of the block for good.
  if (findSwallowedPrompt(file) || findDirectives(file).length > 0) return [];
  const lines = [...linesOf(text, frontmatter.block)];
  const content = lines.filter((line) => /^\s*[^\s#]/u.test(line.text));
  const mends = [
    ...lines.flatMap(mendTabs),
    ...lines.flatMap(mendStarKey),
    ...content.flatMap((line, index) => mendEntry(file, line, indentedBelow(content, index), takesLiterally)),
  ];
  // Quoting each line would make such a block load, but with the description cut off at its first line.
  const hasLooseDialogue = frontmatter.status === "unreadable" && content.some((line) => DIALOGUE.test(line.text));
  const doubtful = doubtfulStarts(lines);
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
export function ifValidAfter({ text, format }: Block, edits: readonly Edit[]): readonly Edit[] | undefined {
  return edits.length > 0 && format.parse(applyEdits(text, edits)).document.status === "valid" ? edits : undefined;
}

/** The one edit that has a single right answer. Half of it would be worse than none, so it is all or nothing. */
export function certainFix(file: Block, mends: readonly Mend[]): readonly Edit[] | undefined {
  const certain = mends.filter(({ isCertain }) => isCertain);
  return ifMended(file, certain);
}

/**
 * The mends, if they leave the block valid YAML. The other values that the repair pass took for text then get their
 * meaning in YAML back, so each is written again to show that it is meant to change.
 */
export function ifMended(file: Block, mends: readonly Edit[]): readonly Edit[] | undefined {
  const { text, frontmatter } = file;
  const restored = frontmatter.root.written
    .flatMap(({ value }) => (value.type === "scalar" && value.isRepaired ? [value.range] : []))
    .filter(([start, end]) => !mends.some(({ range }) => start <= range[1] && range[0] <= end));
  return ifValidAfter(file, mends) && [...mends, ...restored.map((range) => ({ range, text: text.slice(...range) }))];
}
