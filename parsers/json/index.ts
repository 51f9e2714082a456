import type { AST } from "jsonc-eslint-parser";
import type { Comment, Format, Parsed } from "../format.js";
import { jsoncParser } from "../libraries.js";
import { LIMITS, syntaxFault, toFault, tooLong, type ReadFault } from "../read-error.js";
import { EMPTY_MAPPING, type Range, type Value } from "../tree.js";
import { findExtensions, type Extension } from "./extensions.js";
import { findFault, isJson } from "./faults.js";
import { addCommas, moveValue } from "./missing-commas.js";
import { findExcess, maskProtoKeys } from "./prescan.js";
import { readValues } from "./values.js";

/** What a host accepts beyond what `JSON.parse` does. */
export interface JsonDialect {
  readonly allowsBom?: true;
  readonly allowsComments?: true;
  readonly allowsTrailingCommas?: true;
  readonly allowsMissingCommas?: true;
  /** An empty file is read as `{}`. */
  readonly allowsEmpty?: true;
}

export interface JsonDocument {
  /** Present despite a fault when the meaning is plain, so that one run shows every problem. */
  readonly root?: Value;
  /** Why the host refuses the text, or why we do. */
  readonly fault?: ReadFault;
  /** Those that the host refuses. */
  readonly extensions: readonly Extension[];
  readonly comments: readonly Comment[];
}

export interface JsonFormat extends Format<JsonDocument> {
  readonly dialect: JsonDialect;
}

const NOTHING_ELSE = { extensions: [], comments: [] };

function parseLeniently(text: string): AST.JSONProgram {
  return jsoncParser().parseJSON(text, { jsonSyntax: "JSON5" });
}

function isAllowed({ type }: Extension, { allowsComments, allowsTrailingCommas }: JsonDialect): boolean {
  return (type === "comment" && allowsComments === true) || (type === "trailingComma" && allowsTrailingCommas === true);
}

function read(source: string, dialect: JsonDialect): Parsed<JsonDocument> {
  const { text, hiddenKeys } = maskProtoKeys(source);
  const ast = parseLeniently(text);
  const root = readValues(ast, hiddenKeys);
  // With filler in it, the AST is of no use to other plugins' rules.
  const parsed = { source, ast: text === source ? ast : undefined };
  if (isJson(source)) return { document: { root, ...NOTHING_ELSE }, ...parsed };

  const extensions = findExtensions(ast).filter((extension) => !isAllowed(extension, dialect));
  // A directive would hide the finding that this very comment keeps the file from loading.
  if (!dialect.allowsComments) for (const comment of ast.comments) comment.value = "";
  const comments = ast.comments.map(({ value, range = [0, 0] }) => ({ text: value, range }));
  return { document: { root, fault: findFault(source, ast, extensions), extensions, comments }, ...parsed };
}

/** The library blames the last token of a text that stops short. Given more, it blames what was added instead. */
function stopsShort(source: string): boolean {
  try {
    parseLeniently(`${source}\n@`);
    return false;
  } catch (error) {
    return toFault(error).offset > source.length;
  }
}

function parseJson(source: string, dialect: JsonDialect): Parsed<JsonDocument> {
  const unreadable = (fault: ReadFault): Parsed<JsonDocument> => ({ document: { fault, ...NOTHING_ELSE }, source });
  if (source.length > LIMITS.jsonLength) return unreadable(tooLong(LIMITS.jsonLength, 0));
  if (dialect.allowsEmpty && source.trim() === "") {
    return { document: { root: EMPTY_MAPPING, ...NOTHING_ELSE }, source };
  }
  const excess = findExcess(source);
  if (excess) return unreadable(excess);
  try {
    return read(source, dialect);
  } catch (error) {
    const fault = toFault(error);
    return unreadable(stopsShort(source) ? syntaxFault("Unexpected end of file", source.trimEnd().length) : fault);
  }
}

function parseWithCommas(source: string, dialect: JsonDialect): Parsed<JsonDocument> {
  const parsed = parseJson(source, dialect);
  if (!parsed.document.fault || parsed.document.fault.isOverLimit) return parsed;
  const { text, origins } = addCommas(source);
  const { root, fault, extensions, comments } = parseJson(text, dialect).document;
  const originOf = (offset: number): number => origins[offset] ?? source.length;
  const move = ([start, end]: Range): Range => [originOf(start), originOf(end)];
  const document = {
    root: root && moveValue(root, move),
    fault: fault && { ...fault, offset: originOf(fault.offset) },
    extensions: extensions.map((one) => ({ ...one, range: move(one.range) })),
    comments: comments.map((one) => ({ ...one, range: move(one.range) })),
  };
  return { document, source };
}

export function jsonFormat(dialect: JsonDialect = {}): JsonFormat {
  return {
    name: "json",
    dialect,
    parse: (text) => (dialect.allowsMissingCommas ? parseWithCommas : parseJson)(text, dialect),
    sourceOf: (text) => text,
    visitorKeys: () => jsoncParser().VisitorKeys,
  };
}
