import type { AST } from "jsonc-eslint-parser";
import { jsoncParser } from "../libraries.js";
import type { Range } from "../tree.js";

/** Syntax that editors and JavaScript allow and `JSON.parse` refuses. */
export type Extension =
  | { readonly type: "comment" | "trailingComma"; readonly range: Range }
  | { readonly type: "singleQuotes" | "unquotedKey"; readonly range: Range; readonly value: string };

function readString(raw: string): string {
  if (!raw.includes("\\")) return raw.slice(1, -1);
  const { getStaticJSONValue, parseJSON } = jsoncParser();
  return getStaticJSONValue(parseJSON(raw)) as string;
}

export function findExtensions({ comments, tokens }: AST.JSONProgram): Extension[] {
  const extensions: Extension[] = comments.map(({ range = [0, 0] }) => ({ type: "comment", range }));
  tokens.forEach(({ type, value, range }, index) => {
    const next = tokens[index + 1]?.value;
    if (value === "," && (next === "}" || next === "]")) extensions.push({ type: "trailingComma", range });
    else if (value.startsWith("'")) extensions.push({ type: "singleQuotes", range, value: readString(value) });
    else if (type !== "String" && next === ":") extensions.push({ type: "unquotedKey", range, value });
  });
  return extensions;
}
