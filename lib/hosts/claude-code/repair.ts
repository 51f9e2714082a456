// What Claude Code's repair pass does to a value, and the edits that make a block valid without it.
import { linesOf, type Line } from "../../../parsers/frontmatter/block.js";
import { parseFrontmatter } from "../../../parsers/frontmatter/index.js";
import { isTakenLiterally } from "../../../parsers/frontmatter/repair.js";
import { parseYaml } from "../../../parsers/frontmatter/yaml.js";
import type { Entry, Range } from "../../../parsers/tree.js";
import { applyEdits, insertAt, lineBreakOf, type Edit } from "../../document/edits.js";
import { quote, type FrontmatterText } from "../../document/frontmatter-edits.js";
import { stringOf, valueAt } from "../../document/values.js";
import { isDefinitionKey, KEYS } from "./keys.js";

const KEY_AND_VALUE = /^([\w.-]+):([ \t]*)(\S.*)$/u;
const PLAIN_TEXT = /^\w[^:#]*$/u;
const COMMENT = /(?:^|\s)#(?:\s|$)/u;

export function isProseKey(key: string): boolean {
  return (KEYS.agent.get(key) ?? KEYS.skill.get(key))?.role === "prose";
}

function isSettingKey(key: string): boolean {
  return isDefinitionKey(key) && !isProseKey(key);
}

/** How YAML reads a one-line value, next to taking it letter for letter. */
function yamlReading(value: string, block: string): "same" | "different" | "fails" {
  const anchor = /^\*([\w-]+)(?:\s+#.*)?$/u.exec(value)?.[1];
  if (anchor !== undefined && block.includes(`&${anchor}`)) return "different";
  const { value: root } = parseYaml(`key: ${value}`);
  if (!root) return "fails";
  return stringOf(valueAt(root, "key")) === value ? "same" : "different";
}

/** Whether the literal text is what the author meant, for a value that YAML would read otherwise. */
function isMeantLiterally(key: string, value: string, block: string): boolean {
  const anchor = /^[&*]([\w-]+)/u.exec(value)?.[1];
  if (anchor !== undefined && block.includes(`&${anchor}`) && block.includes(`*${anchor}`)) return false;
  if (isProseKey(key)) return true;
  return isSettingKey(key) ? /^#\S/u.test(value) : /^[!&]|(?:^|\s)#\S/u.test(value);
}

function blockText({ text, frontmatter: { block = [0, 0] } }: FrontmatterText): string {
  return text.slice(...block);
}

/** Whether the repair pass has turned a setting into other text than was meant, as by folding in a comment. */
export function isCorrupted(file: FrontmatterText, { key, value }: Entry): boolean {
  if (value.type !== "scalar" || !value.isRepaired || !isSettingKey(key)) return false;
  const literal = String(value.value);
  const reading = yamlReading(literal, blockText(file));
  return reading === "fails"
    ? COMMENT.test(literal)
    : reading === "different" && !isMeantLiterally(key, literal, blockText(file));
}

/** A top-level key, unless its value is corrupted: that is one fault, which `valid-frontmatter` reports. */
export function soundEntry(file: FrontmatterText, key: string): Entry | undefined {
  const entry = file.frontmatter.root.entries.get(key);
  return entry && !isCorrupted(file, entry) ? entry : undefined;
}

export interface Mend extends Edit {
  readonly cause: "missingSpace" | "needsQuotes" | "keptWhole" | "tabs";
  /** What to point at. */
  readonly culprit: Range;
  /** False where the text could be meant in two ways, such as `"a" and "b"`. */
  readonly isCertain: boolean;
}

function* mendLine(file: FrontmatterText, line: Line, isContinued: boolean): Generator<Mend> {
  const tabs = /^\t+/u.exec(line.text)?.[0].length;
  if (tabs) {
    const range: Range = [line.start, line.start + tabs];
    yield { cause: "tabs", culprit: range, range, text: "  ".repeat(tabs), isCertain: false };
  }
  const [, key, space, rest] = KEY_AND_VALUE.exec(line.text) ?? [];
  if (key === undefined || space === undefined || rest === undefined || (!space && !isDefinitionKey(key))) return;
  const start = line.start + key.length + 1 + space.length;
  const value = rest.trimEnd();
  if (!space) {
    yield {
      cause: "missingSpace",
      culprit: [line.start, start + value.length],
      ...insertAt(start, " "),
      isCertain: true,
    };
  }
  if (isContinued || PLAIN_TEXT.test(value)) return;

  const block = blockText(file);
  const reading = yamlReading(value, block);
  const isRescued = isTakenLiterally(rest);
  const comment = isSettingKey(key) ? value.search(COMMENT) : -1;
  const quoted = reading === "fails" && comment > 0 ? value.slice(0, comment).trimEnd() : value;
  const range: Range = [start, start + quoted.length];
  const edit = { culprit: range, range, text: quote(quoted) };
  if (reading === "fails") {
    const isUnclosed = /^["']|^[[{][^\]}]*$/u.test(value);
    const isCertain = isSettingKey(key) ? isRescued && !isUnclosed : isRescued || !/^["']/u.test(value);
    yield { cause: "needsQuotes", ...edit, isCertain };
  } else if (
    reading === "different" &&
    isRescued &&
    !/^[|>][+-]?$/u.test(value) &&
    isMeantLiterally(key, value, block)
  ) {
    yield { cause: "keptWhole", ...edit, isCertain: true };
  }
}

/** The line edits that a block which is not valid YAML seems to need. */
export function findMends(file: FrontmatterText): Mend[] {
  const { text, frontmatter } = file;
  if (!("fault" in frontmatter) || frontmatter.fault.isOverLimit) return [];
  const lines = [...linesOf(text, frontmatter.block)].filter(
    (line) => /^\s*[^\s#]/u.test(line.text) || line.text.startsWith("\t"),
  );
  return lines.flatMap((line, index) => [...mendLine(file, line, /^\s+[^\s#]/u.test(lines[index + 1]?.text ?? ""))]);
}

/** The edits, if they leave the block valid YAML. */
export function ifValidAfter(text: string, edits: readonly Edit[]): readonly Edit[] | undefined {
  return edits.length > 0 && parseFrontmatter(applyEdits(text, edits)).document.status === "valid" ? edits : undefined;
}

/** The one edit that has a single right answer. Half of it would be worse than none, so it is all or nothing. */
export function certainFix(text: string, mends: readonly Mend[]): readonly Edit[] | undefined {
  return ifValidAfter(
    text,
    mends.filter(({ isCertain }) => isCertain),
  );
}

/** Rewrites a description that runs over several lines as a block scalar. */
export function blockScalarEdits(
  { text, frontmatter: { block = [0, 0] } }: FrontmatterText,
  mends: readonly Mend[],
): readonly Edit[] | undefined {
  const lines = [...linesOf(text, block)];
  const first = lines.findIndex((line) => line.text.startsWith("description:"));
  const keyOf = (line: Line | undefined): string => /^([\w-]+):/u.exec(line?.text ?? "")?.[1] ?? "";
  const nextKey = lines.findIndex((line, index) => index > first && isDefinitionKey(keyOf(line)));
  const spanned = first === -1 ? [] : lines.slice(first, nextKey === -1 ? undefined : nextKey);
  // Keys and comments at the end are the team's own, not the description's.
  const last = spanned.findLast((line) => !/^(?:(?!user:|assistant:)[a-z][\w-]*:|#|\s*$)/u.test(line.text));
  const [head] = spanned;
  if (!head || !last) return undefined;

  const opening = head.text.slice("description:".length).trim();
  const header = /^[|>][+-]?$/u.test(opening) ? opening : undefined;
  const rest = spanned.slice(1, spanned.indexOf(last) + 1).map((line) => line.text);
  const prose = (header || !opening ? rest : [opening, ...rest]).join("\n").trimStart().split("\n");
  const indented = prose.map((line) => (line.trim() === "" ? "" : `  ${line}`));
  const range: Range = [head.start, last.start + last.text.length];
  const others = mends.filter((mend) => mend.isCertain && (mend.range[1] < range[0] || mend.range[0] > range[1]));
  return ifValidAfter(text, [
    { range, text: [`description: ${header ?? "|-"}`, ...indented].join(lineBreakOf(text)) },
    ...others,
  ]);
}
