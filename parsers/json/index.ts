import type { AST } from "jsonc-eslint-parser";
import { createParser, type Parsed } from "../create-parser.js";
import { jsoncParser } from "../libraries.js";
import { LIMITS, tooLong, type ReadFault } from "../read-error.js";
import type { Value } from "../tree.js";
import { findExtensions, type Extension } from "./extensions.js";
import { explainError, locateRefusal, refusalOf } from "./faults.js";
import { isAboutProtoKeys, maskProtoKeys } from "./proto-keys.js";
import { readValues } from "./values.js";

export interface JsonDocument {
  /** Present despite a fault when the meaning is plain, so that one run shows every problem. */
  readonly root?: Value;
  /** Why `JSON.parse` refuses the text, or why we do. */
  readonly fault?: ReadFault;
  readonly extensions: readonly Extension[];
}

function parseLeniently(text: string): AST.JSONProgram {
  return jsoncParser().parseJSON(text, { jsonSyntax: "JSON5" });
}

function readAccepted(source: string): Parsed<JsonDocument> {
  try {
    const ast = parseLeniently(source);
    return { document: { root: readValues(ast), extensions: [] }, ast, source };
  } catch (error) {
    if (!isAboutProtoKeys(error)) throw error;
    const { text, hiddenKeys } = maskProtoKeys(source);
    // This AST has filler for keys, so other plugins' rules do not get it.
    return { document: { root: readValues(parseLeniently(text), hiddenKeys), extensions: [] }, source };
  }
}

function readRefused(source: string, refusal: ReadFault): Parsed<JsonDocument> {
  const ast = parseLeniently(source);
  const extensions = findExtensions(ast);
  // A directive would hide the finding that this very comment keeps the file from loading.
  for (const comment of ast.comments) comment.value = "";
  const fault = locateRefusal(source, ast, extensions) ?? refusal;
  return { document: { root: readValues(ast), fault, extensions }, ast, source };
}

export function parseJson(source: string): Parsed<JsonDocument> {
  const unreadable = (fault: ReadFault): Parsed<JsonDocument> => ({ document: { fault, extensions: [] }, source });
  if (source.length > LIMITS.jsonLength) return unreadable(tooLong(LIMITS.jsonLength, 0));
  const refusal = refusalOf(source);
  try {
    return refusal ? readRefused(source, refusal) : readAccepted(source);
  } catch (error) {
    return unreadable(explainError(source, error, refusal));
  }
}

export const json = createParser({
  name: "json",
  flag: "isJSON",
  parse: parseJson,
  isCurrent: ({ source }, text) => source === text,
  visitorKeys: () => jsoncParser().VisitorKeys,
});
