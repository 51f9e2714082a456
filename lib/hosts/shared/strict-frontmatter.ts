// Frontmatter for a host that takes it as written or not at all.
import type { Format } from "../../../parsers/format.js";
import { FENCE } from "../../../parsers/frontmatter/block.js";
import type { Frontmatter } from "../../../parsers/frontmatter/index.js";
import { applyEdits, remove, restOfLine, type Edit } from "../../document/edits.js";
import { quote, type FrontmatterText } from "../../document/frontmatter-edits.js";
import { isNotUtf8 } from "../../document/text.js";
import type { Fault, Faults } from "./check.js";
import { locateBetweenFenceLines } from "./fence-lines.js";
import { DIRECTIVE_FAULTS, findScriptDirectives } from "./script-directives.js";

const NO_BLOCK = [
  "emptyFile",
  "notUtf8",
  "carriageReturns",
  "blankLines",
  "malformedFence",
  "noFrontmatter",
  "unterminated",
] as const;
export const SYNTAX_FAULTS = [...DIRECTIVE_FAULTS, ...NO_BLOCK, "needsQuotes", "invalidYaml", "overLimit"] as const;

/** These take free text. After another key, `a: b` may be meant as a mapping. */
const TEXT_KEYS = [
  "name",
  "description",
  "display_name",
  "displayName",
  "argument-hint",
  "when_to_use",
  "compatibility",
  "license",
];
/** A whole value on one line, unquoted and without a comment, that holds `: `. */
const VALUE_WITH_COLON = new RegExp(
  String.raw`^(${TEXT_KEYS.join("|")}):[ \t]+([^\s"'[{|>&*!#].*?)[ \t]*(?=\r?\n(?![ \t]))`,
  "gmu",
);

/** Where the prompt starts. */
export function bodyStart({ text, frontmatter: { block } }: FrontmatterText): number {
  return block ? text.indexOf("\n", block[1]) + 1 || text.length : 0;
}

function explainAbsence(text: string): Fault<(typeof NO_BLOCK)[number]> {
  const start = text.search(/\S/u);
  if (start === -1) return { type: "emptyFile", range: [0, 0] };
  if (isNotUtf8(text)) return { type: "notUtf8", range: [0, 0] };
  if (/^---[ \t]*\r(?!\n)/u.test(text)) return { type: "carriageReturns", range: [0, FENCE.length] };
  const range = restOfLine(text, start);
  if (!text.startsWith(FENCE, start)) return { type: "noFrontmatter", range };
  const opensBlock = start > 0 && typeof locateBetweenFenceLines(text.slice(start)) !== "string";
  return opensBlock
    ? { type: "blankLines", range: [0, start], fix: remove([0, start]) }
    : { type: "malformedFence", range };
}

/** Quotes the values that hold `: `, if that alone makes the block valid. */
export function quoteColons(format: Format<Frontmatter>, { text, frontmatter }: FrontmatterText): Edit[] | undefined {
  const [start, end] = frontmatter.block ?? [0, 0];
  const edits = [...text.slice(start, end).matchAll(VALUE_WITH_COLON)].flatMap(({ 0: line, 2: value = "", index }) => {
    const from = start + index + line.lastIndexOf(value);
    return /:(?:\s|$)/u.test(value) && !/\s#/u.test(value)
      ? { range: [from, from + value.length] as const, text: quote(value) }
      : [];
  });
  return edits.length > 0 && format.parse(applyEdits(text, edits)).document.status === "valid" ? edits : undefined;
}

/** Why the host reads no key. `outcome` completes "so …". */
export function* findSyntaxFaults(
  format: Format<Frontmatter>,
  file: FrontmatterText,
  outcome: string,
): Faults<typeof SYNTAX_FAULTS> {
  const { text, frontmatter } = file;
  const data = { outcome };
  const directives = findScriptDirectives(format, file, undefined, (key) => key === "tools");
  if (directives.length > 0) yield* directives;
  else if (frontmatter.status === "absent") yield { ...explainAbsence(text), data };
  else if (frontmatter.status === "unterminated") yield { type: "unterminated", range: [0, FENCE.length], data };
  else if (frontmatter.status === "unreadable") {
    const { reason, offset, isOverLimit } = frontmatter.fault;
    const fix = isOverLimit ? undefined : quoteColons(format, file);
    const range = restOfLine(text, Math.min(offset, frontmatter.block[1]));
    if (fix?.[0]) yield { type: "needsQuotes", range: fix[0].range, data, fix };
    else yield { type: isOverLimit ? "overLimit" : "invalidYaml", range, data: { reason, outcome } };
  }
}
