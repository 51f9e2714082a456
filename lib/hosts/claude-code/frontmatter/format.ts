import { FENCE } from "../../../../parsers/frontmatter/block.js";
import { frontmatterFormat, type Dialect } from "../../../../parsers/frontmatter/index.js";
import { parseYaml } from "../../../../parsers/frontmatter/yaml.js";
import { parseRepaired } from "./repair-pass.js";

const OPENING_LINE = /^---[^\S\n]*\n/u;

/** The block ends at the next `---` anywhere, even inside a value. */
export const locateBlock: Dialect["locateBlock"] = (text) => {
  const start = OPENING_LINE.exec(text)?.[0].length;
  if (start === undefined) return "absent";
  const end = text.indexOf(FENCE, start);
  return end === -1 ? "unterminated" : [start, end];
};

export const FRONTMATTER = frontmatterFormat({ locateBlock, parseYaml, repair: parseRepaired });
