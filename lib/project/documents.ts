// Each file is parsed once, whether ESLint or a sibling's check asks for it first.
import type { Format, Parsed } from "../../parsers/format.js";
import type { JsonDocument, JsonFormat } from "../../parsers/json/index.js";
import type { Mapping } from "../../parsers/tree.js";
import { withoutBom } from "../document/text.js";
import { remember } from "./cache.js";
import { createReader, unreadable, type Read } from "./disk.js";

interface Kept<Document> extends Parsed<Document> {
  readonly hadAst?: boolean;
}

/** A result is compared with the text before it is used, so it outlasts any change to the disk. */
const resultsFor = remember(
  () => new Map<Format<unknown>, Kept<unknown>>(),
  () => "",
);

function earlierResult<Document>(format: Format<Document>, path: string, text: string): Kept<Document> | undefined {
  const parsed = resultsFor(path).get(format);
  return parsed?.source === format.sourceOf(text) ? (parsed as Kept<Document>) : undefined;
}

export function documentOf<Document>(format: Format<Document>, path: string, text: string): Document {
  const parsed = earlierResult(format, path, text) ?? format.parse(text);
  resultsFor(path).set(format, parsed);
  return parsed.document;
}

/** The AST is many times the size of the document. */
export function dropAsts(path: string): void {
  const results = resultsFor(path);
  for (const [format, { ast, document, source }] of results) {
    if (ast) results.set(format, { document, source, hadAst: true });
  }
}

/** It is handed out once and not kept. */
export function takeAst(format: Format, path: string, text: string): object | undefined {
  const earlier = earlierResult(format, path, text);
  const parsed = earlier && !earlier.hadAst ? earlier : format.parse(text);
  resultsFor(path).set(format, parsed);
  dropAsts(path);
  return parsed.ast;
}

export function createDocumentReader<Document>(format: Format<Document>): (path: string) => Read<Document> {
  return createReader((text, path) => ({ state: "read", content: documentOf(format, path, withoutBom(text)) }));
}

/** Completes "because …". */
function whyNoObject({ root, fault }: JsonDocument): string | undefined {
  if (fault) return fault.isOverLimit ? fault.reason : `it is not valid JSON (${fault.reason})`;
  return root?.type === "mapping" ? undefined : "it is not a JSON object";
}

/** Reads the object in a file, if its host can. */
export function createJsonReader(format: JsonFormat): (path: string) => Read<Mapping> {
  return createReader<Mapping>((rawText, path) => {
    const text = withoutBom(rawText);
    if (text !== rawText && !format.dialect.allowsBom) return unreadable("it starts with a byte order mark");
    const document = documentOf(format, path, text);
    const reason = whyNoObject(document);
    return reason === undefined ? { state: "read", content: document.root as Mapping } : unreadable(reason);
  });
}
