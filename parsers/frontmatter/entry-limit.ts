import { yaml } from "../libraries.js";
import { LIMITS, ReadError, tooDeep } from "../read-error.js";

const ENTRY_MARKS = new Set([":", "?", ","]);

/** The YAML library compares each key with all those before it, so a block with thousands is refused unparsed. */
export function checkEntryLimit(source: string): void {
  // Only a block with enough marks to be over the limit is worth lexing twice.
  if ((source.match(/[:?,[{]/gu)?.length ?? 0) <= LIMITS.frontmatterEntries) return;
  const { CST, Lexer } = yaml();
  let entries = 0;
  let depth = 0;
  for (const token of new Lexer().lex(source)) {
    if (ENTRY_MARKS.has(token)) entries += 1;
    else if (token === "[" || token === "{") depth += 1;
    else if (token === "]" || token === "}") depth -= 1;
    else if (token === CST.FLOW_END) depth = 0;
    // Deep nesting takes many entries too, and is the better name for what is wrong.
    if (depth > LIMITS.depth) throw new ReadError(tooDeep(0));
    if (entries > LIMITS.frontmatterEntries) {
      throw new ReadError({
        reason: `it has more than ${String(LIMITS.frontmatterEntries)} entries`,
        offset: 0,
        isOverLimit: true,
      });
    }
  }
}
