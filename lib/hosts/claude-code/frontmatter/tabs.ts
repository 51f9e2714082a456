import type { Mask } from "../../../../parsers/frontmatter/masks.js";
import { countUpTo, relocate } from "../../../../parsers/frontmatter/positions.js";
import { readValues } from "../../../../parsers/frontmatter/values.js";
import { parseYaml, type YamlResult } from "../../../../parsers/frontmatter/yaml.js";

const LEADING_TABS = /^\t+/gmu;

export function hasLeadingTabs(source: string): boolean {
  return source.search(LEADING_TABS) !== -1;
}

/** Parses with two spaces for each tab at the start of a line. Positions in the result are those of `source`. */
export function parseWithTabsWidened(source: string, repairs: readonly Mask[]): YamlResult {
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
