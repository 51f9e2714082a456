// OpenCode's second attempt at a block that is not valid YAML. It takes each value that holds a colon for text.
import { applyEdits, lineBreakOf, type Edit } from "../../document/edits.js";
import { quote, type FrontmatterText } from "../../document/frontmatter-edits.js";
import { FRONTMATTER } from "./frontmatter.js";

const VALUE_WITH_COLON = /^([A-Za-z_]\w*[ \t]*:[ \t]*)(?![\s"'])(?=.*:)(.*\S)/gmu;

export function isValidAfter(text: string, edits: readonly Edit[]): boolean {
  return FRONTMATTER.parse(applyEdits(text, edits)).document.status === "valid";
}

function findRepairable({ text, frontmatter: { block = [0, 0] } }: FrontmatterText): (Edit & { key: string })[] {
  return Array.from(text.slice(...block).matchAll(VALUE_WITH_COLON), ({ 1: key = "", 2: value = "", index }) => {
    const start = block[0] + index + key.length;
    return { key, range: [start, start + value.length], text: value };
  });
}

/** What becomes of an invalid block on the first load. After a reload, it has no keys in any case. */
export function tryRepair(file: FrontmatterText & { hasBom: boolean }): "untouched" | "rescued" | "skipped" {
  const { text, hasBom, frontmatter } = file;
  if (frontmatter.status !== "unreadable" || frontmatter.fault.isOverLimit) return "untouched";
  if (hasBom || !/^---\r?\n/u.test(text)) return "untouched";
  const edits = findRepairable(file).map(({ range, text: value }) => ({ range, text: ` |-\n  ${value}` }));
  if (edits.length > 0 && isValidAfter(text, edits)) return "rescued";
  return edits.length > 0 || lineBreakOf(text) === "\r\n" ? "skipped" : "untouched";
}

/** Writes as text the values that YAML cannot read for their colon, if that alone makes the block valid. */
export function quoteColons(file: FrontmatterText): Edit[] | undefined {
  const { text } = file;
  const edits = findRepairable(file).flatMap(({ key, range, text: value }) => {
    const [beforeComment = ""] = value.split(/\s#/u, 1);
    if (!/\s$/u.test(key) || /^[[{|>&*!#]/u.test(value) || !/:(?:\s|$)/u.test(beforeComment)) return [];
    const indent = /^[ \t]*(?:\r?\n)+( +)[^\s#]/u.exec(text.slice(range[1]))?.[1];
    return { range, text: indent === undefined ? quote(value) : `|-${lineBreakOf(text)}${indent}${value}` };
  });
  return edits.length > 0 && isValidAfter(text, edits) ? edits : undefined;
}
