import type { AST } from "jsonc-eslint-parser";
import { syntaxFault, toFault, type ReadFault } from "../read-error.js";
import type { Extension } from "./extensions.js";

const EXTENSION_REASONS: Record<Extension["type"], string> = {
  comment: "Unexpected comment",
  trailingComma: "Trailing comma",
  singleQuotes: "Single-quoted string",
  unquotedKey: "Unquoted key",
};

/** The verdict of `JSON.parse`. Its message does not always give a position, and then the offset is 0. */
export function refusalOf(text: string): ReadFault | undefined {
  try {
    JSON.parse(text);
    return undefined;
  } catch (error) {
    const { message } = error as Error;
    if (message.startsWith("Unexpected end")) return syntaxFault(message, text.length);
    const [, reason = "Invalid JSON", offset = 0] = /^(.*) in JSON at position (\d+)/u.exec(message) ?? [];
    return syntaxFault(reason, Number(offset));
  }
}

function faultInToken({ type, value, range: [start] }: AST.JSONProgram["tokens"][number]): ReadFault | undefined {
  const refusal = type === "Punctuator" && value !== "+" ? undefined : refusalOf(value);
  if (!refusal) return undefined;
  if (type === "String") return syntaxFault(refusal.reason, start + refusal.offset);
  return syntaxFault(type === "Numeric" ? `Invalid number ${value}` : `Unexpected token '${value}'`, start);
}

/** Places a refusal in text that is JSON5. The library's own strict mode would take quadratic time. */
export function locateRefusal(
  text: string,
  { tokens }: AST.JSONProgram,
  [extension]: readonly Extension[],
): ReadFault | undefined {
  if (extension) return syntaxFault(EXTENSION_REASONS[extension.type], extension.range[0]);
  let gapStart = 0;
  for (const token of [...tokens, undefined]) {
    const space = text.slice(gapStart, token?.range[0]).search(/[^ \t\r\n]/u);
    if (space !== -1) return syntaxFault("Irregular white space", gapStart + space);
    const fault = token && faultInToken(token);
    if (fault) return fault;
    gapStart = token?.range[1] ?? text.length;
  }
  return undefined;
}

/** Why text is not even JSON5. When it stops short, the library blames its last token, which is innocent. */
export function explainError(text: string, error: unknown, refusal: ReadFault | undefined): ReadFault {
  const fault = toFault(error);
  const end = text.trimEnd().length;
  const stopsShort = refusal !== undefined && refusal.offset >= end && fault.reason.startsWith("Unexpected token");
  return stopsShort ? syntaxFault("Unexpected end of file", end) : fault;
}
