// How OpenCode 1.19.5 reads frontmatter: gray-matter, with js-yaml 3.
import { frontmatterFormat, type Dialect } from "../../../parsers/frontmatter/index.js";
import { parseAsJsYaml } from "../../../parsers/frontmatter/js-yaml.js";
import { lineBreakOf } from "../../document/edits.js";
import type { FrontmatterText } from "../../document/files.js";
import type { FrontmatterFile } from "../../model/host.js";
import { reread } from "../../model/skills/reader.js";
import { derive } from "../../project/cache.js";

/** Text after the dashes names a language. JSON is also YAML. */
const OPENING_LINE = /^---[ \t]*(?:(?:ya?ml|json)[ \t]*)?\r?\n/iu;

/** The block ends at any line that starts with `---`, or else with the file. */
const locateBlock: Dialect["locateBlock"] = (text) => {
  const start = OPENING_LINE.exec(text)?.[0].length;
  if (start === undefined) return "absent";
  return [start, text.indexOf("\n---", start - 1) + 1 || text.length];
};

/** It has no `repair`, because OpenCode's holds only until the next reload. */
export const FRONTMATTER = frontmatterFormat({ locateBlock, parseYaml: parseAsJsYaml });

export function isNeverClosed({ text, frontmatter }: FrontmatterText): boolean {
  return frontmatter.block?.[1] === text.length;
}

/** OpenCode runs such a block. We never do. */
export function isScript(text: string): boolean {
  return /^---[ \t]*(?:js|javascript)[ \t]*\r?\n/iu.test(text);
}

/** OpenCode's second attempt at a block that is not valid YAML takes each value that holds a colon for text. */
export const VALUE_WITH_COLON = /^([A-Za-z_]\w*[ \t]*:[ \t]*)(?![\s"'])(?=.*:)(.*\S)/gmu;

export function repair(block: string): string {
  return block.replace(VALUE_WITH_COLON, "$1 |-\n  $2");
}

/** What becomes of an invalid block on the first load. After a reload, it has no keys in any case. */
export const tryRepair = derive(
  ({ text, hasBom, frontmatter }: FrontmatterFile): "untouched" | "rescued" | "skipped" => {
    if (frontmatter.status !== "unreadable" || frontmatter.fault.isOverLimit) return "untouched";
    if (hasBom || !/^---\r?\n/u.test(text)) return "untouched";
    const block = text.slice(...frontmatter.block);
    const repaired = repair(block);
    if (repaired === block) return lineBreakOf(text) === "\r\n" ? "skipped" : "untouched";
    return reread(repaired, FRONTMATTER) ? "rescued" : "skipped";
  },
);
