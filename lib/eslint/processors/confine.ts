import { isDeepStrictEqual } from "node:util";
import type { Linter } from "eslint";
import { locateBlock } from "../../../parsers/frontmatter/block.js";
import { parseFrontmatter } from "../../../parsers/frontmatter/index.js";
import { applyEdits, lineStart, type Edit } from "../../document/edits.js";
import { shadowedEntries, toPlain } from "../../document/values.js";

/** Each edit is judged by parsing the block again. Past this much parsing, a file's edits wait for the next pass. */
const MAX_PARSED_LENGTH = 1_000_000;
const LINE_BREAK = /\r\n|[\r\n\u2028\u2029]/u;

/**
 * What Claude Code reads from a file: its keys, and the text around them. Absent where two edits that are each harmless
 * could together change that, by ending the repair pass or by reordering a repeated key.
 */
function meaningOf(text: string): object | undefined {
  const { status, block, root } = parseFrontmatter(text).document;
  const [repeatedKey] = shadowedEntries(root);
  if (status !== "valid" || repeatedKey) return undefined;
  const [start, end] = block;
  return { opening: text.slice(0, start), keys: toPlain(root), rest: text.slice(lineStart(text, end)) };
}

/** Drops other plugins' findings on the prompt, and any edit of theirs that would change what Claude Code reads. */
export function confineToFrontmatter(messages: Linter.LintMessage[], text: string): Linter.LintMessage[] {
  const block = locateBlock(text);
  if (typeof block === "string" || messages.length === 0) return [];
  const [, end] = block;
  const closingLine = text.slice(0, end).split(LINE_BREAK).length;
  const meaning = meaningOf(text);
  let parsedLength = 0;

  function isHarmless(edit: Edit): boolean {
    parsedLength += end;
    if (!meaning || parsedLength > MAX_PARSED_LENGTH) return false;
    return isDeepStrictEqual(meaningOf(applyEdits(text, [edit])), meaning);
  }

  return messages
    .filter(({ line }) => line < closingLine)
    .map(({ fix, suggestions: offered = [], ...finding }) => {
      const suggestions = offered.filter((suggestion) => isHarmless(suggestion.fix));
      return { ...finding, ...(fix && isHarmless(fix) && { fix }), ...(suggestions.length > 0 && { suggestions }) };
    });
}
