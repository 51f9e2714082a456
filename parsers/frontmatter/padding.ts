// js-yaml asks for no indentation inside quotes or brackets, and for no space before a comment there or right after.
import { linesOf } from "./block.js";

/** Spaces that strict YAML needs at an offset. */
export interface Padding {
  readonly offset: number;
  readonly width: number;
}

/** Keeps the padded text within a small multiple of the source. */
const MAX_WIDTH = 40;

/** Indentation and dashes, then any key, then any anchor or tag. */
const BEFORE_VALUE =
  /^( *(?:- +)*)((?:"[^"]*"|'[^']*'|[^\s"'[{#](?:(?!:\s|\s#).)*):(?:[ \t]+|$))?(?:[&!]\S*(?:[ \t]+|$))*/u;
const QUOTED = String.raw`"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'`;
const PLAIN = String.raw`[^\s"'](?:(?:\s+(?!#))?(?!:\s)[^\s[\]{},])*`;
const TOKEN = new RegExp(String.raw`(${QUOTED}|\s+)|#[^\n]*|[[\]{},:]|${PLAIN}`, "gsuy");
const LINE_BREAK = /\n(?!(?:---|\.\.\.)\s)/gu;

/** Where a value in quotes or brackets ends, if it does, and what it needs. */
function scanValue(source: string, start: number, width: number): { end: number; paddings: Padding[] } | undefined {
  const paddings: Padding[] = [];
  let depth = 0;
  for (const { 0: token, 1: mayBreak = "", index } of source.slice(start).matchAll(TOKEN)) {
    const offset = start + index;
    for (const lineBreak of mayBreak.matchAll(LINE_BREAK)) {
      paddings.push({ offset: offset + lineBreak.index + 1, width });
    }
    if (token.startsWith("#")) paddings.push({ offset, width: 1 });
    else if (token === "[" || token === "{") depth += 1;
    else if (token === "]" || token === "}") depth -= 1;
    if (depth > 0) continue;
    const end = offset + token.length;
    return { end, paddings: source[end] === "#" ? [...paddings, { offset: end, width: 1 }] : paddings };
  }
  return undefined;
}

/** In the order of the text. */
export function* findPaddings(source: string): Generator<Padding> {
  let scannedTo = 0;
  /** Lines that are indented further than this continue a plain or a block scalar. */
  let textColumn = Infinity;
  for (const { text, start } of linesOf(source, [0, source.length])) {
    const indent = text.search(/\S/u);
    if (start < scannedTo || indent === -1 || indent > textColumn) continue;
    const [before = "", lead = "", key] = BEFORE_VALUE.exec(text) ?? [];
    const first = text.charAt(before.length);
    textColumn = /[^"'[{#]/u.test(first) ? lead.length - (key ? 0 : 1) : Infinity;
    // The opening fence is no scalar.
    if (start === 0) textColumn = Infinity;
    if (!/["'[{]/u.test(first)) continue;
    const value = scanValue(source, start + before.length, Math.min(lead.length + 1, MAX_WIDTH));
    if (!value) return;
    yield* value.paddings;
    scannedTo = value.end;
  }
}
