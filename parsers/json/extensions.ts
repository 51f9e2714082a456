import type { AST } from "jsonc-eslint-parser";
import type { Range } from "../tree.js";

/** Syntax that editors and JavaScript allow and `JSON.parse` refuses. */
export type Extension =
  | { readonly type: "comment" | "trailingComma"; readonly range: Range }
  | {
      readonly type: "singleQuotes" | "unquotedKey";
      readonly range: Range;
      /** The same text as a JSON string. */
      readonly json: string;
      /** A backslash in it may be meant as text, so all of them are taken for text. */
      readonly isGuess?: boolean;
    };

/** Not `\b`, `\n` and the like, which are as likely to be part of a pattern or a path. */
const CERTAIN_ESCAPE = /\\(?:["'\\/]|u[\dA-Fa-f]{4})/gu;

/** JavaScript would drop the backslash of `\.`, which its author wrote for a pattern or a path. */
function toDoubleQuotes(raw: string): { json: string; isGuess: boolean } {
  const inside = raw.slice(1, -1);
  const isGuess = inside.replace(CERTAIN_ESCAPE, "").includes("\\");
  if (isGuess) return { json: JSON.stringify(inside.replaceAll("\\'", "'")), isGuess };
  const respelt = inside.replace(/\\.|["\p{Cc}]/gu, (part) => {
    if (part === "\\'") return "'";
    return part.startsWith("\\") ? part : JSON.stringify(part).slice(1, -1);
  });
  return { json: `"${respelt}"`, isGuess };
}

export function findExtensions({ comments, tokens }: AST.JSONProgram): Extension[] {
  const extensions: Extension[] = comments.map(({ range = [0, 0] }) => ({ type: "comment", range }));
  tokens.forEach(({ type, value, range }, index) => {
    const next = tokens[index + 1]?.value;
    if (value === "," && (next === "}" || next === "]")) extensions.push({ type: "trailingComma", range });
    else if (value.startsWith("'")) extensions.push({ type: "singleQuotes", range, ...toDoubleQuotes(value) });
    else if (type !== "String" && next === ":") extensions.push({ type: "unquotedKey", range, json: `"${value}"` });
  });
  return extensions;
}
