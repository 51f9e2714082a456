import { isDeepStrictEqual } from "node:util";
import type { Linter } from "eslint";
import type { Format } from "../../../parsers/format.js";
import type { Frontmatter } from "../../../parsers/frontmatter/index.js";
import { applyEdits, lineStart, type Edit } from "../../document/edits.js";
import { positionsIn } from "../../document/positions.js";
import { shadowedEntries, toPlain } from "../../document/values.js";

/** Each edit is judged by parsing the block again. Past this much parsing, a file's edits wait for the next pass. */
const MAX_PARSED_LENGTH = 1_000_000;

/**
 * What the host reads from a file: its keys, and the text around them. Absent where two edits that are each harmless
 * could together change that, by ending the repair pass or by reordering a repeated key.
 */
function meaningOf(format: Format<Frontmatter>, text: string): object | undefined {
  const { status, block, root } = format.parse(text).document;
  const [repeatedKey] = shadowedEntries(root);
  if (status !== "valid" || repeatedKey) return undefined;
  const [start, end] = block;
  return { opening: text.slice(0, start), keys: toPlain(root), rest: text.slice(lineStart(text, end)) };
}

/** Drops other plugins' findings on the prompt, and any edit of theirs that would change what the host reads. */
export function confineToFrontmatter(
  format: Format<Frontmatter>,
  messages: Linter.LintMessage[],
  text: string,
): Linter.LintMessage[] {
  if (messages.length === 0) return [];
  const [, end = 0] = format.parse(text).document.block ?? [];
  const closingLine = positionsIn(text)(end).line;
  const meaning = meaningOf(format, text);
  let parsedLength = 0;

  function isHarmless(edit: Edit): boolean {
    parsedLength += end;
    if (!meaning || parsedLength > MAX_PARSED_LENGTH) return false;
    return isDeepStrictEqual(meaningOf(format, applyEdits(text, [edit])), meaning);
  }

  return messages
    .filter(({ line }) => line < closingLine)
    .map(({ fix, suggestions: offered = [], ...finding }) => {
      const suggestions = offered.filter((suggestion) => isHarmless(suggestion.fix));
      return { ...finding, ...(fix && isHarmless(fix) && { fix }), ...(suggestions.length > 0 && { suggestions }) };
    });
}
