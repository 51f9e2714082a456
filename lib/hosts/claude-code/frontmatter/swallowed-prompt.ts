// A block that was never closed runs on to a `---` in the prompt. YAML takes headings for comments and labels for keys.
import { linesOf, type Line } from "../../../../parsers/frontmatter/block.js";
import { parseYaml } from "../../../../parsers/frontmatter/yaml.js";
import { LIMITS } from "../../../../parsers/read-error.js";
import type { FrontmatterText } from "../../../document/frontmatter-edits.js";
import { derive } from "../../../project/cache.js";
import { isProseKey, KEYS } from "../keys.js";
import { isYamlLike, keyOf } from "./fences.js";
import { EXAMPLE, EXAMPLE_TAG } from "./prose.js";

const HEADING = /^#{1,6} +(?![a-z=*#~_-]|TODO|FIXME)\S/u;
const CODE_FENCE = /^(?:```|~~~)/u;
const INJECTED_COMMAND = /^[^\s#].*(?<=\s)!`|^!`/u;
/** What is part of some YAML value, or a directive that was written as in a script. */
const SYNTAX = /^(?:$|\s|[?:\]}]|\.{3}|\/[/*])/u;
const OWN_KEY = /^["']?(?:[a-z_$][\w.$/-]*(?: [a-z]+)?|<<)["']? ?:(?!\/)/u;
const LABEL = /^[^:]+:(?:\s|$)/u;
const SENTENCE = /^[^:]*:.*(?:\p{L} \p{Ll}|[`*]|: |[.:。]$|\$ARGUMENTS)/u;

interface Surroundings {
  readonly isUnderHeading: boolean;
  /** A key above could hold a list. */
  readonly canBeItem: boolean;
  /** A blank line stands above the `---`, as Markdown asks of a rule. */
  readonly endsInGap: boolean;
}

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

/** The last line that sets a key of Claude Code's. A repeat or a code sample may as well be the prompt's. */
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
    if (isInCode || seen.has(key) || !(KEYS.agent.has(key) || KEYS.skill.has(key))) continue;
    seen.add(key);
    last = index;
    isUnderHeading = false;
  }
  return last;
}

/** Whether the lines below a description are more likely the rest of it. */
function continueDescription(below: readonly Line[], isUnreadable: boolean): boolean {
  const first = below.find(({ text }) => /^\S/u.test(text));
  if (!isUnreadable) return EXAMPLE_TAG.test(first?.text ?? "");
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

/** Whether a line that is set apart from the keys is the prompt's, and not a key or an item of the team's own. */
function readsAsPrompt(text: string, { isUnderHeading, canBeItem, endsInGap }: Surroundings): boolean {
  if (text.startsWith("- ")) return !canBeItem;
  if (OWN_KEY.test(text)) return isUnderHeading && isInvalidYaml(text);
  return isUnderHeading || endsInGap || !LABEL.test(text) || SENTENCE.test(text);
}

/** The first line of the prompt, if the block has swallowed it. */
export const findSwallowedPrompt = derive(
  ({ text, frontmatter: { block, status } }: FrontmatterText): Line | undefined => {
    if (!block) return undefined;
    const lines = [...linesOf(text, [block[0], Math.min(block[1], LIMITS.frontmatterLength)])];
    const lastKey = lastKeyIndex(lines);
    const keyLine = lines[lastKey]?.text;
    const below = lines.slice(lastKey + 1);
    if (keyLine === undefined || below.length === 0) return undefined;
    if (isProseKey(keyOf(keyLine) ?? "") && continueDescription(below, status === "unreadable")) return undefined;

    const endsInGap = isBlank(below.at(-1));
    const mayHoldList = status !== "unreadable" || keyLine.trimEnd().endsWith(":");
    /** Where the lines that are set apart from the last key begin. */
    let start: Line | undefined;
    let isUnderHeading = false;
    let hasOwnKeys = false;
    for (const [index, line] of below.entries()) {
      if (SYNTAX.test(line.text)) continue;
      if (injectsCommand(line)) return start ?? line;
      if (isBlank(below[index - 1]) || HEADING.test(line.text)) start ??= line;
      if (isHeading(below, index)) [isUnderHeading, hasOwnKeys] = [true, false];
      if (line.text.startsWith("#")) continue;

      const canBeItem = hasOwnKeys || (mayHoldList && !isUnderHeading);
      if (start && readsAsPrompt(line.text, { isUnderHeading, canBeItem, endsInGap })) return start;
      if (!OWN_KEY.test(line.text)) continue;
      hasOwnKeys = true;
      if (!isUnderHeading) start = undefined;
    }
    // What is left is a heading alone or above a rule, which is the prompt's unless the author writes comments that way.
    const commentsWithHeadings = lines.some((_, index) => index < lastKey && isHeading(lines, index));
    return isUnderHeading && (!hasOwnKeys || endsInGap) && !commentsWithHeadings ? start : undefined;
  },
);
