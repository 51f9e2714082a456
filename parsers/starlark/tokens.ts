// Splits Starlark into statements. What stands between brackets is one token, with its own tokens inside.
import type { Comment } from "../format.js";
import { LIMITS, ReadError, syntaxFault, tooDeep, tooManyValues } from "../read-error.js";
import type { Range } from "../tree.js";

export interface Token {
  readonly type: "string" | "name" | "keyword" | "number" | "operator" | "brackets";
  /** Of brackets, only the opening one. */
  readonly text: string;
  readonly range: [start: number, end: number];
  readonly inner: Token[];
}

/** One logical line. */
export interface Statement {
  readonly indent: number;
  readonly tokens: [Token, ...Token[]];
}

/** In the order in which they are tried. A string's pattern finds only its opening. */
const PATTERNS = Object.entries({
  space: /[ \t\r]+|\\\r?\n/uy,
  lineBreak: /\n/uy,
  comment: /#[^\r\n]*/uy,
  string: /[bfr]{0,2}(?:"""|'''|"|')/uy,
  keyword: /(?:and|break|continue|def|elif|else|for|if|in|lambda|not|or|pass|return)\b/uy,
  name: /[A-Za-z_]\w*/uy,
  number: /\.?\d[\w.]*/uy,
  operator: /\.\.\.|->|\*\*|(?:\/\/|<<|>>|[-+*/%&|^<>=])=?|!=|[~.,:;]/uy,
  brackets: /[([{]/uy,
  closing: /[)\]}]/uy,
});

const CLOSING = new Map([
  ["(", ")"],
  ["[", "]"],
  ["{", "}"],
]);

export function refuse(reason: string, [offset]: Readonly<Range>): never {
  throw new ReadError(syntaxFault(reason, offset));
}

function stringAt(source: string, start: number, opening: string): string {
  const quote = opening.replace(/^\w+/u, "");
  for (let at = start + opening.length; at < source.length; at += 1) {
    if (source.startsWith(quote, at)) return source.slice(start, at + quote.length);
    if (source[at] === "\n" && quote.length === 1) break;
    if (source[at] === "\\") at += source.startsWith("\r\n", at + 1) ? 2 : 1;
  }
  return refuse("Unclosed string", [start, start]);
}

function* scan(source: string): Generator<{ type: string; text: string; range: Token["range"] }> {
  function matchAt(start: number): [type: string, text: string] {
    for (const [type, pattern] of PATTERNS) {
      pattern.lastIndex = start;
      const [text] = pattern.exec(source) ?? [];
      if (text) return [type, type === "string" ? stringAt(source, start, text) : text];
    }
    return refuse("Unexpected character", [start, start]);
  }
  for (let start = 0; start < source.length;) {
    const [type, text] = matchAt(start);
    yield { type, text, range: [start, start + text.length] };
    start += text.length;
  }
}

/** Fills `comments` as it goes, so that those above a fault still count. */
export function readStatements(source: string, comments: Comment[]): Statement[] {
  const statements: Statement[] = [];
  const open: Token[] = [];
  let current: Statement | undefined;
  let [lineStart, count] = [0, 0];
  for (const { type, text, range } of scan(source)) {
    if (type === "space") continue;
    if (type === "lineBreak") {
      if (open.length === 0) [current, lineStart] = [undefined, range[1]];
    } else if (++count > LIMITS.values) throw new ReadError(tooManyValues(0));
    else if (type === "comment") comments.push({ text: text.slice(1), range });
    else if (type === "closing") {
      const brackets = open.pop();
      if (!brackets || CLOSING.get(brackets.text) !== text) refuse(`Unexpected \`${text}\``, range);
      brackets.range[1] = range[1];
    } else {
      const token = { type, text, range, inner: [] } as Token;
      if (current) (open.at(-1)?.inner ?? current.tokens).push(token);
      else if (source.slice(lineStart, range[0]).includes("\t")) refuse("Indented with a tab", range);
      else statements.push((current = { indent: range[0] - lineStart, tokens: [token] }));
      if (type === "brackets" && open.push(token) > LIMITS.depth) throw new ReadError(tooDeep(range[0]));
    }
  }
  const unclosed = open.at(-1);
  return unclosed ? refuse(`Unclosed \`${unclosed.text}\``, unclosed.range) : statements;
}
