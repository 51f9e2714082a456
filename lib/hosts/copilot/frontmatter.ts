// The CLI takes strict YAML or nothing. A block counts as repaired when its faults are all ones that VS Code reads past.
import { linesOf, type Line } from "../../../parsers/frontmatter/block.js";
import { frontmatterFormat, type Dialect } from "../../../parsers/frontmatter/index.js";
import type { Mask } from "../../../parsers/frontmatter/masks.js";
import { relocate } from "../../../parsers/frontmatter/positions.js";
import {
  findRefusedCharacter,
  parseStrictYaml,
  parseYaml,
  UNPRINTABLE,
  type YamlResult,
} from "../../../parsers/frontmatter/yaml.js";
import { createMapping, type Entry, type Range, type Value } from "../../../parsers/tree.js";
import type { FrontmatterText } from "../../document/files.js";
import { locateBetweenFenceLines } from "../../model/frontmatter/fence-lines.js";
import { createDocumentReader } from "../../project/documents.js";

export const MERGE_KEY = "<<";
const INDENTING_TABS = /(?<=^ {0,40})\t+/gmu;

const END_OF_KEYS = /(?<=\n)(?!(?:\r?\n){0,3}[a-z][\w-]*:|[ \t#]|- )/u;
const KEY_BEFORE_VALUE = /^([ \t]*(?:- +)?)[\w-]+:[ \t]+(?=[^\s#&!])/u;
const SCALAR_ENTRY = /^([\w-]+:[ \t]+)("[^"]*"|'(?:[^']|'')*'|[^\s"'[{|>&*!#](?:(?!\s#).)*)/u;

/** VS Code reads the keys of a block that is never closed, though it then finds no prompt. */
const locateBlock: Dialect["locateBlock"] = (text) => {
  const block = locateBetweenFenceLines(text);
  if (block !== "unterminated") return block;
  const end = text.search(END_OF_KEYS);
  return [text.indexOf("\n") + 1, end === -1 ? text.length : end];
};

export function isUnclosed({ text, frontmatter: { block } }: FrontmatterText): boolean {
  return block !== undefined && locateBetweenFenceLines(text) === "unterminated";
}

/** Each value that starts on its key's line, with the more indented lines that continue it. */
function findValues(source: string, block: Range): Range[] {
  const values: [number, number][] = [];
  let keyColumn = Infinity;
  const endOf = ({ start, text }: Line): number => start + text.trimEnd().length;
  for (const line of linesOf(source, block)) {
    const indent = line.text.search(/\S/u);
    if (indent === -1) continue;
    const open = values.at(-1);
    if (open && indent > keyColumn) {
      open[1] = endOf(line);
      continue;
    }
    const [beforeValue, beforeKey] = KEY_BEFORE_VALUE.exec(line.text) ?? [];
    keyColumn = beforeKey?.length ?? Infinity;
    if (beforeValue) values.push([line.start + beforeValue.length, endOf(line)]);
  }
  return values;
}

/** Whether YAML refuses a value that VS Code takes as text. */
function isOnlyText(value: string, anchors: ReadonlySet<string>): boolean {
  if (value.startsWith("*")) return !anchors.has(value.slice(1));
  if (!/^["'[{|>]/u.test(value)) return /^[@`%]|:(?:\s|$)/u.test(value);
  const isSuspect = /^"[^"]*"$/u.test(value) ? value.includes("\\") : /^[[{][^\]}]*[\]}] *[^\s,\]}]/u.test(value);
  return isSuspect && parseStrictYaml(`key: ${value}`).fault !== undefined;
}

export function findTextValues(source: string, block: Range): Mask[] {
  const anchors = new Set(source.slice(...block).match(/(?<=&)\S+/gu));
  return findValues(source, block).flatMap(([start, end]) => {
    const whole = source.slice(start, end);
    const written = /^"[^"]*"(?=$|\s+#)/u.exec(whole)?.[0] ?? (whole.split(/\s#/u, 1)[0] ?? "").trimEnd();
    if (!isOnlyText(written, anchors)) return [];
    const lines = (written.startsWith('"') ? written.slice(1, -1) : written).split("\n");
    const value = lines.map((line) => line.trim()).join(" ");
    const filler = written.replace(/[^ \t\r\n]+/gu, (word) => "x".repeat(word.length));
    return { range: [start, start + written.length], filler, value };
  });
}

/** The first of two equal keys wins, and `<<` is a key like any other. */
function readAsCopilot(source: string, result: YamlResult): YamlResult {
  if (result.value?.type !== "mapping") return result;
  const { written, range } = result.value;
  const entries = new Map<string, Entry>();
  for (const entry of written) if (!entries.has(entry.key)) entries.set(entry.key, entry);
  const merged = [...result.value.entries.values()].filter(({ key }) => !entries.has(key));
  if (merged.length > 0) {
    const start = /(?<=^|[\s{,])<<(?=\s*:)/mu.exec(source)?.index ?? range[0];
    const keyRange: Range = [start, start + MERGE_KEY.length];
    entries.set(MERGE_KEY, { key: MERGE_KEY, keyRange, range: keyRange, value: createMapping(merged, keyRange) });
  }
  return { ...result, value: { ...result.value, entries } } as YamlResult;
}

/** At text that follows a scalar, VS Code stops reading. After the last key, that loses no other. */
function findCutValue(source: string, block: Range): Mask | undefined {
  const lines = [...linesOf(source, block)].filter(({ text }) => /^\s*[^\s#]/u.test(text));
  const [keyLine, lastLine] = [lines.findLast(({ text }) => text.includes(":")), lines.at(-1)];
  const [, key, scalar] = SCALAR_ENTRY.exec(keyLine?.text ?? "") ?? [];
  if (!keyLine || !lastLine || !key || !scalar) return undefined;
  const range: Range = [keyLine.start + key.length, lastLine.start + lastLine.text.trimEnd().length];
  const value = /^["']/u.test(scalar) ? scalar.slice(1, -1) : scalar.trimEnd();
  return { range, filler: "x".repeat(range[1] - range[0]), value };
}

function readLeniently(source: string, block: Range): YamlResult {
  const spaced = source.replace(INDENTING_TABS, (tabs) => " ".repeat(tabs.length));
  const masks = findTextValues(source, block);
  const whole = parseYaml(spaced, masks);
  const cut = whole.fault && !whole.fault.isOverLimit ? findCutValue(source, block) : undefined;
  if (!cut) return whole;
  const result = parseYaml(spaced, [...masks.filter(({ range }) => range[1] < cut.range[0]), cut]);
  if (!result.ast) return whole;
  relocate(result.ast, source);
  return result;
}

export const FRONTMATTER = frontmatterFormat({
  locateBlock,
  parseYaml(source) {
    const fault = findRefusedCharacter(source, UNPRINTABLE);
    return fault ? { fault } : readAsCopilot(source, parseStrictYaml(source));
  },
  repair: (source, block) => readAsCopilot(source, readLeniently(source, block)),
});

export const readFrontmatter = createDocumentReader(FRONTMATTER);

/** What `true` or `false` means in any spelling, quoted or not. One with a tag or an anchor is not safe to rewrite. */
export function flagOf(text: string, value: Value): boolean | undefined {
  const word = /^["']?(true|false)["']?$/iu.exec(text.slice(...value.range))?.[1];
  const hasPrefix = value.type === "scalar" && value.prefixStart !== undefined;
  return word === undefined || hasPrefix ? undefined : word.toLowerCase() === "true";
}
