import { linesOf, type Line } from "../../../parsers/frontmatter/block.js";
import type { Range } from "../../../parsers/tree.js";
import { lineBreakOf, type Edit } from "../../document/edits.js";
import type { FrontmatterText } from "../../document/files.js";
import { isDefinitionKey } from "../keys/vocabulary.js";
import { BLOCK_SCALAR_HEADER, DIALOGUE, ifValidAfter, type Mend } from "./mends.js";
import type { Block } from "./script-directives.js";

const DESCRIPTION = "description:";
const KEY_OR_COMMENT = /^(?:[a-z][\w-]*:(?!\/)|#)/u;
const QUOTED = /^(["'])([^"'\\]*)\1$/u;

function isKeyOrComment({ text }: Line): boolean {
  return KEY_OR_COMMENT.test(text) && !DIALOGUE.test(text);
}

function isLooseProse(line: Line): boolean {
  return /^(?!- )\S/u.test(line.text) && !isKeyOrComment(line);
}

function before(lines: readonly Line[], isEnd: (line: Line, index: number) => boolean): readonly Line[] {
  const end = lines.findIndex(isEnd);
  return end === -1 ? lines : lines.slice(0, end);
}

/** Of the lines below the description's first, those that are more of it. The team's own keys after them are not. */
function continuationIn(below: readonly Line[]): readonly Line[] {
  const candidates = before(below, ({ text }) => isDefinitionKey(/^([\w-]+):/u.exec(text)?.[1] ?? ""));
  const lastProse = candidates.findLastIndex(isLooseProse);
  const lines = before(candidates, (line, index) => index > lastProse && isKeyOrComment(line));
  return lines.slice(0, lines.findLastIndex(({ text }) => text.trim() !== "") + 1);
}

/** Takes off as much indentation as the first line with text has. */
function dedent(lines: readonly Line[]): string[] {
  const margin = lines.find(({ text }) => text.trim() !== "")?.text.search(/\S/u) ?? 0;
  return lines.map(({ text }) => text.slice(0, margin).trimStart() + text.slice(margin));
}

function findDescription({ text, frontmatter }: FrontmatterText): { head?: Line; continuation: readonly Line[] } {
  const lines = [...linesOf(text, frontmatter.block ?? [0, 0])];
  const index = lines.findIndex((line) => line.text.startsWith(DESCRIPTION));
  return { head: lines[index], continuation: index === -1 ? [] : continuationIn(lines.slice(index + 1)) };
}

/** The first line on which a description goes on without indentation. */
export function findRunOn(file: FrontmatterText): Line | undefined {
  return findDescription(file).continuation.find(({ text }) => /^(?!#|- )\S/u.test(text));
}

/** Rewrites a description that runs over several lines as a block scalar. */
export function blockScalarEdits(file: Block, mends: readonly Mend[]): readonly Edit[] | undefined {
  const { text } = file;
  const { head, continuation } = findDescription(file);
  const last = continuation.at(-1);
  if (!head || !last) return undefined;

  const opening = head.text.slice(DESCRIPTION.length).trim();
  const hasHeader = BLOCK_SCALAR_HEADER.test(opening);
  const prose = [hasHeader ? "" : opening, ...dedent(continuation)].join("\n").trimStart();
  const unquoted = hasHeader ? prose : prose.replace(QUOTED, "$2");
  const indented = unquoted.split("\n").map((line) => (line.trim() === "" ? "" : `  ${line}`));
  const replacement = [`${DESCRIPTION} ${hasHeader ? opening : "|-"}`, ...indented].join(lineBreakOf(text));
  const range: Range = [head.start, last.start + last.text.length];
  const others = mends.filter((mend) => mend.range[1] < range[0] || mend.range[0] > range[1]);
  return ifValidAfter(file, [{ range, text: replacement }, ...others]);
}
