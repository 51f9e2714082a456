// Where each `@`, link, comment and path in a dot folder of a Markdown text stands.
import type { MarkedToken, Token } from "marked";
import { marked } from "../libraries.js";
import { LIMITS, toFault, tooDeep, tooLong, type ReadFault } from "../read-error.js";

export type Construct = "text" | "code" | "fence" | "indented" | "html" | "comment" | "destination";

/** An `@`, the `](` or `]:` of a link, the `<!--` of a comment, or the dot of a folder such as `.claude/`. */
export interface Mark {
  readonly offset: number;
  readonly within: Construct;
  /** The character before it in its node of the tree. Empty at the node's start. */
  readonly lead: string;
  /** What follows it in that node, up to white space that is not escaped. */
  readonly tail: string;
}

export interface Marks {
  readonly marks: readonly Mark[];
  /** Why there are none. */
  readonly fault?: ReadFault;
}

const MARK = /@|\]\(<?|\]:[ \t]{1,9}<?(?=[\w.])|<!--|(?<=^|[\s`("'*]|[\s`]\.\/)\.(?=[a-z]+\/)/gu;
/** The library gives no positions, so each mark is numbered in the text. To emphasis, this looks as an `@` does. */
const NUMBER = /@(\d+)@/gu;
const TAIL = /^(?:\\ |\S)*/u;
const MAX_TAIL_LENGTH = 400;
/** The library's time grows faster than a paragraph, so a longer one is read in pieces that end with a line. */
const PIECE = /[^]{1,2000}(?:\n|$)|[^]{1,2000}(?![\d@])|[^]/gu;
const TOO_DEEP = new RegExp(`^(?:[ \\t]{0,4}(?:>|[-*+] |\\d{1,9}[.)] )){${String(LIMITS.depth + 1)}}`, "mu");

const TOO_MANY: ReadFault = {
  reason: `it has more than ${String(LIMITS.markdownMarks)} imports, links and comments`,
  offset: 0,
  isOverLimit: true,
};

function lex(text: string): Token[] {
  const lexer = new (marked().Lexer)({ gfm: false });
  const lexInline = lexer.inlineTokens.bind(lexer);
  lexer.inlineTokens = (source, tokens = []) => {
    for (const [piece] of source.matchAll(PIECE)) if (piece.includes("@")) tokens.push(...lexInline(piece));
    return tokens;
  };
  return lexer.lex(text);
}

function* leavesOf(tokens: readonly Token[]): Generator<readonly [Construct, string]> {
  for (const token of tokens as readonly MarkedToken[]) {
    if (token.type === "link" || token.type === "image" || token.type === "def") yield ["destination", token.href];
    if (token.type === "list") yield* leavesOf(token.items);
    else if ("tokens" in token && token.tokens) yield* leavesOf(token.tokens);
    else if (token.type === "text") yield ["text", token.raw];
    else if (token.type === "codespan") yield ["code", token.raw];
    else if (token.type === "code") yield [token.codeBlockStyle ?? "fence", token.raw];
    else if (token.type === "html") {
      // A block that starts with a comment ends with its line, and is no HTML after it.
      const rest = token.raw.trimStart().startsWith("<!--") ? "text" : "html";
      const parts = token.raw.split(/(<!--[^]*?(?:-->|$))/u);
      for (const part of parts) yield [part.startsWith("<!--") ? "comment" : rest, part];
    }
  }
}

export function findMarks(text: string): Marks {
  if (text.search(MARK) === -1) return { marks: [] };
  if (text.length > LIMITS.markdownLength) return { marks: [], fault: tooLong(LIMITS.markdownLength, 0) };
  if (TOO_DEEP.test(text)) return { marks: [], fault: tooDeep(text.search(TOO_DEEP)) };
  const offsets: number[] = [];
  const numbered = text.replace(MARK, (mark, offset: number) => {
    return `${mark.replace("@", "")}@${String(offsets.push(offset) - 1)}@`;
  });
  if (offsets.length > LIMITS.markdownMarks) return { marks: [], fault: TOO_MANY };
  const restore = (_: string, number: string): string => (text[offsets[Number(number)] ?? 0] === "@" ? "@" : "");
  const marks: Mark[] = [];
  try {
    for (const [within, leaf] of leavesOf(lex(numbered))) {
      for (const { 0: tag, 1: number, index } of leaf.matchAll(NUMBER)) {
        const [tail = ""] = TAIL.exec(leaf.slice(index + tag.length, index + MAX_TAIL_LENGTH)) ?? [];
        const offset = offsets[Number(number)] ?? 0;
        marks.push({ offset, within, lead: leaf.charAt(index - 1), tail: tail.replace(NUMBER, restore) });
      }
    }
  } catch (error) {
    return { marks: [], fault: error instanceof RangeError ? tooDeep(0) : toFault(error) };
  }
  return { marks: marks.sort((a, b) => a.offset - b.offset) };
}
