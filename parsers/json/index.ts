import { createParser, type Parsed } from "../create-parser.js";
import { jsoncParser } from "../libraries.js";
import { LIMITS, syntaxFault, toFault, tooLong, type ReadFault } from "../read-error.js";
import type { Value } from "../tree.js";
import { findExtensions, type Extension } from "./extensions.js";
import { readValues } from "./values.js";

export interface JsonDocument {
  /** Present despite a fault when the meaning is plain, so that one run shows every problem. */
  readonly root?: Value;
  /** Why `JSON.parse` refuses the text, or why we do. */
  readonly fault?: ReadFault;
  readonly extensions: readonly Extension[];
}

/** `JSON.parse` gives the verdict. It does not always give a position, so the strict parser is asked for one. */
function findFault(text: string): ReadFault | undefined {
  try {
    JSON.parse(text);
    return undefined;
  } catch (refusal) {
    try {
      jsoncParser().parseJSON(text, { jsonSyntax: "JSON" });
    } catch (error) {
      return toFault(error);
    }
    const space = text.replace(/"(?:[^"\\]|\\.)*"/gu, (string) => "x".repeat(string.length)).search(/[^\S \t\r\n]/u);
    if (space !== -1) return syntaxFault("Irregular white space", space);
    const [, reason = "Invalid JSON", offset = 0] =
      /^(.*) in JSON at position (\d+)/u.exec((refusal as Error).message) ?? [];
    return syntaxFault(reason, Number(offset));
  }
}

function readString(raw: string): string {
  const { getStaticJSONValue, parseJSON } = jsoncParser();
  return getStaticJSONValue(parseJSON(raw)) as string;
}

export function parseJson(source: string): Parsed<JsonDocument> {
  if (source.length > LIMITS.jsonLength) {
    return { document: { fault: tooLong(LIMITS.jsonLength, 0), extensions: [] }, source };
  }
  try {
    const ast = jsoncParser().parseJSON(source, { jsonSyntax: "JSON5" });
    const root = readValues(ast.body[0].expression);
    const fault = findFault(source);
    return { document: { root, fault, extensions: fault ? findExtensions(ast, readString) : [] }, ast, source };
  } catch (error) {
    return { document: { fault: toFault(error), extensions: [] }, source };
  }
}

export const json = createParser({
  name: "json",
  flag: "isJSON",
  parse: parseJson,
  isCurrent: ({ source }, text) => source === text,
  visitorKeys: () => jsoncParser().VisitorKeys,
});
