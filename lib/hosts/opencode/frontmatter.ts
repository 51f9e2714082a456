// How OpenCode 1.19.5 reads frontmatter: gray-matter, with js-yaml 3.
import { frontmatterFormat, type Dialect } from "../../../parsers/frontmatter/index.js";
import { parseAsJsYaml } from "../../../parsers/frontmatter/js-yaml.js";
import type { FrontmatterText } from "../../document/frontmatter-edits.js";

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
