import type { AST } from "jsonc-eslint-parser";
import { syntaxFault, type ReadFault } from "../read-error.js";
import type { Extension } from "./extensions.js";

const EXTENSION_REASONS: Record<Extension["type"], string> = {
  comment: "Unexpected comment",
  trailingComma: "Trailing comma",
  singleQuotes: "Single-quoted string",
  unquotedKey: "Unquoted key",
};

/** The start of a string, as far as JSON accepts it. */
const SOUND_STRING = /^"(?:[ !#-[\]-\u{10FFFF}]|\\["\\/bfnrt]|\\u[\dA-Fa-f]{4})*/u;

export function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

type Token = AST.JSONProgram["tokens"][number];

function faultInToken({ type, value, range: [start, end] }: Token, next?: Token): ReadFault | undefined {
  if (value === "-" && next?.range[0] !== end) return syntaxFault("No number after minus sign", end);
  if ((type === "Punctuator" && value !== "+") || isJson(value)) return undefined;
  if (type !== "String") {
    return syntaxFault(type === "Numeric" ? `Invalid number ${value}` : `Unexpected token '${value}'`, start);
  }
  const offset = SOUND_STRING.exec(value)?.[0].length ?? 0;
  return value[offset] === "\\"
    ? syntaxFault("Bad escaped character", start + offset + 1)
    : syntaxFault("Bad control character in string literal", start + offset);
}

/** The first thing in JSON5 text that a host refuses. The library's own strict mode would take quadratic time. */
export function findFault(
  text: string,
  { tokens, comments }: AST.JSONProgram,
  [extension]: readonly Extension[],
): ReadFault | undefined {
  if (extension) return syntaxFault(EXTENSION_REASONS[extension.type], extension.range[0]);
  const parts = [...tokens.map(({ range }) => range), ...comments.map(({ range = [0, 0] }) => range)];
  let gapStart = 0;
  for (const [start, end] of [...parts.sort((a, b) => a[0] - b[0]), [text.length, text.length] as const]) {
    const space = text.slice(gapStart, start).search(/[^ \t\r\n]/u);
    if (space !== -1) return syntaxFault("Irregular white space", gapStart + space);
    gapStart = end;
  }
  return tokens.map((token, index) => faultInToken(token, tokens[index + 1])).find(Boolean);
}
