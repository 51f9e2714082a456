// A block that was never closed runs on to a `---` in the prompt. YAML takes headings for comments and labels for keys.
import { linesOf, type Line } from "../../../parsers/frontmatter/block.js";
import { parseYaml } from "../../../parsers/frontmatter/yaml.js";
import { LIMITS } from "../../../parsers/read-error.js";
import type { FrontmatterText } from "../../document/files.js";
import { derive } from "../../project/cache.js";
import { DESCRIPTIVE_KEYS, isDefinitionKey, isProseKey } from "../keys/vocabulary.js";
import { EXAMPLE, isYamlLike, keyOf } from "./lines.js";

const HEADING = /^#{1,6} +(?![a-z=*#~_-]|TODO|FIXME)\S/u;
const CODE_FENCE = /^(?:```|~~~)/u;
/** At the start of a label's value, or in a line of prose. Further into a value, it may just be talked about. */
const INJECTED_COMMAND = /^(?:[^\s#-][^:]*(?::\s+|\s))?!`/u;
/** What is part of some YAML value, or a directive that was written as in a script. */
const SYNTAX = /^(?:$|\s|[?:\]}]|\.{3}|\/[/*])/u;
const OWN_KEY = /^["']?(?:[a-z_$][\w.$/-]*(?: [a-z]+)?|<<)["']? ?:(?!\/)/u;
const LABEL = /^[^:]+:(?:\s|$)/u;

function isBlank(line: Line | undefined): boolean {
  return line?.text.trim() === "";
}

function injectsCommand({ text }: Line): boolean {
  return text.includes("!`") && INJECTED_COMMAND.test(text) && !isProseKey(keyOf(text) ?? "");
}

/** Whether a `key: value` line needs quotes. Most lines are spared the parse. */
function isInvalidYaml(text: string): boolean {
  return /^[^:]*:.*[:`*@]/u.test(text) && parseYaml(text).fault !== undefined;
}

/** A label such as `Status: see: the log`, which is neither written as a key is nor valid as one. */
function isBrokenLabel({ text }: Line): boolean {
  return /^\p{Lu}/u.test(text) && LABEL.test(text) && isInvalidYaml(text);
}

/** The last line that sets a known key. A repeat or a code sample may as well be the prompt's. */
function lastKeyIndex(lines: readonly Line[]): number {
  const seen = new Set<string>();
  let last = -1;
  let isInCode = false;
  let isUnderHeading = false;
  for (const [index, line] of lines.entries()) {
    if (injectsCommand(line) || (isUnderHeading && isBrokenLabel(line))) break;
    isUnderHeading = isHeading(lines, index) || (isUnderHeading && !EXAMPLE.test(line.text));
    if (CODE_FENCE.test(line.text)) isInCode = !isInCode;
    const key = keyOf(line.text) ?? "";
    if (isInCode || seen.has(key) || !(isDefinitionKey(key) || DESCRIPTIVE_KEYS.includes(key))) continue;
    seen.add(key);
    last = index;
    isUnderHeading = false;
  }
  return last;
}

/** Whether the lines below a description are more likely the rest of it. */
function continueDescription(below: readonly Line[]): boolean {
  const first = below.find(({ text }) => /^\S/u.test(text));
  if (first && EXAMPLE.test(first.text)) return true;
  const hasProse = below.some(({ text }) => !isYamlLike(text) || EXAMPLE.test(text));
  const isSetApart = isBlank(below[0]) && (isBlank(below.at(-1)) || !below.some(({ text }) => EXAMPLE.test(text)));
  return hasProse && !isSetApart && !below.some((line) => HEADING.test(line.text) || injectsCommand(line));
}

/** A comment has one `#`, and stands next to what it is about. */
function isHeading(lines: readonly Line[], index: number): boolean {
  const text = lines[index]?.text ?? "";
  return HEADING.test(text) && (text.startsWith("##") || (isBlank(lines[index - 1]) && isBlank(lines[index + 1])));
}

/** Whether YAML fails on a line that is set apart from the keys, other than on a key of the team's own. */
function breaksAsProse(text: string, isUnderHeading: boolean, canBeItem: boolean): boolean {
  if (text.startsWith("- ")) return !canBeItem;
  if (OWN_KEY.test(text)) return isUnderHeading && isInvalidYaml(text);
  return !LABEL.test(text) || isInvalidYaml(text);
}

/**
 * The first line of the prompt, if the block has swallowed it. Headings and labels are also how some authors write
 * comments and keys, so in a block that loads, only an injected command is proof.
 */
export const findSwallowedPrompt = derive(
  ({ text, frontmatter: { block, status } }: FrontmatterText): Line | undefined => {
    if (!block) return undefined;
    const isUnreadable = status === "unreadable";
    if (!isUnreadable && !text.slice(...block).includes("!`")) return undefined;
    const lines = [...linesOf(text, [block[0], Math.min(block[1], LIMITS.frontmatterLength)])];
    if (!isUnreadable && !lines.some(injectsCommand)) return undefined;
    const lastKey = lastKeyIndex(lines);
    const keyLine = lines[lastKey]?.text;
    const below = lines.slice(lastKey + 1);
    if (keyLine === undefined || (isProseKey(keyOf(keyLine) ?? "") && continueDescription(below))) return undefined;

    /** Where the lines that are set apart from the last key begin. */
    let start: Line | undefined;
    let isUnderHeading = false;
    let canBeItem = keyLine.trimEnd().endsWith(":");
    for (const [index, line] of below.entries()) {
      if (SYNTAX.test(line.text)) continue;
      if (isBlank(below[index - 1]) || HEADING.test(line.text)) start ??= line;
      if (injectsCommand(line)) return start ?? line;
      if (isHeading(below, index)) [isUnderHeading, canBeItem] = [true, false];
      if (line.text.startsWith("#")) continue;

      if (start && isUnreadable && breaksAsProse(line.text, isUnderHeading, canBeItem)) return start;
      if (!OWN_KEY.test(line.text)) continue;
      canBeItem = true;
      if (!isUnderHeading) start = undefined;
    }
    return undefined;
  },
);
