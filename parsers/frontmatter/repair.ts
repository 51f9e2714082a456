import type { Range } from "../tree.js";
import { linesOf } from "./block.js";
import type { Mask } from "./masks.js";
import { parseYaml, type YamlResult } from "./yaml.js";

const KEY_AND_VALUE = /^([A-Za-z_-]+:[ \t]+)(\S.*)$/u;
const YAML_SYNTAX = /[{}[\]*&#!|>%@`]|: /u;
const QUOTED = /^(["'])(?:.*\1)?$|^(["']).*\2\s+#/u;

/** Whether the repair pass takes what follows `key: ` as literal text. */
export function isTakenLiterally(value: string): boolean {
  if (!YAML_SYNTAX.test(value) || QUOTED.test(value.trimEnd())) return false;
  return !value.startsWith("[") || parseYaml(value).value?.type !== "list";
}

/** Claude Code's second attempt at a block that is not valid YAML. Absent when the pass would change nothing. */
export function parseRepaired(source: string, block: Range): YamlResult | undefined {
  const repairs: Mask[] = [];
  for (const line of linesOf(source, block)) {
    const [, key, rest] = KEY_AND_VALUE.exec(line.text) ?? [];
    if (key === undefined || rest === undefined || !isTakenLiterally(rest)) continue;
    const value = rest.trimEnd();
    const start = line.start + key.length;
    repairs.push({ range: [start, start + value.length], filler: "x".repeat(value.length), value });
  }
  const untabbed = source.replace(/^\t+/gmu, (tabs) => " ".repeat(tabs.length));
  return repairs.length > 0 || untabbed !== source ? parseYaml(untabbed, repairs) : undefined;
}
