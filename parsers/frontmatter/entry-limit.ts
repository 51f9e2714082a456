import { yaml } from "../libraries.js";
import { LIMITS, ReadError, tooDeep } from "../read-error.js";

const ENTRY_MARKS = new Set([":", "?", ","]);
/** Each of these opens a level, which lasts at least to the end of its line. */
const BLOCK_MARKS = new Set(["-", "?", ":"]);
/** With no more marks than this, a block is too small to trouble the library. */
const FEW_MARKS = 300;

/**
 * Refuses a block unparsed that the YAML library would choke on: it compares each key with all those before it, and
 * recurses for each level.
 */
export function checkEntryLimit(source: string): void {
  if ((source.match(/[:?,[{]|-\s/gu)?.length ?? 0) <= FEW_MARKS) return;
  const { CST, Lexer } = yaml();
  let entries = 0;
  let flowDepth = 0;
  let lineDepth = 0;
  for (const token of new Lexer().lex(source)) {
    if (ENTRY_MARKS.has(token)) entries += 1;
    if (token === "[" || token === "{") flowDepth += 1;
    else if (token === "]" || token === "}") flowDepth -= 1;
    else if (token === CST.FLOW_END) flowDepth = 0;
    else if (token.endsWith("\n") || token === ",") lineDepth = 0;
    else if (BLOCK_MARKS.has(token)) lineDepth += 1;
    // Deep nesting takes many entries too, and is the better name for what is wrong.
    if (Math.max(flowDepth, lineDepth) > LIMITS.depth + 1) throw new ReadError(tooDeep(0));
    if (entries > LIMITS.frontmatterEntries) {
      throw new ReadError({
        reason: `it has more than ${String(LIMITS.frontmatterEntries)} entries`,
        offset: 0,
        isOverLimit: true,
      });
    }
  }
}
