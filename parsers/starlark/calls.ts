// The calls whose meaning is plain without running the program.
import type { Range, Value } from "../tree.js";
import { refuse, type Statement, type Token } from "./tokens.js";

export interface Argument {
  /** Absent for one that is given by position. */
  readonly name?: Pick<Token, "text" | "range">;
  /** Absent if it is computed. */
  readonly value?: Value;
  readonly range: Range;
}

export interface Call {
  readonly name: Pick<Token, "text" | "range">;
  readonly args: readonly Argument[];
  readonly range: Range;
}

const CONSTANTS = new Map([
  ["True", true],
  ["False", false],
  ["None", null],
]);

/** Leaves out what is empty, as after a last comma. */
export function split(tokens: readonly Token[], separator: string): [Token, ...Token[]][] {
  const parts: Token[][] = [[]];
  for (const token of tokens) {
    if (token.text === separator) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts.filter((part): part is [Token, ...Token[]] => part.length > 0);
}

/** Absent for a template, and for any escape but that of a quote or a backslash. */
function readString(written: string): string | undefined {
  const [opening = "", raw, quote = ""] = /^(r?)("""|'''|"|')/u.exec(written) ?? [];
  const content = written.slice(opening.length, -quote.length);
  if (!opening || content.replace(/\\["'\\]/gu, "").includes("\\")) return undefined;
  return raw ? content : content.replace(/\\(.)/gu, "$1");
}

function readLiteral([token, ...rest]: readonly Token[]): Value | undefined {
  if (!token || rest.length > 0) return undefined;
  const { type, text, range, inner } = token;
  if (text === "[") {
    const items = split(inner, ",").map(readLiteral);
    return items.every((item) => item !== undefined) ? { type: "list", items, range } : undefined;
  }
  const value = type === "string" ? readString(text) : /^\d+$/u.test(text) ? Number(text) : CONSTANTS.get(text);
  return value === undefined ? undefined : { type: "scalar", value, range };
}

function readArgument(tokens: [Token, ...Token[]]): Argument {
  const [first, second] = tokens;
  const range: Range = [first.range[0], (tokens.at(-1) ?? first).range[1]];
  return second?.text === "="
    ? { name: first, value: readLiteral(tokens.slice(2)), range }
    : { value: readLiteral(tokens), range };
}

function readCall([name, brackets, ...rest]: [Token, ...Token[]]): Call | [] {
  if (name.type !== "name" || brackets?.text !== "(" || rest.length > 0) return [];
  const parts = split(brackets.inner, ",");
  // Unpacking or a function's own commas would hide which argument is which.
  if (parts.some((part) => part[0].text.startsWith("*") || part.some(({ text }) => text === "lambda"))) return [];
  const args = parts.map(readArgument);
  const named = new Set<string>();
  for (const { name: key, range } of args) {
    if (!key && named.size > 0) refuse("An argument without a name follows one with a name", range);
    if (key && named.has(key.text)) refuse("Repeated argument", range);
    if (key) named.add(key.text);
  }
  return { name, args, range: [name.range[0], brackets.range[1]] };
}

/** Those that stand alone at the top level, and so are made exactly once. */
export function readCalls(statements: readonly Statement[]): Call[] {
  return statements
    .filter(({ indent, tokens }) => indent === 0 && tokens[0].type !== "keyword")
    .flatMap(({ tokens }) => split(tokens, ";").flatMap(readCall));
}
