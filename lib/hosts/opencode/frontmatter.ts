// How OpenCode 1.19.5 reads frontmatter: gray-matter, with js-yaml 3.
import { frontmatterFormat, type Dialect } from "../../../parsers/frontmatter/index.js";
import { relocate } from "../../../parsers/frontmatter/positions.js";
import { parseStrictYaml, type YamlResult } from "../../../parsers/frontmatter/yaml.js";
import type { FrontmatterText } from "../../document/frontmatter-edits.js";

/** Text after the dashes names a language. JSON is also YAML. */
const OPENING_LINE = /^---[ \t]*(?:(?:ya?ml|json)[ \t]*)?\r?\n/iu;
const QUOTED_VALUE = /^[\w-]+:[ \t]+(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')/gmsu;

/** The block ends at any line that starts with `---`, or else with the file. */
const locateBlock: Dialect["locateBlock"] = (text) => {
  const start = OPENING_LINE.exec(text)?.[0].length;
  if (start === undefined) return "absent";
  return [start, text.indexOf("\n---", start - 1) + 1 || text.length];
};

/** js-yaml lets a quoted value run on into lines that are not indented. */
function parseYaml(source: string): YamlResult {
  const strict = parseStrictYaml(source);
  if (!strict.fault || strict.fault.isOverLimit) return strict;
  const joined = source.replace(QUOTED_VALUE, (entry) => entry.replace(/\\?[\r\n]/gu, (gap) => " ".repeat(gap.length)));
  const lenient = joined === source ? strict : parseStrictYaml(joined);
  if (!lenient.ast) return strict;
  relocate(lenient.ast, source);
  return lenient;
}

/** It has no `repair`, because OpenCode's holds only until the next reload. */
export const FRONTMATTER = frontmatterFormat({ locateBlock, parseYaml });

export function isNeverClosed({ text, frontmatter }: FrontmatterText): boolean {
  return frontmatter.block?.[1] === text.length;
}

/** OpenCode runs such a block. We never do. */
export function isScript(text: string): boolean {
  return /^---[ \t]*(?:js|javascript)[ \t]*\r?\n/iu.test(text);
}
