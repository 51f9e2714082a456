// Claude Code's second attempt at a block that is not valid YAML.
import { linesOf } from "../../../../parsers/frontmatter/block.js";
import type { Mask } from "../../../../parsers/frontmatter/masks.js";
import { countUpTo, relocate } from "../../../../parsers/frontmatter/positions.js";
import { readValues } from "../../../../parsers/frontmatter/values.js";
import { parseYaml, type YamlResult } from "../../../../parsers/frontmatter/yaml.js";
import type { ReadFault } from "../../../../parsers/read-error.js";
import type { Range } from "../../../../parsers/tree.js";

const LEADING_TABS = /^\t+/gmu;

function hasLeadingTabs(source: string): boolean {
  return source.search(LEADING_TABS) !== -1;
}

/** Parses with two spaces for each tab at the start of a line. Positions in the result are those of `source`. */
function parseWithTabsWidened(source: string, repairs: readonly Mask[]): YamlResult {
  const tabs = [...source.matchAll(LEADING_TABS)].flatMap(({ 0: run, index }) => Array.from(run, (_, n) => index + n));
  const addedSpaces = tabs.map((tab, earlierTabs) => tab + earlierTabs + 1);
  const toWidened = (offset: number): number => offset + countUpTo(tabs, offset - 1);
  const toSource = (offset: number): number => offset - countUpTo(addedSpaces, offset);

  const { ast, fault } = parseYaml(
    source.replace(LEADING_TABS, (run) => "  ".repeat(run.length)),
    repairs.map((mask) => ({ ...mask, range: [toWidened(mask.range[0]), toWidened(mask.range[1])] })),
  );
  if (fault) return { fault: { ...fault, offset: toSource(fault.offset) } };
  relocate(ast, source, toSource);
  return { ast, ...readValues(ast, repairs) };
}

// YAML trims only spaces and tabs, so any other white space has to be masked with the value.
const KEY_AND_VALUE = /^([^\s:]+)(:[ \t]+)([^ \t](?:.*[^ \t])?)/su;
const REPAIRED_KEY = /^[A-Za-z_-]+$/u;
/** The pass splits lines at line feeds, and its pattern fails on one that holds any of these. */
const ENDS_LINE_FOR_PATTERN = /[\r\u2028\u2029]/u;
const YAML_SYNTAX = /[{}[\]*&#!|>%@`]|: /u;
const QUOTED = /^(["'])(?:.*\1)?$|^(["']).*\2\s+#/u;

/** Whether the repair pass takes what follows `key: ` as literal text. */
export function isTakenLiterally(key: string, value: string): boolean {
  if (ENDS_LINE_FOR_PATTERN.test(value.trimEnd())) return false;
  if (!REPAIRED_KEY.test(key) || !YAML_SYNTAX.test(value) || QUOTED.test(value.trimEnd())) return false;
  return !value.startsWith("[") || parseYaml(value).value?.type !== "list";
}

function findRepairs(source: string, block: Range): Mask[] {
  const repairs: Mask[] = [];
  for (const line of linesOf(source, block)) {
    const [, key = "", colon = "", value] = KEY_AND_VALUE.exec(line.text) ?? [];
    const column = key.length + colon.length;
    if (value === undefined || !isTakenLiterally(key, line.text.slice(column))) continue;
    const start = line.start + column;
    repairs.push({ range: [start, start + value.length], filler: "x".repeat(value.length), value });
  }
  return repairs;
}

/** Claude Code's second attempt at a block that is not valid YAML, because of `fault`. */
export function parseRepaired(source: string, block: Range, fault: ReadFault): YamlResult {
  const repairs = findRepairs(source, block);
  if (hasLeadingTabs(source)) return parseWithTabsWidened(source, repairs);
  if (repairs.length === 0) return { fault };
  const result = parseYaml(source, repairs);
  // The pass breaks lines that were fine, such as a `|`, so its own fault is told only if it touched the first one.
  const isTouched = repairs.some(({ range }) => range[0] <= fault.offset && fault.offset <= range[1]);
  return result.fault && !isTouched ? { fault } : result;
}
